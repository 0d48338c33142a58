import { requireWholeRuleset } from "../character/character-in.ts";
import { findInfluence, influenceLabel, influenceName, isWorn, xAt } from "../character/find-influence.ts";
import type { Influence, InfluenceKind, Parameter } from "../engine/influence.ts";
import type { Rules } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { influenceSummary } from "./influence-words.ts";

/** A condition, a class feature, a spell or a magic item that an actor can have. */
export interface InfluenceDescription {
  readonly id: string;
  readonly name: string;
  readonly kind: InfluenceKind;
  /** The actor's fields that may list it. */
  readonly fields: readonly ("affectedBy" | "magicItems")[];
  /** What follows a colon in its id. */
  readonly parameter?: Parameter;
  /** What it does, in one sentence. */
  readonly summary: string;
  readonly cite: string;
}

function describeEntry(entry: Influence, rules: Rules): InfluenceDescription {
  const { id, kind, parameter, cite } = entry;
  return {
    id,
    name: influenceName(entry),
    kind,
    fields: isWorn(entry) ? ["affectedBy", "magicItems"] : ["affectedBy"],
    ...(parameter && { parameter }),
    summary: influenceSummary(entry, rules),
    cite,
  };
}

/** The same as `listInfluences`, for a skill that was loaded alone. */
export const influencesIn = (rules: Rules): InfluenceDescription[] =>
  Object.values(rules.influences).map((entry) => describeEntry(entry, rules));

/** Everything that an actor's `affectedBy` and `magicItems` can list. */
export function listInfluences(ruleset: Ruleset): InfluenceDescription[] {
  requireWholeRuleset(ruleset);
  return influencesIn(ruleset.rules);
}

/**
 * One id as an actor has it, with its parameter in the `id`, the `name` and the `summary`.
 * Undefined for an unknown name. A parameter that the entry cannot have throws an InputError.
 */
export function describeInfluence(rules: Rules, id: string): InfluenceDescription | undefined {
  const found = findInfluence(rules, "affectedBy", id);
  if (!found) return undefined;
  const { entry, amount, chosen } = found;
  const parameter = amount ?? chosen;
  return {
    ...describeEntry(entry, rules),
    id: parameter === undefined ? entry.id : `${entry.id}:${parameter}`,
    name: influenceLabel(found, rules),
    summary: influenceSummary(entry, rules, { x: amount === undefined ? undefined : xAt(entry, amount), chosen }),
  };
}
