// A declared term, in the words of a printed table.
import { isDeepStrictEqual } from "node:util";
import { check, type Input, type Task } from "@skillwright/core";
import {
  ANYONE,
  capitalized,
  listOf,
  type Rules,
  signed,
  type Term,
  termLabel,
  toName,
} from "@skillwright/core/internal";
import { GENERAL_INPUTS } from "./situations.ts";
import { lowerFirst, type Row } from "./table.ts";

type Inputs = Task["inputs"];
type ChoiceInput = Extract<Input, { kind: "choice" }>;

/** When an input matters, in a few words. */
export function relevanceOf({ onlyIf = {} }: Pick<Input, "onlyIf">, inputs: Inputs): string[] {
  return Object.entries(onlyIf).flatMap(([name, values]) => {
    const other = inputs[name];
    if (!other) return [];
    if (other.kind === "flag") return values.includes(true) ? other.label : `Unless ${lowerFirst(other.label)}`;
    const labels = other.rows?.filter(({ id }) => values.includes(id)).map(({ label }) => lowerFirst(label)) ?? [];
    return `${other.label}: ${listOf(labels, "disjunction")}`;
  });
}

/** Where a term holds, beyond what its label says. Its own words replace those that follow from its input. */
export function conditionsOf(term: Term, inputs: Inputs): string[] {
  const input = inputs[term.input ?? ""];
  const isNamedForItsSource = term.synergy || term.race || term.feat || term.class;
  const conditions = [
    term.specialty && `For ${toName(term.specialty).toLowerCase()}`,
    isNamedForItsSource && input?.kind === "flag" && input.label,
    ...(term.condition === undefined ? relevanceOf(input ?? {}, inputs) : [capitalized(term.condition)]),
  ];
  return conditions.flatMap((condition) => condition || []);
}

function noteOn(term: Term, inputs: Inputs): string {
  const source = term.class ?? term.race;
  const notes = [source && term.label && toName(source), ...conditionsOf(term, inputs), term.assumed && "Assumed"];
  const sentences = notes.flatMap((note) => (note ? `${note}.` : []));
  return [...sentences, inputs[term.input ?? ""]?.hint].filter(Boolean).join(" ");
}

function amountOf({ per }: Term, value: number, input: Input | undefined): string {
  if (input?.kind !== "number") return signed(value);
  if (per) return [signed(value), "for every", per, input.unit].filter(Boolean).join(" ");
  if (input.unit) return `${signed(value)} for each ${input.unit.replace(/s$/, "")}`;
  return value === 1 ? "in full" : `${signed(value)} each`;
}

/** A lone choice shares its row with the term. Among several, the usual one shows where the others begin. */
function choiceRow(row: Row, { rows, default: usual }: ChoiceInput, value: number): Row {
  const [first, ...others] = rows.filter((choice) => choice.value !== 0);
  if (first && others.length === 0) {
    return { ...row, heading: `${row.heading}: ${lowerFirst(first.label)}`, cells: [signed(first.value * value)] };
  }
  const listed = rows.filter((choice) => choice.value !== 0 || choice.id === usual);
  return {
    ...row,
    choices: listed.map((choice) => ({ heading: choice.label, cells: [signed(choice.value * value)] })),
  };
}

/** None, for a term that is mere bookkeeping. */
export function modifierRows(term: Term, inputs: Inputs, rules: Rules): Row[] {
  const { value, formula } = term;
  const input = inputs[term.input ?? ""];
  const row = { heading: termLabel(term, inputs, rules), note: noteOn(term, inputs), cells: [] };
  if (formula === "") return [];
  if (formula || typeof value === "function") return [{ ...row, cells: [formula ?? "varies"] }];
  return [input?.kind === "choice" ? choiceRow(row, input, value) : { ...row, cells: [amountOf(term, value, input)] }];
}

/** A choice that forbids every use of the skill, as blindness forbids Spot, has no modifier to print. */
export function withPossibleChoices({ skill, bonus, inputs }: Task): Inputs {
  const possible = { ...inputs };
  for (const { input: name = "" } of bonus) {
    const input = inputs[name];
    if (input?.kind !== "choice" || GENERAL_INPUTS.includes(name)) continue;
    const tasks = skill.tasks.filter((task) => !task.general && isDeepStrictEqual(task.inputs[name], input));
    const isPossible = (id: string): boolean =>
      tasks.some((task) => !check(task, { ...task.example, [name]: id }, ANYONE).blocked);
    possible[name] = { ...input, rows: input.rows.filter(({ id }) => isPossible(id)) };
  }
  return possible;
}
