import type { Character } from "./actor.ts";
import { own } from "./names.ts";

/** What each proficiency covers. */
export const ARMOR_KINDS = ["light", "medium", "heavy", "shield", "tower"] as const;
export type ArmorKind = (typeof ARMOR_KINDS)[number];

/** What any check may need to know of a class. */
export interface ClassTraits {
  /** What it is proficient with. Where this is not known, proficiency is assumed. */
  readonly armor?: readonly ArmorKind[];
  /** The class level from which its members cast spells. */
  readonly spellsFrom?: number;
  /** The class level from which its members are psionic. */
  readonly psionicsFrom?: number;
}

export type TraitsByClass = Readonly<Record<string, ClassTraits>>;

/** What a class offers to someone who buys ranks. A skill with no specialty stands for all of them. */
export interface ClassTable {
  /** For each level, before Intelligence. */
  readonly skillPoints: number;
  readonly skills: readonly string[];
  /** No one can take it at 1st level. */
  readonly prestige?: boolean;
  /** Its members choose their class skills, and list them in `classSkills`. */
  readonly picksSkills?: boolean;
  /** The skills that one domain or another would add, or one of a psion's disciplines. */
  readonly domainSkills?: readonly string[];
  /** The skill points that reading and writing cost, for a class that starts without them. */
  readonly literacyPoints?: number;
}

export type ClassTables = Readonly<Record<string, ClassTable>>;

/** Whether a character's classes give spells, or psionics. Undefined where none is given, or an unknown one might. */
export function hasMagic(
  kind: "spellsFrom" | "psionicsFrom",
  { classes }: Character,
  traits: TraitsByClass,
): boolean | undefined {
  if ([...classes].some(([id, level]) => level >= (own(traits, id)?.[kind] ?? Infinity))) return true;
  return classes.size > 0 && [...classes.keys()].every((id) => own(traits, id)) ? false : undefined;
}
