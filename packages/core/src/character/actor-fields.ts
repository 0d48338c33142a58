import { ABILITY_NAMES, type Actor, SIZES } from "../engine/actor.ts";
import { MODIFIER_RANGE } from "../engine/inputs.ts";
import type { Range } from "../engine/require.ts";
import type { Rules } from "../engine/rules.ts";

interface Described {
  /** What a form calls it. */
  readonly label: string;
  /** What a form shows under the label. */
  readonly hint?: string;
  /** A check asks for it only of an opponent, so a task may have an input of the same name. */
  readonly onlyAsOpponent?: boolean;
}

export interface NumberField extends Described, Range {
  readonly kind: "number";
  readonly unit?: "ft" | "in" | "lb";
}

/** One id. A "choice" must be among its choices, an "id" may come from another book, and "armor" may be figures. */
export interface IdField extends Described {
  readonly kind: "choice" | "id" | "armor";
  readonly choices: (rules?: Rules) => readonly string[];
  /** What a form calls leaving it out. */
  readonly noneLabel: string;
}

/** A number for each of several ids. The range is that of one number. */
export interface TableField extends Described, Range {
  readonly kind: "table";
  /** The only fraction allowed is a half. */
  readonly halves?: boolean;
  /** The only ids allowed, each with the full name that may be typed for it. */
  readonly keys?: Readonly<Record<string, string>>;
  /** The table as it is typed. */
  readonly example: string;
}

/** A list of ids from the ruleset's catalogue. */
interface InfluencesField extends Described {
  readonly kind: "influences";
  readonly choices?: (rules?: Rules) => readonly string[];
}

interface PlainField extends Described {
  readonly kind: "text" | "flag" | "ids" | "bonuses";
}

export type ActorField = NumberField | IdField | TableField | InfluencesField | PlainField;

export const POUNDS_RANGE: Range = { min: 0, max: 1_000_000, fractions: true };
const SPEED = { kind: "number", min: 0, max: 1000, fractions: true, unit: "ft" } as const;
const AS_OPPONENT = { kind: "number", onlyAsOpponent: true, ...MODIFIER_RANGE } as const;

/** Every field of an actor. Checking one, reading one from words and asking for one in a form all follow from this. */
export const ACTOR_FIELDS: Readonly<Record<keyof Actor, ActorField>> = {
  name: { kind: "text", label: "Name" },
  npc: { kind: "flag", label: "Is an NPC" },
  bonus: { kind: "number", label: "Skill bonus", ...MODIFIER_RANGE },
  totals: {
    kind: "table",
    label: "Skill totals",
    example: "jump 5, tumble 5",
    ...MODIFIER_RANGE,
  },
  ranks: {
    kind: "table",
    label: "Ranks",
    example: "jump 5, tumble 5",
    min: 0,
    max: 100,
    fractions: true,
    halves: true,
  },
  abilities: {
    kind: "table",
    label: "Ability scores",
    example: "str 14, dex 12",
    min: 0,
    max: 100,
    keys: ABILITY_NAMES,
  },
  race: {
    kind: "id",
    label: "Race",
    choices: (rules) => Object.keys(rules?.races ?? {}),
    noneLabel: "Not given",
  },
  size: {
    kind: "choice",
    label: "Size",
    choices: () => SIZES,
    noneLabel: "By race",
  },
  quadruped: { kind: "flag", label: "Four-legged" },
  heightInches: {
    kind: "number",
    label: "Height",
    min: 1,
    max: 2400,
    fractions: true,
    unit: "in",
  },
  classes: {
    kind: "table",
    label: "Classes",
    example: "rogue 3, fighter 1",
    min: 1,
    max: 100,
  },
  classSkills: { kind: "ids", label: "Added class skills" },
  feats: { kind: "ids", label: "Feats" },
  familiar: {
    kind: "id",
    label: "Familiar",
    choices: (rules) => rules?.familiars ?? [],
    noneLabel: "None",
  },
  armor: {
    kind: "armor",
    label: "Armor",
    choices: (rules) => Object.keys(rules?.armor ?? {}),
    noneLabel: "None",
  },
  shield: {
    kind: "armor",
    label: "Shield",
    choices: (rules) => Object.keys(rules?.shields ?? {}),
    noneLabel: "None",
  },
  carriedPounds: {
    kind: "number",
    label: "Weight carried",
    hint: "Armor included.",
    ...POUNDS_RANGE,
    unit: "lb",
  },
  speed: {
    ...SPEED,
    label: "Speed",
  },
  climbSpeed: { ...SPEED, label: "Climb speed" },
  swimSpeed: { ...SPEED, label: "Swim speed" },
  hitDice: {
    ...AS_OPPONENT,
    label: "Hit Dice",
    hint: "Class levels included.",
    min: 0,
    max: 100,
    fractions: true,
  },
  baseAttack: { ...AS_OPPONENT, label: "Base attack", min: 0, max: 100 },
  grapple: { ...AS_OPPONENT, label: "Grapple" },
  reflexSave: { ...AS_OPPONENT, label: "Reflex save" },
  bonuses: { kind: "bonuses", label: "Other bonuses" },
  magicItems: {
    kind: "influences",
    label: "Magic items",
    hint: "Totals, scores and speed already count these.",
  },
  affectedBy: {
    kind: "influences",
    label: "Affected by",
    choices: (rules) => Object.keys(rules?.influences ?? {}),
  },
};

export const ACTOR_FIELD_NAMES: readonly string[] = Object.keys(ACTOR_FIELDS);

export const isActorField = (name: string): name is keyof Actor => Object.hasOwn(ACTOR_FIELDS, name);

/** Whether a name means a field of whoever acts, in a form that also has a task's inputs. */
export const isActingField = (name: string): name is keyof Actor =>
  isActorField(name) && !ACTOR_FIELDS[name].onlyAsOpponent;
