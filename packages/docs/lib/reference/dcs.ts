// A task's DC as a book prints it: a sum or a table to start from, and the terms that modify it.
import { check, type Task } from "@skillwright/core";
import { type DcRow, type DcSection, dcTable, numeral, type Term, termLabel } from "@skillwright/core/internal";
import { relevanceOf } from "./modifiers.ts";
import { ANYONE } from "./situations.ts";
import { lowerFirst, type Table, upperFirst } from "./table.ts";

export interface PrintedDc {
  /** Such as "15 + spell level", where the task has no table. */
  readonly sum?: string;
  readonly table?: Table;
  /** The terms that neither of those holds. */
  readonly others: readonly Term[];
}

const sectionOf = (task: Task): DcSection | undefined => dcTable([{ task, inputs: {} }], ANYONE)[0];

const isFixed = ({ input, value }: Term): boolean => !input && typeof value === "number";

/** It counts a bare figure, as a spell's level is, and so reads as part of a sum. */
function isAddend({ inputs }: Task, { input: name = "", value }: Term): boolean {
  const input = inputs[name];
  return input?.kind === "number" && !input.unit && typeof value === "number" && value > 0;
}

function addendText(task: Task, term: Term): string {
  if (term.input === "dc") return "set by the DM";
  const label = lowerFirst(termLabel(term, task.inputs, task.skill.rules));
  return term.value === 1 ? label : `${term.value} × ${label}`;
}

function sumText(task: Task, base: number | undefined, addends: readonly Term[]): string {
  const figure = base === undefined || (base === 0 && addends.length > 0) ? [] : [numeral(base)];
  return upperFirst([...figure, ...addends.map((term) => addendText(task, term))].join(" + "));
}

function countsIn({ attempt: { task }, inputs }: DcRow, term: Term): boolean {
  const name = term.input ?? "";
  const input = task.inputs[name];
  const given = { ...inputs, ...(input?.kind === "number" && { [name]: input.max }) };
  return check({ ...task, dc: [term] }, given, ANYONE).dc !== undefined;
}

function cellOf(task: Task, row: DcRow, addends: readonly Term[]): string {
  if (row.isCertain) return "No roll";
  if (row.dc === undefined && row.attempt.blocked) return "Impossible";
  return sumText(
    task,
    row.dc,
    addends.filter((term) => countsIn(row, term)),
  );
}

function tabled(task: Task, { varied = "" }: DcSection): PrintedDc {
  const input = task.inputs[varied];
  const makesRows = (term: Term, index: number): boolean =>
    term.input === varied || (input?.kind === "number" && index === 0);
  const starts = task.dc.filter((term, index) => makesRows(term, index) || (isFixed(term) && term.id === "base"));
  // A figure that only some rows ask for, as armor's bonus is in Craft, belongs in those rows.
  const addends = task.dc.filter((term) => isAddend(task, term) && task.inputs[term.input ?? ""]?.onlyIf?.[varied]);
  const others = task.dc.filter((term) => !starts.includes(term) && !addends.includes(term) && term.input !== "dc");
  // Without its other terms, so that no default, such as a spell level of 1, hides in the figures.
  const rows = sectionOf({ ...task, dc: starts })?.rows ?? [];
  const columns = [input?.label ?? "Result", others.length > 0 ? "Base DC" : "DC"];
  const caption = input && relevanceOf(input, task.inputs).join(". ");
  const printed = rows.map((row) => ({ heading: row.label, cells: [cellOf(task, row, addends)] }));
  return { table: { caption, columns, rows: printed }, others };
}

/** `task.dc` holds only the terms that are the task's own. */
export function printedDc(task: Task): PrintedDc {
  const section = sectionOf(task);
  if (section && section.rows.length > 1) return tabled(task, section);
  const always = task.dc.filter(({ when, condition }) => !when || condition === "");
  const fixed = always.filter((term) => isFixed(term) && (!term.when || term.id === "base"));
  // A base that holds only at times cannot start a sum.
  if (task.dc.some((term) => term.id === "base" && !fixed.includes(term))) return { others: task.dc };
  const addends = always.filter((term) => isAddend(task, term) && !task.inputs[term.input ?? ""]?.onlyIf);
  const base = fixed.length > 0 ? fixed.reduce((sum, { value }) => sum + Number(value), 0) : undefined;
  const others = task.dc.filter((term) => !fixed.includes(term) && !addends.includes(term));
  return { sum: sumText(task, base, addends), others };
}
