// One task's entry on its skill's page.
import type { Task } from "@skillwright/core";
import type { Term } from "@skillwright/core/internal";
import { printedDc } from "./dcs.ts";
import { factsOf } from "./facts.ts";
import { modifierRows, withPossibleChoices } from "./modifiers.ts";
import { outcomeRows, resultTable } from "./outcomes.ts";
import { GENERAL_INPUTS } from "./situations.ts";
import type { Row, Table } from "./table.ts";

export interface TaskEntry {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly cite: string;
  /** The DC, the time and the like, each under a run-in heading. */
  readonly facts: readonly Row[];
  readonly dcTable: Table | undefined;
  readonly resultTable: Table | undefined;
  readonly dcModifiers: readonly Row[];
  readonly checkModifiers: readonly Row[];
  readonly opponentModifiers: readonly Row[];
  readonly outcomes: readonly Row[];
  /** Sentences on who can try, and when. */
  readonly limits: readonly string[];
}

type Rule = Task["notes"][number];

const ownTerms = (terms: readonly Term[] = []): Term[] =>
  terms.filter(({ input = "", formula }) => !GENERAL_INPUTS.includes(input) && formula !== "");

/** A reason that is worked out speaks of one character, so it needs other words to be printed. */
function sentenceOf({ reason, inPrint }: Rule, isUsuallyPrinted: boolean): string[] {
  if (typeof inPrint === "string") return [inPrint];
  return (inPrint ?? isUsuallyPrinted) && typeof reason === "string" ? [reason] : [];
}

/** A note that holds only at times is mostly a remark on the calculator's answer. */
function limitsOf({ needs, blocked, automatic, noTake10, alwaysTake10, notes }: Task): string[] {
  const rulings = [...needs, ...blocked, ...automatic, ...noTake10, ...alwaysTake10];
  return [
    ...rulings.flatMap((rule) => sentenceOf(rule, true)),
    ...notes.flatMap((rule) => sentenceOf(rule, !rule.when)),
  ];
}

export function describeTask(task: Task): TaskEntry {
  const { id, name, summary, cite, skill } = task;
  const inputs = withPossibleChoices(task);
  const rowsOf = (terms: readonly Term[]): Row[] => terms.flatMap((term) => modifierRows(term, inputs, skill.rules));
  const dc = printedDc({ ...task, dc: ownTerms(task.dc) });
  const dcFacts = dc.sum ? [{ heading: "DC", cells: [[`${dc.sum}.`, dc.hint].filter(Boolean).join(" ")] }] : [];
  const tableHints = dc.table && dc.hint ? [dc.hint] : [];
  const results = resultTable(task);
  const areOutcomesTabled = results || (task.tiers && dc.table);
  return {
    id,
    name,
    summary,
    cite,
    facts: [...dcFacts, ...factsOf(task)],
    dcTable: dc.table,
    resultTable: results,
    dcModifiers: rowsOf(dc.others),
    checkModifiers: rowsOf(ownTerms(task.bonus)),
    opponentModifiers: rowsOf(ownTerms(task.opposed?.terms)),
    outcomes: areOutcomesTabled ? [] : outcomeRows(task),
    limits: [...new Set([...tableHints, ...limitsOf(task)])],
  };
}
