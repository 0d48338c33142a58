import { check } from "@skillwright/core";
import { plainTask } from "../../check/choose-task.ts";
import { resultOf } from "../../check/dice.ts";
import { checkWithOdds, readInputs } from "../../check/read-check.ts";
import type { CheckView } from "../../check/view.ts";
import { noteError } from "../../form/entries.ts";

/**
 * Where the task works out a DC of its own, the page's DC counts as the DM's adjustment to it. The adjustment is found
 * from the page's own inputs, so what the reader then changes moves the DC as the rule says.
 */
export function withPageDc(view: CheckView, pageEntries: CheckView["entries"]): CheckView {
  const { task, entries, attempt, actor } = view;
  const given = entries.get("dc");
  const plain = plainTask(view.skill);
  if (!given || !attempt || !plain || task.inputs.dc) return view;

  const errors = new Map(view.errors);
  const { dc } = readInputs(plain, new Map([["dc", given]]), errors);
  const asWritten = check(task, readInputs(task, pageEntries, errors), actor);
  if (task.opposed || !asWritten.dc) errors.set("dc", `"${task.name}" has no set DC. Remove dc or task.`);
  if (errors.size > 0) return { ...view, errors, attempt: undefined, result: undefined };
  if (dc === undefined) return view;

  const situationalModifier = Number(attempt.inputs.situationalModifier) + Number(dc) - Number(asWritten.dc?.total);
  const inputs = { ...view.inputs, situationalModifier };
  const adjusted = noteError(entries, errors, undefined, () => checkWithOdds(task, inputs, actor));
  return { ...view, errors, inputs, attempt: adjusted, result: adjusted && resultOf(adjusted, entries) };
}
