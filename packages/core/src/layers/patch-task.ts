import { type Input, type Inputs, isRelevant, type Row, type Values } from "../engine/inputs.ts";
import { own, toName } from "../engine/names.ts";
import type { Rule } from "../engine/rule.ts";
import type { Task } from "../engine/task.ts";
import { defineTerm, evaluateTerms, type Term, type TermSpec } from "../engine/terms.ts";
import { REACTION } from "../engine/time.ts";
import type { Changes, MarginResult, TaskPatch } from "./layer.ts";

/** Replaces, deletes and adds by id. A new entry follows the one changed before it, or else goes last. */
function applyChanges<Item extends { readonly id: string }, Change>(
  items: readonly Item[],
  changes: Changes<Change> | undefined,
  make: (id: string, change: Change, old: Item | undefined) => Item,
): readonly Item[] {
  if (!changes) return items;
  const slots = new Map(items.map((item) => [item.id, [item]]));
  const end: Item[] = [];
  let slot = end;
  for (const [id, change] of Object.entries(changes)) {
    const held = slots.get(id);
    const old = held?.pop();
    slot = held ?? slot;
    if (change !== null) slot.push(make(id, change, old));
  }
  return [...slots.values(), end].flat();
}

export const patchTerms = (
  terms: readonly Term[],
  changes: Changes<TermSpec> | undefined,
  cite: string,
): readonly Term[] => applyChanges(terms, changes, (id, spec) => defineTerm({ ...spec, id }, cite));

function patchInputs(inputs: Inputs, patch: TaskPatch, cite: string): Inputs {
  // The patch's inputs come first, and replace the task's. Null deletes one.
  const kept = Object.entries({ ...patch.inputs, ...inputs, ...patch.inputs }).filter(([, input]) => input);
  const patched = (kept as [string, Input][]).map(([name, input]): [string, Input] => {
    const changes = own(patch.rows ?? {}, name);
    if (!changes || input.kind === "flag") return [name, input];
    const rows = applyChanges<Row, { label?: string; value: number }>(input.rows ?? [], changes, (id, row, old) => ({
      id,
      label: row.label ?? old?.label ?? toName(id),
      value: row.value,
      cite,
    }));
    const lostDefault = input.kind === "choice" && !rows.some(({ id }) => id === input.default);
    return [name, { ...input, rows, ...(lostDefault && { default: rows[0]?.id }) } as Input];
  });
  return Object.fromEntries(patched);
}

/** An example without the inputs and rows that a patch has removed. */
function stillOffered(example: Partial<Values>, inputs: Inputs): Partial<Values> {
  const kept = Object.entries(example).filter(([name, value]) => {
    const input = inputs[name];
    if (!input || input.kind === "flag" || typeof value !== "string") return input !== undefined;
    return input.rows?.some(({ id }) => id === value);
  });
  return Object.fromEntries(kept);
}

function byMargin({ dc, opposed, inputs, outcome }: Task, results: readonly MarginResult[]): Task["outcome"] {
  const widestFirst = [...results].sort((a, b) => b.by - a.by);
  return (roll) => {
    // With nothing to beat, as in a jump with no distance given, there is no margin.
    const hasMargin =
      (opposed && isRelevant(inputs, "opponentBonus", roll.inputs)) || evaluateTerms(dc, inputs, roll).length > 0;
    const reached = Math.max(0, roll.success ? roll.margin : -roll.margin);
    const result = hasMargin && widestFirst.find(({ success, by }) => success === roll.success && reached >= by);
    return { ...outcome(roll), ...(result && { id: result.id, text: result.text }) };
  };
}

export function patchTask(task: Task, patch: TaskPatch, cite: string): Task {
  const { rows: _, alsoMain: __, alsoSummary, opponent, results, ...replaced } = patch;
  const inputs = patchInputs(task.inputs, patch, cite);
  const example = patch.example ?? task.example;
  const cited = (rules: readonly Rule[] = []): Rule[] => rules.map((rule) => ({ cite, ...rule }));
  const stillRead = (terms: readonly Term[]): Term[] => terms.filter(({ input }) => !input || input in inputs);
  const patched: Task = {
    ...task,
    ...replaced,
    summary: [patch.summary ?? task.summary, alsoSummary].filter(Boolean).join(" "),
    ...(example && { example: stillOffered(example, inputs) }),
    cite: patch.outcome || results ? cite : task.cite,
    inputs,
    main: [...new Set(patch.main ?? [...task.main, ...(patch.alsoMain ?? [])])].filter((name) => name in inputs),
    dc: stillRead(patchTerms(task.dc, patch.dc, cite)),
    bonus: stillRead(patchTerms(task.bonus, patch.bonus, cite)),
    opposed: task.opposed && { ...task.opposed, terms: stillRead(patchTerms(task.opposed.terms, opponent, cite)) },
    ...(patch.time && { involves: { ...task.involves, reaction: patch.time === REACTION } }),
    ...(patch.retry && { standsFor: task.standsFor?.map((old) => ({ ...old, retry: undefined })) }),
    automatic: patch.automatic ? cited(patch.automatic) : task.automatic,
    notes: [...task.notes, ...cited(patch.notes)],
    reads: [...task.reads, ...(patch.reads ?? [])],
  };
  return results ? { ...patched, outcome: byMargin(patched, results) } : patched;
}
