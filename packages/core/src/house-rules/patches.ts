import type { Inputs } from "../engine/inputs.ts";
import type { Skill } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";
import type { Term, TermSpec } from "../engine/terms.ts";
import type { SkillPatch, TaskPatch } from "../layers/layer.ts";
import { emptyTable } from "./names.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";

type Editable<T> = { -readonly [Key in keyof T]: T[Key] };
type EditableSkillPatch = Editable<SkillPatch> & {
  readonly tasks: Record<string, TaskPatch | null>;
  readonly newTasks: Editable<NonNullable<SkillPatch["newTasks"]>>;
};

/** One list of terms, and where its changes are kept. */
export interface EditableTerms {
  /** As in "the DC of tumble.past". */
  readonly name: string;
  readonly terms: readonly Term[];
  readonly inputs: Inputs;
  /** Made on first use, so that a list which is only read leaves no patch. */
  changes(): Record<string, TermSpec | null>;
}

export const TERM_LISTS = { dc: "the DC", bonus: "the bonus", opponent: "the opponent's total" } as const;
export type TermListKey = keyof typeof TERM_LISTS;
export const TERM_LIST_KEYS = Object.keys(TERM_LISTS) as TermListKey[];

export const termsOf = (task: Task, key: TermListKey): readonly Term[] =>
  key === "opponent" ? (task.opposed?.terms ?? []) : task[key];

export const isCounted = (task: Task, name: string): boolean =>
  TERM_LIST_KEYS.some((key) => termsOf(task, key).some(({ input }) => input === name));

/** The patches of a layer, as they are gathered. */
export class Patches {
  readonly skills = emptyTable<EditableSkillPatch>();

  skill(id: string): EditableSkillPatch {
    this.skills[id] ??= { tasks: emptyTable(), newTasks: emptyTable() };
    return this.skills[id];
  }

  /** What is written to the patch of a removed task is lost with it. */
  task({ id, skill }: Task): Editable<TaskPatch> {
    const { tasks } = this.skill(skill.id);
    if (tasks[id] === undefined) tasks[id] = {};
    return tasks[id] ?? {};
  }

  removes({ id, skill }: Task): boolean {
    return this.skills[skill.id]?.tasks[id] === null;
  }

  modifiers({ id, name, modifiers }: Skill): EditableTerms {
    const changes = () => (this.skill(id).modifiers ??= emptyTable<TermSpec | null>());
    return { name: `the bonus of ${name}`, terms: modifiers, inputs: {}, changes };
  }

  terms(task: Task, key: TermListKey, inputs = task.inputs): EditableTerms {
    const changes = () => (this.task(task)[key] ??= emptyTable<TermSpec | null>());
    return { name: `${TERM_LISTS[key]} of ${task.id}`, terms: termsOf(task, key), inputs, changes };
  }
}

/** Records a change, unless the file has made one to the same thing under another name or key. */
export function changeOnce<T>(changes: Record<string, T>, id: string, change: T, path: Path, report: Report): void {
  if (id in changes)
    report.add(path, `This changes "${id}", which the file also changes elsewhere. Keep one of the two.`);
  else changes[id] = change;
}
