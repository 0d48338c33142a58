import type { ArmorCategory, Character, Size } from "./actor.ts";
import type { ClassTables, TraitsByClass } from "./classes.ts";
import type { Catalogue } from "./influence.ts";
import { own, splitSpecialty, toName } from "./names.ts";

export interface Race {
  readonly size: Size;
  readonly speed: number;
  /** Keeps its speed in any armor, and under a medium or heavy load. */
  readonly unslowed?: boolean;
}

export type ArmorRow = readonly [checkPenalty: number, pounds: number, category?: ArmorCategory];

/** What a natural 1 or 20 does: decide the check, or add a number to its total. */
export interface Naturals {
  readonly one?: "fails" | number;
  readonly twenty?: "succeeds" | number;
  readonly cite: string;
}

/** A ruleset's tables and switches. Every skill carries them, so one skill loads alone. */
export interface Rules {
  readonly id: string;
  readonly name: string;
  /** The book that lines cite, such as "3.5 SRD". */
  readonly source: string;
  readonly skillIds: readonly string[];
  /** Other ids that a skill answers to. */
  readonly aliases: Readonly<Record<string, string>>;
  /** Names that do not follow from the id. */
  readonly skillNames?: Readonly<Record<string, string>>;
  /** Specialties that some rule names, kept to catch misspellings. */
  readonly specialties: readonly string[];
  readonly races: Readonly<Record<string, Race>>;
  /** The keys of `classTraits`. */
  readonly classes: readonly string[];
  readonly classTraits: TraitsByClass;
  readonly classTables: ClassTables;
  /** The feats that touch a skill. */
  readonly feats: readonly string[];
  readonly familiars: readonly string[];
  readonly skillFocus: number;
  readonly armor: Readonly<Record<string, ArmorRow>>;
  readonly shields: Readonly<Record<string, ArmorRow>>;
  /** How a wearer's size scales the table's weights, where the edition says. */
  readonly armorWeightFactor?: (size: Size) => number;
  readonly classFeats?: (level: Character["level"]) => readonly string[];
  /** Speed that class features add before armor and load reduce it. */
  readonly classSpeed?: (
    character: Pick<Character, "level" | "armor" | "shield" | "load">,
    baseSpeed: number,
  ) => { readonly untyped: number; readonly enhancement?: number };
  /** The ids under which `totals` can hold a class feature's check, such as "wild-empathy". */
  readonly classChecks?: readonly string[];
  /** Conditions, spells and magic items. */
  readonly influences: Catalogue;
  /** The edition's word for damage that does not kill. */
  readonly nonlethal: string;
  /** Set, to the rule's citation, when players roll all the dice. */
  readonly playersRoll?: string | undefined;
  /** What is added to a save bonus to make a save score. */
  readonly saveScoreBase?: { readonly value: number; readonly cite: string } | undefined;
  readonly naturals?: Naturals | undefined;
}

export const SHEET = "Character sheet";

/** Ties, takes and aid: the 3.0 text of these is not at hand, so both editions follow 3.5. */
export const GENERAL_RULES = "3.5 SRD, Using Skills";

/** The id under which this ruleset keeps a skill: "listen" may be "perception". */
export function canonicalSkill({ aliases }: Rules, id: string): string {
  const [base, specialty] = splitSpecialty(id);
  return own(aliases, id) ?? (specialty ? `${own(aliases, base) ?? base}:${specialty}` : base);
}

/** The other ids that a skill answers to: "listen" and "spot" for "perception". */
export const formerIdsOf = ({ aliases }: Rules, id: string): string[] =>
  Object.keys(aliases).filter((former) => aliases[former] === id);

export function skillName(rules: Rules, id: string): string {
  const canonical = canonicalSkill(rules, id);
  const [base] = splitSpecialty(canonical);
  const name = rules.skillNames && own(rules.skillNames, base);
  return name ? name + toName(canonical).slice(toName(base).length) : toName(canonical);
}

export const withClasses = (classTraits: TraitsByClass): Pick<Rules, "classes" | "classTraits"> => ({
  classes: Object.keys(classTraits),
  classTraits,
});
