// A task's DC as a book prints it: a sum or a table to start from, and the terms that modify it.
import { check, type Task } from "@skillwright/core";
import { ANYONE, capitalized, dcTable, numeral, type Term, termLabel, type Values } from "@skillwright/core/internal";
import { relevanceOf } from "./modifiers.ts";
import { lowerFirst, type Row, type Table } from "./table.ts";

export interface PrintedDc {
  /** Such as "15 + spell level", where the task has no table. */
  readonly sum?: string;
  readonly table?: Table;
  /** What the form says of the table's rows, or of a DC that the DM sets. */
  readonly hint?: string | undefined;
  /** The terms that neither the sum nor the table holds. */
  readonly others: readonly Term[];
}

/** One row of a table, before its DC is worked out. */
interface Case {
  readonly label: string;
  readonly inputs: Values;
  /** How far above the task's DC it begins. */
  readonly margin?: number;
}

const isFixed = ({ input, value, formula }: Term): boolean => !input && typeof value === "number" && !formula;

/** It counts a bare figure, as a spell's level is, and so reads as part of a sum. */
function isAddend({ inputs }: Task, { input: name = "", value }: Term): boolean {
  const input = inputs[name];
  return input?.kind === "number" && !input.unit && typeof value === "number" && value > 0;
}

function addendText(task: Task, term: Term): string {
  if (term.formula) return term.formula;
  if (term.input === "dc") return "set by the DM";
  const label = lowerFirst(termLabel(term, task.inputs, task.skill.rules));
  return term.value === 1 ? label : `${term.value} × ${label}`;
}

function sumText(task: Task, base: number | undefined, addends: readonly Term[]): string {
  const figure = base === undefined || (base === 0 && addends.length > 0) ? [] : [numeral(base)];
  return capitalized([...figure, ...addends.map((term) => addendText(task, term))].join(" + "));
}

function countsIn(task: Task, inputs: Values, term: Term): boolean {
  const name = term.input ?? "";
  const input = task.inputs[name];
  const given = { ...inputs, ...(input?.kind === "number" && { [name]: input.max }) };
  return check({ ...task, dc: [term] }, given, ANYONE).dc !== undefined;
}

/** `task.dc` holds only the terms that the table starts from, so that no default hides in the figure. */
function caseRow(task: Task, { label, inputs, margin = 0 }: Case, addends: readonly Term[]): Row {
  const { automatic, blocked, dc } = check(task, inputs, ANYONE);
  if (automatic) return { heading: label, cells: ["No roll"] };
  if (blocked) return { heading: label, cells: ["Impossible"] };
  const counted = addends.filter((term) => countsIn(task, inputs, term));
  return { heading: label, cells: [sumText(task, dc && dc.total + margin, counted)] };
}

function tabled(task: Task, varied: string, cases: readonly Case[]): PrintedDc {
  const input = task.inputs[varied];
  const starts = task.dc.filter(
    (term, index) => term.input === varied || term.id === "base" || (input?.kind === "number" && index === 0),
  );
  // A figure that only some rows ask for, as armor's bonus is in Craft, belongs in those rows.
  const addends = task.dc.filter((term) => isAddend(task, term) && task.inputs[term.input ?? ""]?.onlyIf?.[varied]);
  const others = task.dc.filter((term) => !starts.includes(term) && !addends.includes(term) && term.input !== "dc");
  const subject = input?.kind === "flag" ? "Case" : (input?.label ?? "Result");
  const table = {
    caption: input && relevanceOf(input, task.inputs).join(". "),
    columns: [subject, others.length > 0 ? "Base DC" : "DC"],
    rows: cases.map((each) => caseRow({ ...task, dc: starts }, each, addends)),
  };
  return { table, hint: input?.hint, others };
}

/** The flag or choice that has one case in which a figure counts, as only a trap that is no snare has a level. */
function decidingInput(task: Task): string | undefined {
  const addends = task.dc.filter((term) => isAddend(task, term));
  const limits = addends.flatMap(({ input = "" }) => Object.entries(task.inputs[input]?.onlyIf ?? {}));
  return limits.find(([, values]) => values.length === 1)?.[0];
}

function byCases(task: Task, name: string): PrintedDc {
  const input = task.inputs[name];
  const caseOf = (label: string, value: string | boolean): Case => ({ label, inputs: { [name]: value } });
  if (input?.kind === "flag") return tabled(task, name, [caseOf(input.label, true), caseOf("Otherwise", false)]);
  return tabled(task, name, input?.rows?.map(({ label, id }) => caseOf(label, id)) ?? []);
}

function summed(task: Task): PrintedDc {
  const always = task.dc.filter(({ condition }) => !condition);
  const fixed = always.filter((term) => isFixed(term) && (!term.when || term.id === "base"));
  const startsInWords = (term: Term): boolean => term === task.dc[0] && term.formula !== undefined;
  const addends = task.dc.filter((term) => startsInWords(term) || (always.includes(term) && isAddend(task, term)));
  const base = fixed.length > 0 ? fixed.reduce((sum, { value }) => sum + Number(value), 0) : undefined;
  const others = task.dc.filter((term) => !fixed.includes(term) && !addends.includes(term));
  return { sum: sumText(task, base, addends), hint: task.inputs.dc?.hint, others };
}

/** `task.dc` holds only the terms that are the task's own. */
export function printedDc(task: Task): PrintedDc {
  const { varied, rows = [] } = dcTable([{ task, inputs: {} }], ANYONE)[0] ?? {};
  // A choice that only adds to a base, as footing does in Balance, is a modifier.
  const onlyModifies = varied && task.dc.some((term) => term.id === "base" && isFixed(term) && !term.when);
  if (rows.length > 1 && !onlyModifies) return tabled(task, varied ?? "", rows);
  const deciding = decidingInput(task);
  return deciding ? byCases(task, deciding) : summed(task);
}
