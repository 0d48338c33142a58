import type { RulesetId } from "@skillwright/core/internal";
import { listOf } from "@skillwright/core/internal";

/** A mistake of the page's author that leaves nothing to draw a form from. */
export class PageError extends Error {}

/** Something did not arrive. The reader can ask for another try. */
export class LoadError extends Error {}

/** The ruleset lacks a skill that others have. The reader can borrow one of them. */
export class MissingSkillError extends PageError {
  readonly foundIn: readonly RulesetId[];

  constructor(message: string, foundIn: readonly RulesetId[]) {
    super(message);
    this.foundIn = foundIn;
  }
}

export const either = (items: readonly string[]): string => listOf(items, "disjunction");

export const badAttribute = (name: string, value: string, allowed: readonly string[]): PageError =>
  new PageError(`${name} cannot be "${value}". Use ${either(allowed)}.`);

/** Reads a setting in any case. Left out, it is the first of those allowed. */
export function oneOf<T extends string>(name: string, given: string | undefined, allowed: readonly T[]): T {
  const wanted = given?.trim().toLowerCase();
  const value = wanted ? allowed.find((each) => each === wanted) : allowed[0];
  if (!value) throw badAttribute(name, wanted ?? "", allowed);
  return value;
}
