import type { Task } from "@skillwright/core";
import { atDc, canStateDc } from "@skillwright/core/internal";
import { plainTask } from "../check/choose-task.ts";
import { readInputs } from "../check/read-check.ts";
import type { Page } from "../form/context.ts";
import { type Errors, noteError } from "../form/entries.ts";

/**
 * A DC that the page states is the task's own. It is taken to hold the page's own inputs, so what the reader then
 * changes moves it as the rule says.
 */
export function atPageDc(task: Task, { entries }: Page, errors: Errors): Task {
  const [given, plain] = [entries.get("dc"), plainTask(task.skill)];
  if (!given || !plain || task.general === "check") return task;
  const { dc } = readInputs(plain, new Map([["dc", given]]), errors);
  if (dc === undefined) return task;
  if (!canStateDc(task)) errors.set("dc", `"${task.name}" has no set DC. Remove dc or task.`);
  const inputs = readInputs(task, new Map([...entries].filter(([name]) => name !== "dc")), errors);
  return (errors.size === 0 && noteError(entries, errors, undefined, () => atDc(task, Number(dc), inputs))) || task;
}
