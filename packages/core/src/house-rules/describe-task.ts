import type { Input, Row } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";
import { listOf, numeral } from "../engine/wording.ts";
import type { TaskPatch } from "../layers/layer.ts";
import { describeTermChanges } from "./describe-terms.ts";
import { isCounted, TERM_LIST_KEYS, TERM_LISTS, type TermListKey, termsOf } from "./patches.ts";

const rowsOf = (input: Input | undefined): readonly Row[] => (input && input.kind !== "flag" && input.rows) || [];
const withoutFullStop = (sentence: string): string => sentence.replace(/\.$/, "");

function describeInput(before: Input | undefined, after: Input): string[] {
  const table = `“${after.label}”`;
  const olds = new Map(rowsOf(before).map((row) => [row.id, row]));
  const kept = new Set(rowsOf(after).map(({ id }) => id));
  const added = rowsOf(after).filter(({ id }) => !olds.has(id));
  const removed = [...olds.values()].filter(({ id }) => !kept.has(id));
  const listed = (rows: readonly Row[]): string =>
    listOf(rows.map(({ label, value }) => `“${label}” (${numeral(value)})`));
  if (!before) return [`also asks for ${table}${added.length > 0 ? `, which offers ${listed(added)}` : ""}`];
  const changed = rowsOf(after).flatMap(({ id, label, value }) => {
    const old = olds.get(id) ?? { label, value };
    return [
      old.label !== label && `under ${table}, “${old.label}” is called “${label}”`,
      old.value !== value && `under ${table}, “${label}” is ${numeral(value)} instead of ${numeral(old.value)}`,
    ];
  });
  return [
    ...changed,
    added.length > 0 && `${table} ${olds.size > 0 ? "also " : ""}offers ${listed(added)}`,
    removed.length > 0 && `${table} no longer offers ${listed(removed)}`,
  ].filter((clause) => clause !== false);
}

/** A clause for each change of a kind that a house-rules file can make. Any other needs one of the layer's `summaries`. */
export function describeTaskChanges(before: Task, after: Task, patches: readonly TaskPatch[]): string[] {
  const idsOf = (key: "inputs" | "rows" | TermListKey): string[] => [
    ...new Set(patches.flatMap((patch) => Object.keys(patch[key] ?? {}))),
  ];
  const has = (key: keyof TaskPatch): boolean => patches.some((patch) => key in patch);
  const terms = TERM_LIST_KEYS.flatMap((key) => {
    const listIn = (task: Task) => ({ terms: termsOf(task, key), inputs: task.inputs });
    return describeTermChanges(idsOf(key), TERM_LISTS[key], listIn(before), listIn(after), after.skill.rules);
  });
  const inputs = [...new Set([...idsOf("inputs"), ...idsOf("rows")])].flatMap((name) => {
    const [old, now] = [before.inputs[name], after.inputs[name]];
    // An input that comes with its term needs no sentence of its own.
    const isImplied = !old && isCounted(after, name) && rowsOf(now).length === 0;
    return now && !isImplied ? describeInput(old, now) : [];
  });
  const results = patches
    .flatMap((patch) => patch.results ?? [])
    .map(({ success, by, text }) => {
      return `${success ? "success" : "failure"}${by ? ` by ${by} or more` : ""} gives “${withoutFullStop(text)}”`;
    });
  const wording = (key: "time" | "retry", what: string): string | false => {
    const [old, now] = [before[key], after[key]].map(
      (value) => typeof value === "object" && withoutFullStop(value.text),
    );
    return has(key) && now !== false && old !== now && `${what} is “${now}”`;
  };
  const notes = patches.flatMap((patch) => patch.notes ?? []).filter(({ when, cite }) => !when && !cite);
  return [
    ...terms,
    ...inputs,
    ...results,
    wording("time", "the time"),
    wording("retry", "the retry rule"),
    has("secret") &&
      before.secret !== after.secret &&
      (after.secret ? "the DM rolls in secret" : "the roll is not secret"),
    ...notes.map(({ reason }) => typeof reason === "string" && `a note says “${withoutFullStop(reason)}”`),
  ].filter((clause) => clause !== false);
}
