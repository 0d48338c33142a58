import { quote } from "../engine/input-error.ts";
import type { Inputs } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";
import { listOf } from "../engine/wording.ts";
import { patchTask } from "../layers/patch-task.ts";
import { checkContest } from "./contest.ts";
import type { Context } from "./context.ts";
import type { TaskEntry, TermEntries } from "./format.ts";
import { findInput, inputName, readNewInputs } from "./inputs.ts";
import { squash } from "./names.ts";
import { TERM_LIST_KEYS } from "./patches.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";
import { outcomesWith, tiersWith } from "./results.ts";
import { compileRows } from "./rows.ts";
import { RETRIES, readResults, readTime } from "./task-words.ts";
import { compileTerms } from "./terms.ts";

/** The squashed names of the inputs that an entry's terms count or test. */
function inputsNamed(entry: TaskEntry): Set<string> {
  const terms = [entry.dc, entry.bonus, entry.opponent].flatMap((list) =>
    typeof list === "object" ? Object.values(list) : [],
  );
  const names = terms.flatMap((term) =>
    term && typeof term === "object"
      ? [term.input ?? "", ...(typeof term.when === "object" ? Object.keys(term.when) : [])]
      : [],
  );
  return new Set(names.map(squash));
}

function refuseUncountedInputs(entry: TaskEntry, added: Inputs, path: Path, report: Report): void {
  // A term with a mistake of its own may be the one that counts it.
  if (TERM_LIST_KEYS.some((list) => report.lacks(...path, list))) return;
  const named = inputsNamed(entry);
  for (const [key, { kind }] of Object.entries(entry.inputs ?? {})) {
    const name = inputName(key);
    if (!Object.hasOwn(added, name) || named.has(squash(name))) continue;
    const term = `{ "input": "${name}"${kind === "flag" ? ', "value": 2' : ""} }`;
    report.add(
      [...path, "inputs", key],
      `No term counts ${quote(key)}, so it would do nothing. Under "dc" or "bonus", add "${name}": ${term}.`,
    );
  }
}

/** These have no line of their own to carry a citation, so a note says who set them. */
const UNCITED = { results: "the results", time: "the time", retry: "the retry rule", secret: "who rolls" };

/** All of a task that is no input and no number. */
function compileWords(entry: TaskEntry, task: Task, path: Path, { report, patches, source }: Context): void {
  const patch = patches.task(task);
  if (entry.name) patch.name = entry.name;
  if (entry.time) patch.time = readTime(entry.time);
  if (entry.retry) patch.retry = RETRIES[entry.retry];
  if (entry.secret !== undefined) patch.secret = entry.secret;
  if (entry.results) {
    patch.results = readResults(entry.results, [...path, "results"], report);
    patch.outcomes = outcomesWith(patch.results, task);
    const tiers = tiersWith(patch.results, task);
    if (tiers) patch.tiers = tiers;
  }
  // `flatMap` closes the hole that a bad note leaves.
  patch.notes = (entry.notes ?? []).flatMap((reason) => ({ reason }));
  const parts = Object.entries(UNCITED).flatMap(([key, words]) => (key in entry ? words : []));
  if (parts.length > 0 && path[0] === "tasks")
    patch.notes = [...patch.notes, { reason: `${source} sets ${listOf(parts)}.`, cite: source }];
}

export function compileTask(entry: TaskEntry, task: Task, path: Path, context: Context): void {
  const { report, patches, source } = context;
  const patch = patches.task(task);
  const added = readNewInputs(entry.inputs ?? {}, task.inputs, [...path, "inputs"], report);
  if (entry.inputs) Object.assign(patch, { inputs: added, main: [...task.main, ...Object.keys(added)] });

  const withInputs = { ...task, inputs: { ...task.inputs, ...added } };
  for (const [key, rows] of Object.entries(entry.rows ?? {})) {
    const here = [...path, "rows", key];
    const name = findInput(withInputs.inputs, key, here, report);
    if (name && Object.hasOwn(added, name))
      report.add(here, `"${name}" is new, so its rows go with it under "inputs".`);
    else if (name) compileRows(rows, task, name, here, context);
  }

  // A condition may name a row that this file adds.
  const { inputs } = patchTask(withInputs, { rows: patch.rows ?? {} }, source);

  for (const key of TERM_LIST_KEYS) {
    const given = entry[key];
    const terms: TermEntries | undefined = typeof given === "number" ? { base: given } : given;
    if (terms && (key !== "opponent" || task.opposed)) {
      compileTerms(terms, patches.terms(task, key, inputs), [...path, key], context, key === "dc");
    }
  }
  checkContest(entry, task, patchTask(task, patch, source), path, context);

  refuseUncountedInputs(entry, added, path, report);
  compileWords(entry, task, path, context);
}
