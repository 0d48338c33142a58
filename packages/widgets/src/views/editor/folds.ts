// The editor's fields, in the folds that keep them out of the way until they are wanted.
import type { Actor } from "@skillwright/core";
import { ACTOR_FIELDS, replaceName, toName, type UnknownName } from "@skillwright/core/internal";
import { inWords } from "../../party/actor-words.ts";
import type { Field, Remark } from "../form/field.ts";
import type { Form } from "../form/form.ts";
import { entering, inTurn, opening, type Step } from "../form/reader.ts";

export const RANKS_FOLD = "Ranks";
const LAST_FOLD = "Combat and the rest";

/** The names of the fields, by the title of their fold. */
export const FOLDS: Readonly<Record<string, readonly (keyof Actor)[]>> = {
  "Skill totals": ["totals"],
  "Race, classes and scores": ["race", "classes", "abilities", "classSkills"],
  [RANKS_FOLD]: ["ranks"],
  "Feats, items and bonuses": ["feats", "magicItems", "bonuses"],
  "Armor, size and speed": [
    "armor",
    "shield",
    "size",
    "speed",
    "climbSpeed",
    "swimSpeed",
    "carriedPounds",
    "heightInches",
  ],
  [LAST_FOLD]: ["hitDice", "baseAttack", "grapple", "reflexSave", "familiar"],
};

/** A field that the editor does not ask for still needs a box, if it was stored wrong. */
export const foldOf = (name: string): string =>
  Object.keys(FOLDS).find((title) => FOLDS[title]?.includes(name as keyof Actor)) ?? LAST_FOLD;

const HINTS: Readonly<Partial<Record<keyof Actor, string>>> = {
  totals: "As in: hide +8, listen +4, knowledge (arcana) +6",
  classes: "As in: rogue 3, fighter 1. The class that they began in comes first.",
  abilities: "As in: str 14, dex 12",
  classSkills: "A domain's, or an expert's picks. As in: bluff, hide",
  ranks: "As in: jump 5, craft (bows) 2",
  feats: "As in: run, skill focus (climb)",
  magicItems: "As in: cloak of elvenkind, gloves of Dexterity +2. Totals, scores and speed already count these.",
  bonuses: "As in: hide +5 competence Cloak",
  armor: "As in: chain shirt",
  size: "If not the race's own",
  speed: "In feet, if not from race, armor and load",
  climbSpeed: "In feet",
  swimSpeed: "In feet",
  carriedPounds: "In pounds, armor included",
  heightInches: "As in: 70 in",
  hitDice: "If not the class levels",
};

/** A name that counts for nothing under a ruleset is kept, as it may be a house rule's. */
export const unknownWords = ({ name }: UnknownName): string =>
  `"${toName(name)}" is not in these rules, so it counts for nothing.`;

function remarkOn(actor: Actor, unknown: UnknownName): Remark {
  const { field, nearest } = unknown;
  const fix = nearest
    ? { words: `Use ${toName(nearest)}`, step: entering({ [field]: replaceName(actor, unknown, nearest)[field] }) }
    : undefined;
  return { words: unknownWords(unknown), fix };
}

export function actorField(name: keyof Actor, actor: Actor, unknown: readonly UnknownName[] = []): Field {
  const { label, kind } = ACTOR_FIELDS[name];
  const remarks = unknown.filter(({ field }) => field === name).map((each) => remarkOn(actor, each));
  // A race has a row of its own, with room for its remark.
  const isNarrow = ["choice", "armor", "number"].includes(kind);
  const isLong = ["table", "ids", "influences", "bonuses"].includes(kind);
  return { name, kind: "text", label, hint: HINTS[name], value: inWords(actor, name), isNarrow, isLong, remarks };
}

/** Opens the folds that hold these fields. The name is in none. */
export const unfolding = (names: readonly string[]): Step =>
  inTurn(...names.filter((name) => name !== "name").map((name) => opening(foldOf(name), true)));

export interface Fold {
  readonly title: string;
  /** What it holds, in one line. */
  readonly summary: string;
  readonly fields: readonly Field[];
  readonly isOpen: boolean;
  /** It cannot be closed until the error is mended. */
  readonly hasError: boolean;
  /** A name in it counts for nothing. */
  readonly hasRemark: boolean;
}

/** A bare number says nothing without its label. */
const inBrief = ({ label, value, isNarrow }: Field): string => (isNarrow ? `${label} ${value}` : `${value}`);

export function foldWith(title: string, fields: readonly Field[], { errors, isOpen }: Form): Fold {
  const hasError = fields.some(({ name }) => errors.has(name));
  return {
    title,
    summary: fields
      .filter(({ kind, value }) => kind === "text" && value)
      .map(inBrief)
      .join(" · "),
    fields,
    isOpen: hasError || isOpen(title),
    hasError,
    hasRemark: fields.some(({ remarks }) => remarks?.length),
  };
}
