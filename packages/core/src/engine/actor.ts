import type { ActiveInfluence } from "./influence.ts";

export const ABILITY_NAMES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
} as const;
/**
 * The id of an ability score.
 *
 * @useDeclaredType
 */
export type Ability = keyof typeof ABILITY_NAMES;

/** The id under which ability checks stand in for a skill. It is in no ruleset's list of skills. */
export const ABILITY_SKILL = "ability";

export const SIZES = [
  "fine",
  "diminutive",
  "tiny",
  "small",
  "medium",
  "large",
  "huge",
  "gargantuan",
  "colossal",
] as const;
/**
 * A creature's size category.
 *
 * @useDeclaredType
 */
export type Size = (typeof SIZES)[number];

/** The weight class of a suit of armor. */
export type ArmorCategory = "light" | "medium" | "heavy";

/** Armor or a shield by its own figures. With `id`, the table supplies whatever is left out. */
export interface CustomArmor {
  readonly id?: string;
  readonly name?: string;
  readonly category?: ArmorCategory;
  /** 0 or negative. */
  readonly checkPenalty?: number;
  readonly pounds?: number;
  /** When false, the penalty reaches every Strength and Dexterity check. */
  readonly proficient?: boolean;
}

/** A bonus or penalty from an item, a spell or anything else. */
export interface ExtraBonus {
  /** A skill's id, or "all". */
  readonly skill: string;
  readonly value: number;
  readonly type?: string;
  readonly label?: string;
}

/** Who acts. Plain JSON, and every field is optional. */
export interface Actor {
  readonly name?: string;
  /** Not a player character. It matters where the rules have only players roll. */
  readonly npc?: boolean;
  /** The sheet's total for the skill being checked. Counts as trained. */
  readonly bonus?: number;
  /** Printed totals by skill id, as from a stat block. */
  readonly totals?: Readonly<Record<string, number>>;
  /** Ranks by skill id. The total is then built from these and the other fields. */
  readonly ranks?: Readonly<Record<string, number>>;
  /** Final scores. A missing one is 10. */
  readonly abilities?: Readonly<Partial<Record<Ability, number>>>;
  /** A race's id, such as "elf". */
  readonly race?: string;
  readonly size?: Size;
  /** Four-legged, which changes what they can carry and how high they reach. */
  readonly quadruped?: boolean;
  readonly heightInches?: number;
  /** Levels by class id. The first is the class taken at 1st level. */
  readonly classes?: Readonly<Record<string, number>>;
  /** Class skills beyond the classes' own lists: an expert's picks, or a domain's. */
  readonly classSkills?: readonly string[];
  /** Ids, each with its parameter after a colon, as in "alertness" or "skill-focus:climb". */
  readonly feats?: readonly string[];
  readonly familiar?: string;
  /** An id from the ruleset's table, such as "chain-shirt", or the armor's own figures. */
  readonly armor?: string | CustomArmor;
  readonly shield?: string | CustomArmor;
  /** Everything carried, armor included. */
  readonly carriedPounds?: number;
  /** Current speed in feet. When omitted, it follows from race, class, armor and load. */
  readonly speed?: number;
  /** In feet, for a creature that has one. */
  readonly climbSpeed?: number;
  /** In feet, for a creature that has one. */
  readonly swimSpeed?: number;
  /** Hit Dice or character level, class levels included. When omitted, it follows from `classes`. */
  readonly hitDice?: number;
  /** The base attack bonus, as printed: the first figure of "+6/+1". */
  readonly baseAttack?: number;
  /** The grapple modifier, as printed. */
  readonly grapple?: number;
  /** The Reflex save bonus, as printed. */
  readonly reflexSave?: number;
  /** Bonuses and penalties that no other field accounts for. */
  readonly bonuses?: readonly ExtraBonus[];
  /** What is worn, as in "gloves-of-dexterity:2". Printed totals, `abilities` and `speed` already hold these. */
  readonly magicItems?: readonly string[];
  /** What is true for now, as in "shaken" or "negative-level:2". It is added to printed totals, `abilities` and `speed`. */
  readonly affectedBy?: readonly string[];
}

export interface WornArmor {
  readonly name: string;
  readonly category: ArmorCategory;
  readonly checkPenalty: number;
  readonly pounds: number;
  readonly proficient: boolean;
}

/** How heavily a character is loaded, and the check penalty for it. */
export interface Load {
  readonly category: "light" | "medium" | "heavy" | "overloaded" | "immovable";
  readonly checkPenalty: number;
}

/** An actor as one ruleset reads it: checked, with ids made canonical and defaults filled in. */
export interface Character {
  /** What the caller gave. Look here only to learn whether a fact was omitted. */
  readonly actor: Actor;
  readonly race?: string | undefined;
  readonly familiar?: string | undefined;
  /** Its `magicItems`, then its `affectedBy`. Size, speeds, load and scores are as these leave them. */
  readonly influences: readonly ActiveInfluence[];
  /** The same character without `affectedBy`, as a printed total knows it. Undefined where nothing affects it. */
  readonly sheet?: Character;
  readonly size: Size;
  readonly heightInches: number | undefined;
  /** As given, or else the sum of its class levels. */
  readonly hitDice: number | undefined;
  readonly speed: number;
  /** 0 for none. */
  readonly climbSpeed: number;
  /** 0 for none. */
  readonly swimSpeed: number;
  /** Whether armor or load has cut the speed. */
  readonly slowed: boolean;
  readonly armor?: WornArmor | undefined;
  readonly shield?: WornArmor | undefined;
  readonly carriedPounds: number;
  readonly load: Load;
  readonly totals: ReadonlyMap<string, number>;
  readonly ranks: ReadonlyMap<string, number>;
  readonly classes: ReadonlyMap<string, number>;
  readonly classSkills: readonly string[];
  readonly bonuses: readonly Required<ExtraBonus>[];
  /** Names that this ruleset does not know, and other things assumed in reading the actor. */
  readonly notes: readonly string[];
  score(ability: Ability): number;
  /** How far `affectedBy` has moved a score. */
  scoreChange(ability: Ability): number;
  modifier(ability: Ability): number;
  /** Levels in one class, or 0. */
  level(classId: string): number;
  hasFeat(featId: string): boolean;
  /** Ranks under any of a skill's names; for a bare "craft", the best trade. Undefined behind a printed total. */
  ranksIn(skillId: string): number | undefined;
}
