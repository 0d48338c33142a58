import { quote } from "../engine/input-error.ts";
import { toName } from "../engine/names.ts";
import { passOrFail, type Task } from "../engine/task.ts";
import type { TermSpec } from "../engine/terms.ts";
import { DM_SETS_TIME, freeRetry } from "../engine/time.ts";
import { listOf } from "../engine/wording.ts";
import { patchTask } from "../layers/patch-task.ts";
import { hasCondition } from "./conditions.ts";
import type { TaskEntry, TermEntries } from "./format.ts";
import { findInput, inputName, readInputs } from "./inputs.ts";
import { newId, squash } from "./names.ts";
import { type Context, changeOnce, TERM_LIST_KEYS } from "./patches.ts";
import type { Path } from "./problem.ts";
import { compileRows } from "./rows.ts";
import { splitTask } from "./targets.ts";
import { RETRIES, readResults, readTime } from "./task-words.ts";
import { compileTerms } from "./terms.ts";

/** Adds a task with nothing to beat yet, for `compileTask` to fill in. Returns its id. */
export function addTask(
  key: string,
  entry: TaskEntry,
  path: Path,
  { report, targets, patches }: Context,
): string | undefined {
  const [skillPart, verbPart = ""] = splitTask(key);
  const verb = newId(verbPart);
  if (!verb)
    return report.add(path, `${quote(key)} cannot name a task. Use a skill, a dot and a verb, as in "climb.rappel".`);
  const id = targets.skill(skillPart, path);
  if (!id) return undefined;
  const skill = targets.ruleset.skill(id);
  const old = targets.findTask(`${id}.${verb}`);
  if (old) return report.add(path, `${old.id} is already a task. Change it under "tasks", or pick another verb.`);
  if (!skill.ability) return report.add(path, `${skill.name} is never rolled, so it cannot have a task.`);
  const given = (part: "dc" | "against"): boolean => entry[part] !== undefined || report.lacks(...path, part);
  if (!given("dc") && !given("against")) {
    report.add([...path, "dc"], 'A new task needs something to beat: "dc": 15, or a skill to roll "against".');
  }
  const against = given("against") && ((entry.against && targets.specialty(entry.against, [...path, "against"])) || id);
  const draft = {
    name: entry.name ?? toName(verb),
    ...(against && { opposed: { who: "Opponent", skill: against } }),
    time: DM_SETS_TIME,
    retry: freeRetry("Yes, unless the DM rules that failure has a cost."),
    outcome: passOrFail("Succeeds.", "Fails."),
  };
  changeOnce(patches.skill(id).newTasks, verb, draft, path, report);
  return `${id}.${verb}`;
}

/** Whether some term gives a number in every situation. */
const isSteady = (terms: readonly TermSpec[], { inputs }: Task): boolean =>
  terms.some((term) => {
    const input = inputs[term.input ?? ""];
    const isGiven = !input || (input.kind !== "flag" && input.default !== undefined && !input.onlyIf);
    return isGiven && !hasCondition(term) && typeof term.value !== "function";
  });

/** Refuses changes that would leave a task with nothing to beat, or that its outcomes would never notice. */
function checkContest(entry: TaskEntry, before: Task, after: Task, path: Path, { report }: Context): void {
  const dcPath = [...path, "dc"];
  if (entry.opponent && !before.opposed) {
    report.add([...path, "opponent"], `Nobody opposes ${before.id}, so "opponent" would do nothing. Use "dc".`);
  }
  if (report.lacks(...dcPath)) return;
  const isNew = path[0] === "newTasks";
  const gainsDc = before.dc.length === 0 && after.dc.length > 0;
  if (gainsDc && before.opposed) {
    report.add(dcPath, `${before.id} is rolled against an opponent, not a DC. Add a term under "opponent".`);
  } else if (gainsDc && !isNew && !entry.results) {
    report.add(dcPath, `${before.id} has no DC, and its outcomes would ignore one. Give it "results" as well.`);
  } else if (entry.dc !== undefined && after.dc.length === 0 && (isNew || before.dc.length > 0)) {
    report.add(dcPath, `This leaves ${before.id} with no DC. Give it one, as in "base": 15.`);
  } else if (entry.dc !== undefined && (gainsDc || isSteady(before.dc, before)) && !isSteady(after.dc, after)) {
    report.add(
      dcPath,
      `This leaves ${before.id} with no DC at times. Add a term that always applies, as in "base": 15.`,
    );
  } else if (entry.results && after.dc.length === 0 && !after.opposed) {
    report.add(
      [...path, "results"],
      `${before.id} has no DC and no opponent, so there is no margin for results to follow.`,
    );
  }
}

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

export function compileTask(entry: TaskEntry, task: Task, path: Path, context: Context): void {
  const { report, patches, source } = context;
  const patch = patches.task(task);
  const added = readInputs(entry.inputs ?? {}, task.inputs, [...path, "inputs"], report);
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

  const named = inputsNamed(entry);
  for (const [key, { kind }] of Object.entries(entry.inputs ?? {})) {
    const name = inputName(key);
    if (
      Object.hasOwn(added, name) &&
      !named.has(squash(name)) &&
      !TERM_LIST_KEYS.some((list) => report.lacks(...path, list))
    ) {
      const term = `{ "input": "${name}"${kind === "flag" ? ', "value": 2' : ""} }`;
      report.add(
        [...path, "inputs", key],
        `No term counts ${quote(key)}, so it would do nothing. Under "dc" or "bonus", add "${name}": ${term}.`,
      );
    }
  }

  if (entry.name) patch.name = entry.name;
  if (entry.time) patch.time = readTime(entry.time);
  if (entry.retry) patch.retry = RETRIES[entry.retry];
  if (entry.secret !== undefined) patch.secret = entry.secret;
  if (entry.results) patch.results = readResults(entry.results, [...path, "results"], report);
  patch.notes = (entry.notes ?? []).flatMap((reason) => ({ reason }));
  // These have no line of their own to carry a citation.
  const uncited = { results: "the results", time: "the time", retry: "the retry rule", secret: "who rolls" };
  const parts = Object.entries(uncited).flatMap(([key, words]) => (key in entry ? words : []));
  if (parts.length > 0 && path[0] === "tasks")
    patch.notes = [...patch.notes, { reason: `${source} sets ${listOf(parts)}.`, cite: source }];
}
