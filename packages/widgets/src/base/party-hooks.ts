import type { Actor, Attempt, InputValue, Task } from "@skillwright/core";
import type { Entries, View } from "./view.ts";

export interface Member {
  readonly id: string;
  readonly actor: Actor;
}

export interface PartyColumns {
  readonly toggle: unknown;
  readonly headings: readonly unknown[];
  cells(task: Task, inputs: Readonly<Record<string, InputValue>>, chanceOf: (attempt: Attempt) => number): unknown;
}

/** How a party reaches the other widgets. It is set only on a page that has one, so no other page pays for it. */
export interface PartyHooks {
  members(): readonly Member[];
  /** What is personal to a member, such as tools, among the inputs that a task has. */
  inputsOf(member: Member, task: Task): Readonly<Record<string, InputValue>>;
  /** Puts the member that the `member` entry names in place of the form's own actor. */
  applyMember(entries: Entries, task: Task): void;
  /** The control that picks a member. */
  field(view: View): unknown;
  /** What a DC table adds for the members. */
  columns(view: View): PartyColumns;
}
