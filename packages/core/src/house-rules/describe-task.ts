import type { Input, Row } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";
import { listOf, numeral } from "../engine/wording.ts";
import type { TaskPatch } from "../layers/layer.ts";
import { describeTermChanges } from "./describe-terms.ts";
import { TERM_LISTS, type TermListKey, termsOf } from "./patches.ts";

const rowsOf = (input: Input | undefined): readonly Row[] => (input && input.kind !== "flag" && input.rows) || [];
const unstop = (sentence: string): string => sentence.replace(/\.$/, "");

function describeInput(before: Input | undefined, after: Input | undefined): string[] {
  if (!after) return before ? [`no longer asks for “${before.label}”`] : [];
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

/** A clause for each thing that `patches` did to a task. */
export function describeTaskChanges(before: Task, after: Task, patches: readonly TaskPatch[]): string[] {
  const idsOf = (key: "inputs" | "rows" | TermListKey): string[] => [
    ...new Set(patches.flatMap((patch) => Object.keys(patch[key] ?? {}))),
  ];
  const has = (key: keyof TaskPatch): boolean => patches.some((patch) => key in patch);
  const terms = (Object.keys(TERM_LISTS) as TermListKey[]).flatMap((key) => {
    const [old, now] = [before, after].map((task) => ({ terms: termsOf(task, key), inputs: task.inputs }));
    // A term also goes when its input does.
    const lost = termsOf(before, key).filter(({ input }) => input && !after.inputs[input]);
    const ids = [...new Set([...idsOf(key), ...lost.map(({ id }) => id)])];
    return old && now ? describeTermChanges(ids, TERM_LISTS[key], old, now, after.skill.rules) : [];
  });
  const inputs = [...new Set([...idsOf("inputs"), ...idsOf("rows")])].flatMap((name) => {
    const [old, now] = [before.inputs[name], after.inputs[name]];
    // An input that comes or goes with its term needs no sentence of its own.
    const isCounted = (task: Task): boolean =>
      [...task.dc, ...task.bonus, ...termsOf(task, "opponent")].some(({ input }) => input === name);
    const isImplied = old ? !now && isCounted(before) : isCounted(after) && rowsOf(now).length === 0;
    return isImplied ? [] : describeInput(old, now);
  });
  const results = patches
    .flatMap((patch) => patch.results ?? [])
    .map(({ success, by, text }) => {
      return `${success ? "success" : "failure"}${by ? ` by ${by} or more` : ""} gives “${unstop(text)}”`;
    });
  const wording = (key: "time" | "retry", what: string): string | false => {
    const [old, now] = [before[key], after[key]].map((value) => typeof value === "object" && unstop(value.text));
    return has(key) && (!now || old !== now) && (now ? `${what} is “${now}”` : `${what} follows another rule`);
  };
  const notes = patches.flatMap((patch) => patch.notes ?? []).filter(({ when, cite }) => !when && !cite);
  return [
    ...terms,
    ...inputs,
    ...results,
    has("outcome") && "the outcomes change",
    has("automatic") && "another rule says when no check is needed",
    wording("time", "the time"),
    wording("retry", "the retry rule"),
    has("secret") &&
      before.secret !== after.secret &&
      (after.secret ? "the DM rolls in secret" : "the roll is not secret"),
    ...notes.map(({ reason }) => typeof reason === "string" && `a note says “${unstop(reason)}”`),
  ].filter((clause) => clause !== false);
}
