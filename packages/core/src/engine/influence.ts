import type { Ability } from "./actor.ts";

/** "+x" and "-x" stand for the figure that an entry's parameter, or a class level, gives. */
export type Figure = number | "+x" | "+x/2" | "-x";

/** A parameter that is a number. Left out, it is the least. */
export interface NumberParameter {
  /** Counts of one entry add up. Of any other kind, the highest stands. */
  readonly kind: "count" | "bonus" | "penalty" | "caster-level";
  readonly least: number;
  readonly most: number;
  /** The only figures allowed, where not every whole number is. */
  readonly values?: readonly number[];
}

/** What follows the colon in an id. */
export type Parameter = NumberParameter | { readonly kind: "skill" };

/** What a check may be part of. "running" includes charging, and "casting" is of a spell. */
export type Activity = "reaction" | "running" | "casting";

/**
 * Some checks: a skill ("hide"), a specialty ("perform:dance"), one task ("bluff.lie"), whatever is rolled on an
 * ability ("dex"), an activity ("running"), "all", every "opposed" one, or the skill that is "chosen" by the parameter.
 */
export type Checks = string;

/** Something that the subject cannot do. */
export interface Ban {
  /** A few words that follow "rules out". */
  readonly what: string;
  readonly checks: readonly Checks[];
  readonly except?: readonly Checks[];
  /** Only where the task takes longer than this, which no reaction does. */
  readonly overRounds?: number;
  /** Only once the entry's count reaches the subject's Hit Dice. */
  readonly atHitDice?: boolean;
  /** A score of 0 in one of these forbids the same. */
  readonly atZero?: readonly Ability[];
}

/** What a condition, a spell or a magic item does to its subject. */
export interface InfluenceSpec {
  /** Follows from the id when omitted. */
  readonly name?: string;
  /** Other names that it answers to. */
  readonly also?: readonly string[];
  readonly cite?: string;
  /** An item that is used up or switched on, so that no sheet's figures hold it. */
  readonly fleeting?: boolean;

  readonly parameter?: Parameter;
  /** The class whose level sets x, in place of a parameter. */
  readonly byLevelOf?: string;
  /** x, from each level up. */
  readonly steps?: Readonly<Record<number, number>>;
  /** x is 1 for each `levels`, up to `most`. */
  readonly rate?: { readonly levels: number; readonly most: number };
  /** Of the entries in one series, only the highest degree counts. */
  readonly degree?: readonly [series: string, degree: number];

  /** The type of its bonuses. Untyped when omitted. */
  readonly type?: string;
  readonly skills?: Readonly<Record<Checks, Figure>>;
  readonly abilityChecks?: Readonly<Record<Checks, Figure>>;
  readonly attackRolls?: Figure;
  readonly saves?: Readonly<Partial<Record<"all" | "reflex" | "will", Figure>>>;
  /** The type of its bonus on saves, where that is not `type`. */
  readonly saveType?: string;
  /** The base attack bonus becomes the character level. */
  readonly fullBaseAttack?: boolean;
  readonly immuneToFear?: boolean;
  /** Added to a level that a check counts. */
  readonly effectiveLevel?: Figure;
  /** Replaces the armor's check penalty, where it is worse. */
  readonly checkPenalty?: number;

  readonly scores?: Readonly<Partial<Record<Ability, Figure>>>;
  /** Its penalties stop at a score of 1. */
  readonly leavesOne?: boolean;
  readonly setsScores?: Readonly<Partial<Record<Ability, number>>>;
  /** Size categories gained or lost. */
  readonly size?: number;

  /** An enhancement of base land speed, in feet. */
  readonly landSpeed?: number | "doubled";
  /** An enhancement of every speed, which at most doubles it. */
  readonly everySpeed?: number;
  /** Every speed, unless it is only on "land". */
  readonly halfSpeed?: "exact" | "rounded-down" | "land";
  readonly climbSpeed?: number;
  readonly swimSpeed?: number;

  readonly forbids?: readonly Ban[];
  /** Checks that succeed without a roll. */
  readonly spares?: readonly Checks[];
  /** The subject has this feat. */
  readonly feat?: string;
  /** The subject counts as this class in the checks under `skills`. */
  readonly actsAs?: string;
  /** The values by which the tasks under `skills` state the same fact. The entry switches on the first. */
  readonly inputs?: Readonly<Record<string, readonly (string | boolean)[]>>;
}

/** The sorts of thing that can affect a character. */
export type InfluenceKind = "condition" | "class-feature" | "spell" | "item";

export interface Influence extends InfluenceSpec {
  readonly id: string;
  readonly kind: InfluenceKind;
  readonly cite: string;
}

/** An edition's conditions, spells and magic items, by id. */
export type Catalogue = Readonly<Record<string, Influence>>;

/** An entry as one actor has it. */
export interface ActiveInfluence {
  readonly entry: Influence;
  /** The name with its parameter, as in "Negative level ×2". */
  readonly label: string;
  readonly x: number;
  /** The skill that its parameter names. */
  readonly chosen?: string | undefined;
  /** The guess, where no parameter or class level settles x, as in "Rage +4". */
  readonly assumes?: string | undefined;
  /** It is among the `magicItems`, which the sheet's figures already hold. */
  readonly onSheet: boolean;
  /** The label of a higher degree, which counts in its place. */
  readonly outdoneBy?: string | undefined;
}

export const catalogueOf = (
  kind: InfluenceKind,
  cite: string,
  specs: Readonly<Record<string, InfluenceSpec>>,
): Catalogue => Object.fromEntries(Object.entries(specs).map(([id, spec]) => [id, { id, kind, cite, ...spec }]));

export function figureOf(figure: Figure, x: number): number {
  if (typeof figure === "number") return figure;
  if (figure === "+x/2") return x / 2;
  return figure === "+x" ? x : 0 - x;
}
