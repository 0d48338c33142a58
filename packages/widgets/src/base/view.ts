import type { Actor, Attempt, InputValue, Odds, Result, Skill, Taken, Task, Units } from "@skillwright/core";

/** One value as it was last given: by an attribute, a property or the reader. */
export interface Entry {
  readonly text?: string | undefined;
  readonly value?: unknown;
  /** Set where the reader gave it, to the units that the form showed. */
  readonly units?: Units;
  readonly isExample?: boolean;
}

export type Entries = Map<string, Entry>;

/** What the reader did with the die, beyond the faces that the entries hold. */
export interface Dice {
  taken?: 10 | 20 | undefined;
  rerolls?: Result["rerolls"];
}

/** A task, with the entries read for it. `attempt` is absent while anything is wrong. */
export interface Reading {
  readonly task: Task;
  readonly inputs: Record<string, InputValue>;
  readonly actor: Actor;
  /** A message by the name of the entry at fault. */
  readonly errors: Map<string, string>;
  attempt?: Attempt | undefined;
  result?: Result | Taken | undefined;
}

/** Everything that a widget's parts draw from, and the ways in which they answer the reader. */
export interface View extends Reading {
  readonly element: HTMLElement;
  readonly skill: Skill;
  /** The skill as the tag names it, which may be an old name of `skill`. */
  readonly namedSkill: string;
  readonly entries: Entries;
  readonly dice: Dice;
  readonly units: Units;
  readonly conceal: boolean;
  /** The first drawing on a crowded page: the answer alone will do, as another drawing follows at once. */
  readonly isBrief: boolean;
  /** Attributes that only another task or ruleset uses. */
  readonly ignored: readonly string[];
  /** The fields drawn so far, whose errors therefore need no other place. */
  readonly drawn: Set<string>;
  readonly open: Set<string>;
  /** A sentence in the reader's units. */
  say(text: string): string;
  isLocked(name: string): boolean;
  /** The reader changes entries. Undefined clears one. */
  enter(changes: Readonly<Record<string, Entry | undefined>>, event?: "change" | "roll", detail?: object): void;
  redraw(): void;
  /** Draws a part that may have to be fetched first. */
  later(part: () => unknown): unknown;
}

/** What makes one tag differ from another. */
export interface Design {
  /** Where omitted, the `skill` attribute names it. */
  readonly skill?: string;
  /** The actor to show when the page gives none. */
  readonly example?: Actor;
  /** Attributes and properties of its own, in camel case. Their entries are left for `draw` to read. */
  readonly options?: readonly string[];
  draw(view: View): unknown;
}

/** The `detail` of the events `skill-change` and `skill-roll`. */
export interface SkillEventDetail {
  readonly task: string;
  readonly inputs: Readonly<Record<string, InputValue>>;
  readonly actor: Actor;
  /** Absent while a field is wrong. A scene's element gives the scene's odds and result instead. */
  readonly odds: Odds | undefined;
  /** Absent until a die is rolled, typed or taken. */
  readonly result: Result | Taken | undefined;
  /** From a table's roll: the labels of the rows that it made. */
  readonly made?: readonly string[];
}

declare global {
  interface HTMLElementEventMap {
    "skill-change": CustomEvent<SkillEventDetail>;
    "skill-roll": CustomEvent<SkillEventDetail>;
  }
}
