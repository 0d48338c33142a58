// One form for all three ways in: a paste fills it, and totals and ranks are two of its fields.
import type { Actor, Ruleset } from "@skillwright/core";
import { ACTOR_FIELDS, replaceName, toName, type UnknownName, unknownNames } from "@skillwright/core/internal";
import { inWords } from "../../party/actor-words.ts";
import type { Member } from "../../party/member.ts";
import { freeName, memberCalled } from "../../party/names.ts";
import type { Context } from "../form/context.ts";
import { noteError } from "../form/entries.ts";
import type { Field, Remark } from "../form/field.ts";
import { type Form, formOf } from "../form/form.ts";
import { readActor } from "../form/read-entries.ts";
import { entering } from "../form/reader.ts";
import { draftActor, rankFaults } from "./draft.ts";
import { BUILT_PANEL, type Editing } from "./editing.ts";
import { type RankGrid, rankGridOf } from "./rank-grid.ts";

/** The fields of a form, each with its hint. */
type Hints = Readonly<Partial<Record<keyof Actor, string>>>;

const GROUPS = {
  main: {
    name: "",
    totals: "As in: hide +8, listen +4, knowledge (arcana) +6",
    magicItems: "As in: cloak of elvenkind, gloves of Dexterity +2. Totals, scores and speed already count these.",
  },
  // What the grid of ranks depends on, and the same ranks as text.
  beforeRanks: {
    race: "",
    classes: "As in: rogue 3, fighter 1. The class that they began in comes first.",
    abilities: "As in: str 14, dex 12",
    ranks: "Type them, as in: jump 5, craft (bows) 2, or use the grid. A skill's total, if given, wins.",
  },
  afterRanks: {
    feats: "As in: run, skill focus (climb)",
    size: "If not the race's own",
    armor: "As in: chain shirt",
    shield: "",
    speed: "In feet, if not from race, armor and load",
    carriedPounds: "In pounds, armor included",
    heightInches: "As in: 70 in",
    bonuses: "As in: hide +5 competence Cloak",
    hitDice: "If not the class levels",
    baseAttack: "",
    grapple: "",
    reflexSave: "",
  },
} satisfies Record<string, Hints>;

export interface EditorView extends Form {
  readonly ruleset: Ruleset;
  readonly editing: Editing;
  /** The character as typed so far. */
  readonly actor: Actor;
  readonly fields: Readonly<Record<keyof typeof GROUPS, readonly Field[]>>;
  /** Absent until the character has a class, and while the ranks cannot be read. */
  readonly grid: RankGrid | undefined;
  readonly faults: readonly string[];
  /** Another in the list who has this name. */
  readonly namesake: Member | undefined;
  /** Set once the reader has tried to save under that name: the name that would keep both. */
  readonly otherName: string | undefined;
}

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

function fieldsOf(hints: Hints, actor: Actor, unknown: readonly UnknownName[]): Field[] {
  return (Object.keys(hints) as (keyof Actor)[]).map((name) => {
    const { label, kind } = ACTOR_FIELDS[name];
    const remarks = unknown.filter(({ field }) => field === name).map((each) => remarkOn(actor, each));
    // A race has a row of its own, with room for its remark.
    const isNarrow = ["choice", "armor", "number"].includes(kind);
    return { name, kind: "text", label, hint: hints[name], value: inWords(actor, name), isNarrow, remarks };
  });
}

export function editorView(
  ruleset: Ruleset,
  editing: Editing,
  members: readonly Member[],
  around: Context,
): EditorView {
  const form = formOf({ ...around, page: { entries: new Map(), entryNames: [] }, reader: editing.form }, {});
  const errors = new Map<string, string>();
  const actor = readActor(ruleset.rules, form.entries, errors, draftActor(editing));
  const unknown = unknownNames(ruleset, actor).filter(({ field }) => !errors.has(field));
  // A field that is wrong always has a box, although the editor does not otherwise ask for it.
  const listed: Hints = Object.assign({}, ...Object.values(GROUPS));
  const unlisted = Object.fromEntries(
    [...form.entries.keys()].filter((name) => !(name in listed)).map((name) => [name, ""]),
  );
  const hasGrid = actor.classes && form.isOpen(BUILT_PANEL) && !errors.has("ranks");

  const { opened, isNew, takenName } = editing;
  const keepsName = !isNew && actor.name === opened.actor.name;
  const namesake = keepsName
    ? undefined
    : memberCalled(
        members.filter(({ id }) => isNew || id !== opened.id),
        actor.name,
      );
  return {
    ...form,
    errors,
    ruleset,
    editing,
    actor,
    fields: {
      main: fieldsOf(GROUPS.main, actor, unknown),
      beforeRanks: fieldsOf(GROUPS.beforeRanks, actor, unknown),
      afterRanks: fieldsOf({ ...GROUPS.afterRanks, ...unlisted }, actor, unknown),
    },
    // Whatever is wrong with the actor is said among the faults, or on saving.
    grid: hasGrid ? noteError(new Map(), new Map(), undefined, () => rankGridOf(ruleset, actor)) : undefined,
    faults: errors.size > 0 ? [] : rankFaults(ruleset, actor),
    namesake,
    otherName: namesake && errors.size === 0 && takenName === actor.name ? freeName(members, actor.name) : undefined,
  };
}
