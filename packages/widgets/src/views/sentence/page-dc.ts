import type { Task } from "@skillwright/core";
import { atDc, canStateDc, own, withoutDc } from "@skillwright/core/internal";
import { plainTask } from "../check/choose-task.ts";
import { readInputs } from "../check/read-check.ts";
import type { Context, Given } from "../form/context.ts";
import { type Entries, type Errors, noteError } from "../form/entries.ts";
import type { InputValues } from "../form/read-entries.ts";
import type { FormulaView } from "./formula.ts";

/** The choice whose row is the book's DC, as a climb's surface is. A page's DC takes the place of that figure. */
export function baseChoiceOf({ dc: [base], inputs }: Task): string | undefined {
  return own(inputs, base?.input ?? "")?.kind === "choice" ? base?.input : undefined;
}

/** A DC is taken to hold the page's own inputs, so what else the reader changes moves it as the rule says. */
function heldInputs(task: Task, { page, reader }: Given, errors: Errors): InputValues {
  const ofPage = readInputs(task, new Map([...page.entries].filter(([name]) => name !== "dc")), errors);
  const base = new Map([...reader.entries].filter(([name]) => name === baseChoiceOf(task)));
  return readInputs(task, base, new Map(), ofPage);
}

function numberIn(entries: Entries, { skill }: Task, errors: Errors): number | undefined {
  const [given, plain] = [entries.get("dc"), plainTask(skill)];
  const { dc } = given && plain ? readInputs(plain, new Map([["dc", given]]), errors) : {};
  return dc === undefined ? undefined : Number(dc);
}

/** A DC that the page states is the task's own. While a formula lacks a term, there is none. */
export function atPageDc(task: Task, given: Given, formula: FormulaView | undefined, errors: Errors): Task {
  const { entries } = given.page;
  for (const [name, message] of formula?.errors ?? []) errors.set(name, message);
  const dc = task.general === "check" && !formula ? undefined : numberIn(entries, task, errors);
  if (dc === undefined) return task;
  if (!canStateDc(task)) errors.set("dc", `"${task.name}" has no set DC. Remove dc or task.`);
  if (formula && !formula.lines) return withoutDc(task);
  const inputs = heldInputs(task, given, errors);
  const stated =
    errors.size === 0 && noteError(entries, errors, undefined, () => atDc(task, formula?.lines ?? dc, inputs));
  const guesses = (formula?.assumptions ?? []).map((guess) => ({ reason: `Assumes ${guess}.`, assumes: guess }));
  return stated ? { ...stated, notes: [...stated.notes, ...guesses] } : task;
}

/** The page as if its author had done the formula's sum, for all that reads `dc` as a number. */
export function withSumAsDc(context: Context, formula: FormulaView | undefined): Context {
  if (!formula) return context;
  const value = (formula.lines ?? []).reduce((sum, line) => sum + line.value, 0);
  const entries = new Map(context.page.entries).set("dc", { origin: "page", value });
  return { ...context, page: { ...context.page, entries } };
}
