import type { Actor } from "../engine/actor.ts";
import type { InputValue, Values } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";
import { bandsOf } from "./bands.ts";
import { type DcRow, rowOf, splitIntoTiers, withoutImpossibleDc } from "./row.ts";
import { takesDmDc } from "./tabled-tasks.ts";

/** A task to put in a table, with the inputs that all its rows share. */
export interface DcEntry {
  readonly task: Task;
  readonly inputs: Values;
}

/** One task's part of a table. */
export interface DcSection {
  readonly task: Task;
  /** The name of the input whose rows these are, if any. */
  readonly varied: string | undefined;
  readonly rows: readonly DcRow[];
}

/** A DC starts from its first terms, such as a base and a table. Later ones only modify it. */
const LEADING_TERMS = 2;

/** A function may read any input. */
const maySetDc = ({ succeeds, dc }: Task, name: string): boolean =>
  succeeds !== undefined ||
  dc.slice(0, LEADING_TERMS).some(({ input, value }) => input === name || typeof value === "function");

/** A row for each choice of an input, or for each band of a measure that a rule turns into a DC. */
function rowsAcross(name: string, { task, inputs }: DcEntry, actor: Actor): DcRow[] {
  const rowAt = (label: string, value: InputValue): DcRow => rowOf(label, task, { ...inputs, [name]: value }, actor);
  const input = task.inputs[name];
  if (input?.kind === "choice") return input.rows.map(({ id, label }) => rowAt(label, id));
  if (input?.kind !== "number" || !input.fractions || typeof task.dc[0]?.value !== "function") return [];
  return bandsOf(input, (value) => rowAt("", value).dc).map(({ label, value }) => rowAt(label, value));
}

/** A number that the task cannot do without, and that nobody gave, takes its example. The row's label then names it. */
function onlyRow({ task, inputs }: DcEntry, actor: Actor): DcRow {
  const asked = Object.entries(task.inputs).find(
    ([, input]) => input.kind === "number" && input.mustAsk && input.default === undefined,
  );
  if (!asked) return rowOf(task.name, task, inputs, actor);
  const [name, { label }] = asked;
  const value = inputs[name] ?? task.example?.[name];
  return rowOf(`${task.name} (${label.toLowerCase()}: ${value})`, task, { ...inputs, [name]: value }, actor);
}

/** Runs through the first main input that changes the DC. With none, the task is one row, if the book gives its DC. */
function sectionOf(entry: DcEntry, actor: Actor): DcSection {
  const { task } = entry;
  for (const varied of task.main.filter((name) => maySetDc(task, name))) {
    const rows = rowsAcross(varied, entry, actor);
    if (new Set(rows.map(({ dc }) => dc)).size > 1) return { task, varied, rows: rows.map(withoutImpossibleDc) };
  }
  const row = onlyRow(entry, actor);
  const isListed = row.dc !== undefined && !takesDmDc(task);
  return { task, varied: undefined, rows: isListed ? [withoutImpossibleDc(row)] : [] };
}

const withTiers = (section: DcSection): DcSection => ({
  ...section,
  rows: section.rows.flatMap((row) => splitIntoTiers(row, section.varied ? `${row.label}. ` : "")),
});

/** Whether a section goes through an earlier one's rows again, as catching a fall does with the walls of Climb. */
function repeats({ varied, rows }: DcSection, earlier: DcSection): boolean {
  if (varied === undefined || earlier.varied !== varied) return false;
  const listed = new Set(earlier.rows.map(({ inputs }) => inputs[varied]));
  return rows.some(({ inputs }) => listed.has(inputs[varied]));
}

/**
 * The DCs of some tasks, for one actor. A task that adds no row of its own has no section.
 * Only the first task is split into tiers, so that a side use such as entertaining does not crowd a skill's table.
 */
export function dcTable(entries: readonly DcEntry[], actor: Actor): DcSection[] {
  const sections = entries.map((entry, index) => {
    const section = sectionOf(entry, actor);
    return index === 0 ? withTiers(section) : section;
  });
  return sections.filter(
    (section, index) => section.rows.length > 0 && !sections.slice(0, index).some((other) => repeats(section, other)),
  );
}
