// What one kind of widget says about its check, and so which rules it needs.
import type { Actor, Skill, Task } from "@skillwright/core";
import { entryOf, type Given, lockedNames } from "../form/context.ts";
import { type Changes, isBlank, textOf } from "../form/entries.ts";
import { OPPONENT_ENTRY } from "../people/opponents.ts";
import { readSkillName } from "./choose-task.ts";
import { OPENING_SKILL } from "./offered-skills.ts";
import type { NamedSkill } from "./view.ts";

/** The part of a widget whose reader picks the skill and the task, unless its tag or its page has settled them. */
export interface Picking {
  isOffered(task: Task): boolean;
  /** The widget's own entries that mean something else for another task. */
  readonly entriesOfTask?: readonly string[];
  /** Besides `bonus`, the entries that hold skill bonuses, for which an ability check has no use. */
  readonly entriesOfBonuses?: readonly string[];
}

export interface CheckKind {
  /** The reader's own character acts, where the page names no one. A widget for the whole party has no such actor. */
  readonly followsReader: boolean;
  /** Who acts, where neither the page nor the reader's own character does. */
  readonly exampleActor: Actor;
  /** The situation to open on, where the page gives no task, input or actor. */
  exampleInputs(task: Task, given: Given): Changes;
  /** More about the example's character, in that situation. */
  exampleTraits?: ((task: Task) => Actor) | undefined;
  /** What the widget supplies where the page leaves it out, such as `skill` or `task`. */
  presets?(given: Given): Changes;
  readonly picking?: Picking;
}

/** The rules of a widget about one skill. */
export interface LoadedSkill {
  readonly skill: Skill;
  /** The skills that resist its tasks. They may be left out until the reader picks an opponent. */
  readonly opposingSkills: readonly Skill[];
  /** Set where the reader picks the skill. `skill` is then only the first of them. */
  readonly offers?: readonly Skill[];
}

export const isGiven = ({ page }: Given, name: string): boolean => page.entries.has(name);

export const hasReaderPicked = ({ reader }: Given): boolean => reader.entries.has("skill");

export const facesOpponent = ({ reader }: Given): boolean => reader.entries.has(OPPONENT_ENTRY);

/** Neither the tag nor the page has named or locked the skill or the task. */
export function isSkillOpen({ page }: Given): boolean {
  const isSettled = (name: string): boolean => !isBlank(page.entries.get(name)) || lockedNames(page).includes(name);
  return !page.skillId && !["skill", "task"].some(isSettled);
}

export const offersSkills = ({ picking }: CheckKind, given: Given): boolean =>
  picking !== undefined && isSkillOpen(given);

export function namedSkillOf(kind: CheckKind, given: Given): NamedSkill {
  if (given.page.skillId) return { id: given.page.skillId };
  const named = readSkillName(textOf(entryOf(given, "skill")) || String(kind.presets?.(given).skill ?? ""));
  return offersSkills(kind, given) && !named.id ? { id: OPENING_SKILL } : named;
}
