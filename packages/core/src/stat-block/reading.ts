import type { Actor } from "../engine/actor.ts";
import { quote } from "../engine/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";

/** One paste while it is being read. */
export interface Reading {
  readonly ruleset: Ruleset;
  /** A pattern for any skill name that the ruleset knows. */
  readonly skillNames: string;
  readonly startsWithSkill: RegExp;
  readonly actor: { -readonly [Field in keyof Actor]: Actor[Field] };
  readonly warnings: Set<string>;
  readonly notes: Set<string>;
}

/** An actor's lists may hold no more. */
export const LONGEST_LIST = 1000;

/** Words that sentences have, and that names of skills and feats lack. */
export const PROSE = /\b(an?|ha[sd]|have|are|is|was|can|gains?|gets?|includes?|such|bonus|penalty|checks?|The|This)\s/;

export const ANOTHER = "seems to begin another creature or form, and was not read";

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export function warn({ warnings }: Reading, text: string, fault = "could not be read"): void {
  warnings.add(`${quote(oneLine(text))} ${fault}.`);
}

/** A pattern for any of the ids as printed: "half-elf" also finds "half elf" and "halfelf". */
export const anyOf = (ids: readonly string[]): string =>
  `(?:${ids.map((id) => id.replace(/[^\p{L}\d]/gu, "[\\s-]?")).join("|")})`;

const squash = (name: string): string => name.toLowerCase().replace(/[\s-]/g, "");

/** The id that a name spells, whatever became of its spaces and hyphens. */
export function findId(ids: readonly string[], name: string): string | undefined {
  const letters = squash(name);
  return ids.find((id) => squash(id) === letters);
}
