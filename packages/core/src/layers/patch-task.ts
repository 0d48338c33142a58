import type { Input, Inputs, Row } from "../engine/inputs.ts";
import { own, toName } from "../engine/names.ts";
import type { Rule, Task } from "../engine/task.ts";
import { defineTerm, type Term, type TermSpec } from "../engine/terms.ts";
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

function byMargin(outcome: Task["outcome"], results: readonly MarginResult[]): Task["outcome"] {
  const highestFirst = [...results].sort((a, b) => b.margin - a.margin);
  return (roll) => {
    // A contest lost on the tie-break has a margin of 0, and is still a failure.
    const margin = roll.success ? roll.margin : Math.min(roll.margin, -1);
    const result = highestFirst.find((row) => margin >= row.margin);
    return { ...outcome(roll), ...(result && { id: result.id, text: result.text }) };
  };
}

export function patchTask(task: Task, patch: TaskPatch, cite: string): Task {
  const { rows: _, opponent, results, ...replaced } = patch;
  const inputs = patchInputs(task.inputs, patch, cite);
  const outcome = patch.outcome ?? task.outcome;
  const cited = (rules: readonly Rule[] = []): Rule[] => rules.map((rule) => ({ cite, ...rule }));
  const stillRead = (terms: readonly Term[]): Term[] => terms.filter(({ input }) => !input || input in inputs);
  return {
    ...task,
    ...replaced,
    cite: patch.outcome || results ? cite : task.cite,
    inputs,
    main: (patch.main ?? task.main).filter((name) => name in inputs),
    dc: stillRead(patchTerms(task.dc, patch.dc, cite)),
    bonus: stillRead(patchTerms(task.bonus, patch.bonus, cite)),
    opposed: task.opposed && { ...task.opposed, terms: stillRead(patchTerms(task.opposed.terms, opponent, cite)) },
    automatic: patch.automatic ? cited(patch.automatic) : task.automatic,
    notes: [...task.notes, ...cited(patch.notes), ...cited(results && [{ reason: `The results follow ${cite}.` }])],
    reads: [...task.reads, ...(patch.reads ?? [])],
    outcome: results ? byMargin(outcome, results) : outcome,
  };
}
