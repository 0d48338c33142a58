// All that a widget's reader has done, as plain values, and the steps that change it.
import type { Actor, Units } from "@skillwright/core";
import type { HelpfulChange, RulesetId } from "@skillwright/core/internal";
import type { SceneRoll } from "@skillwright/core/scenes";
import { DICE_NAMES, SETTING_NAMES } from "../../base/names.ts";
import type { Member } from "../../party/member.ts";
import type { Stores } from "../../stores/stores.ts";
import { type Changes, type Entries, type Entry, isUnder } from "./entries.ts";

/** One character's dice in a roll for the party. It keeps them, and their opponent, as they were. */
export interface Throw {
  /** Its id in the log. Absent while the die is still being typed. */
  readonly rollId?: string | undefined;
  /** What it was thrown for. Under any other check it is out of sight. */
  readonly checkKey: string;
  readonly member: Member;
  readonly opponent: { readonly id: string; readonly actor: Actor } | undefined;
  readonly dice: Entries;
}

/** A roll that unfolds step by step. */
export interface Unfolding {
  /** The scene that it was rolled for. */
  readonly sceneKey: string;
  readonly roll: SceneRoll;
  readonly shownSteps: number;
}

/** What the dice have come to. It all goes when the page makes the widget another check. */
export interface Rolled {
  /** The log's id for the dice among the entries. */
  readonly rollId?: string | undefined;
  /** By row, the latest last. */
  readonly throws?: ReadonlyMap<string, Throw>;
  /** The rows' keys, the best first, as of the last roll for everyone. */
  readonly order?: readonly string[];
  readonly scene?: Unfolding | undefined;
}

export interface Reader {
  /** When they came to this page. */
  readonly since: number;
  readonly entries: Entries;
  readonly openPanels: ReadonlySet<string>;
  readonly rolled: Rolled;
  /** Counts the rolls, so that a second 12 still looks like a new throw. */
  readonly rollCount: number;
  /** The stores that this widget has changed. It says when one of them is not saved. */
  readonly changed: readonly (keyof Stores)[];
  /** A ruleset that they took in place of the page's, for as long as the page keeps that one. */
  readonly borrowed?: { readonly rulesetId: RulesetId; readonly insteadOf: string | undefined } | undefined;
  /** The stored member who was acting at their last action. */
  readonly actedAs?: Member | undefined;
  /** The advice that they are trying for each character, and what must stay the same for it to hold. */
  readonly trying?: ReadonlyMap<string, { readonly change: HelpfulChange; readonly madeFor: unknown } | undefined>;
  /** What is half done in the search for a chip. */
  readonly chipSearch?: { readonly query: string; readonly formOf?: string } | undefined;
  /** The chip that they last removed, as a character who has nothing else. */
  readonly removedChip?: { readonly ownerKey: string; readonly name: string; readonly holder: Member } | undefined;
  /** What came of their last action, where that needs saying. */
  readonly news?: string | undefined;
  /** Why their last action came to nothing. */
  readonly refusal?: string | undefined;
}

/** A widget may keep more than a `Reader`, and a step leaves that as it is. */
export type Step = <Whole extends Reader>(reader: Whole) => Whole;

export const newReader = (since: number): Reader => ({
  since,
  entries: new Map(),
  openPanels: new Set(),
  rolled: {},
  rollCount: 0,
  changed: [],
});

export const setting =
  (fields: Partial<Reader>): Step =>
  (reader) => ({ ...reader, ...fields });

export const inTurn =
  (...steps: readonly Step[]): Step =>
  (reader) =>
    steps.reduce((now, step) => step(now), reader);

export const forgettingWhere =
  (isStale: (name: string) => boolean): Step =>
  (reader) => ({ ...reader, entries: new Map([...reader.entries].filter(([name]) => !isStale(name))) });

export const forgetting = (names: readonly string[]): Step => forgettingWhere((name) => isUnder(names, name));

export const forgettingRolls: Step = inTurn(forgetting(DICE_NAMES), setting({ rolled: {} }));

export function withChanges(entries: Entries, changes: Changes, units?: Units): Entries {
  const entered = Object.entries(changes).map(([name, value]): [string, Entry] => [
    name,
    { origin: "reader", value, ...(units && { units }) },
  ]);
  return new Map([...[...entries].filter(([name]) => !isUnder(Object.keys(changes), name)), ...entered]);
}

/** `units` are those that the form shows, where a value may be a measure as typed. */
export const entering =
  (changes: Changes, units?: Units): Step =>
  (reader) => ({ ...reader, entries: withChanges(reader.entries, changes, units) });

export const opening =
  (panel: string, isOpen: boolean): Step =>
  (reader) => {
    const others = [...reader.openPanels].filter((each) => each !== panel);
    return { ...reader, openPanels: new Set(isOpen ? [...others, panel] : others) };
  };

/** The attributes that leave a check what it was. */
const KEEP_THE_ROLL: readonly string[] = [...SETTING_NAMES, ...DICE_NAMES, "conceal", "locked"];

/** A roll was made for one check. A site that swaps its pages in place turns the tag into another. */
export const endsTheRoll = (name: string, { isForeign }: Pick<Entry, "isForeign">): boolean =>
  !isForeign && !KEEP_THE_ROLL.includes(name);
