import type { Catalogue, Influence, NumberParameter } from "../engine/influence.ts";
import { InputError } from "../engine/input-error.ts";
import { own, spaced, splitSpecialty, toId } from "../engine/names.ts";
import { remembered } from "../engine/remembered.ts";
import { describeRange } from "../engine/require.ts";
import { canonicalSkill, type Rules, skillName } from "../engine/rules.ts";
import { capitalized, listOf } from "../engine/wording.ts";

/** One id of `affectedBy` or `magicItems`, as a ruleset reads it. */
export interface Found {
  readonly entry: Influence;
  /** The parameter, where it is a number. */
  readonly amount?: number;
  /** The parameter, where it is a skill. */
  readonly chosen?: string;
  /** What was assumed or ignored in reading it. */
  readonly note?: string;
  /** The amount is the least, because none was given. */
  readonly isGuess?: boolean;
}

/** A mass spell does to each subject what the plain one does, and an armor property may name its armor. */
const IDLE_WORDS = ["of", "the", "and", "mass", "armor"];

/** The same for "Heroism, greater" as for "greater heroism", and for a plural as for its singular. */
const nameKey = (name: string): string =>
  toId(name)
    .split(/[-:]/)
    .filter((word) => !IDLE_WORDS.includes(word))
    .map((word) => word.replace(/s$/, ""))
    .sort()
    .join(" ");

export const influenceName = ({ id, name }: Influence): string => name ?? capitalized(spaced(id));

/** Every name that an entry answers to. */
export const influenceNames = (entry: Influence): string[] => [entry.id, influenceName(entry), ...(entry.also ?? [])];

const entriesByName = remembered(
  (catalogue: Catalogue): ReadonlyMap<string, Influence> =>
    new Map(Object.values(catalogue).flatMap((entry) => influenceNames(entry).map((name) => [nameKey(name), entry]))),
);

export const entryNamed = (catalogue: Catalogue, name: string): Influence | undefined =>
  own(catalogue, name) ?? entriesByName(catalogue).get(nameKey(name));

/** The name with its parameter: "Negative level ×2", "Gloves of Dexterity +2". */
export function influenceLabel({ entry, amount, chosen }: Found, rules: Rules): string {
  const name = influenceName(entry);
  switch (entry.parameter?.kind) {
    case undefined:
      return name;
    case "skill":
      return `${name} (${skillName(rules, chosen ?? "")})`;
    case "count":
      return amount === 1 ? name : `${name} ×${amount}`;
    case "bonus":
      return `${name} +${amount}`;
    case "penalty":
      return `${name} −${amount}`;
    case "caster-level":
      return `${name} (caster level ${amount})`;
  }
}

function splitParameter(catalogue: Catalogue, id: string): [entry: Influence | undefined, given: string | undefined] {
  const whole = entryNamed(catalogue, id);
  if (whole) return [whole, undefined];
  const [name, given] = id.match(/^(.+):(\d+)$/)?.slice(1) ?? splitSpecialty(id);
  const entry = entryNamed(catalogue, name ?? "");
  if (entry) return [entry, given];
  // In plain words, nothing marks where the skill begins: "inspire competence on Hide".
  const opener = Object.values(catalogue).find(
    (each) => each.parameter?.kind === "skill" && id.startsWith(`${each.id}-`),
  );
  return [opener, opener && id.slice(opener.id.length + 1).replace(/^(on|in|for)-/, "")];
}

export const allowsAmount = ({ least, most, values }: NumberParameter, amount: number): boolean =>
  values ? values.includes(amount) : amount >= least && amount <= most;

function requireAmount(field: string, id: string, given: string, parameter: NumberParameter): number {
  const { least: min, most: max, values } = parameter;
  const amount = /^\d+$/.test(given) ? Number(given) : NaN;
  if (allowsAmount(parameter, amount)) return amount;
  const allowed = values ? listOf(values.map(String), "disjunction") : describeRange({ min, max });
  throw new InputError(field, id, `${allowed} after the colon`);
}

/** Undefined for a name that the catalogue lacks. A parameter that the entry cannot have throws an InputError. */
export function findInfluence(rules: Rules, field: string, text: string): Found | undefined {
  const [entry, given] = splitParameter(rules.influences, toId(text));
  if (!entry) return undefined;
  const { parameter } = entry;
  if (!parameter) {
    if (given === undefined) return { entry };
    // "Rage (greater)" is not plain rage, but a figure, such as a caster level, changes nothing.
    const note = `${influenceName(entry)} has a set effect here, so the ${given} is ignored.`;
    return /^\d+$/.test(given) ? { entry, note } : undefined;
  }
  if (parameter.kind === "skill") {
    if (!given) throw new InputError(field, text, `a skill after the colon, as in "${entry.id}:hide"`);
    return { entry, chosen: canonicalSkill(rules, given) };
  }
  if (given !== undefined) return { entry, amount: requireAmount(field, text, given, parameter) };
  if (parameter.kind === "count")
    return { entry, amount: 1, note: `No count was given, so this assumes ${influenceName(entry)} ×1.` };
  const least = { entry, amount: parameter.least };
  return {
    ...least,
    isGuess: true,
    note: `No figure was given, so this assumes the least: ${influenceLabel(least, rules)}.`,
  };
}

/** Only an item that is always at work can be part of a sheet's figures. */
export const isWorn = ({ kind, fleeting }: Influence): boolean => kind === "item" && !fleeting;

/** The figure that "+x" stands for, at a class level or with a parameter. */
export function xAt({ steps, rate }: Influence, amount: number): number {
  if (rate) return Math.min(rate.most, Math.floor(amount / rate.levels));
  if (!steps) return amount;
  const reached = Object.entries(steps).filter(([from]) => Number(from) <= Math.max(1, amount));
  return reached.at(-1)?.[1] ?? 0;
}
