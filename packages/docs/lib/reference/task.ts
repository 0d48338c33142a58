// One task's entry on its skill's page.
import { check, type Task } from "@skillwright/core";
import { listOf, skillName, type Term } from "@skillwright/core/internal";
import { printedDc } from "./dcs.ts";
import { modifierRows } from "./modifiers.ts";
import { outcomeRows, resultTable } from "./outcomes.ts";
import { ANYONE, situationsOf } from "./situations.ts";
import { lowerFirst, type Row, type Table } from "./table.ts";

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

/** Every task takes these, so the page of general rules tells of them once. */
const GENERAL_INPUTS = ["situationalModifier", "checkModifier", "conditions", "helpers", "opponentBonus"];

const ownTerms = (terms: readonly Term[] = []): Term[] =>
  terms.filter(({ input = "" }) => !GENERAL_INPUTS.includes(input));

/** Each time that the situation can lead to. */
function timeText(task: Task): string {
  const attempts = [check(task, {}, ANYONE), ...situationsOf(task).map(({ attempt }) => attempt)];
  const [usual, ...others] = new Set(attempts.map(({ time }) => time.text));
  if (others.length === 0) return `${usual}.`;
  return `${listOf([`${usual}`, ...others.map(lowerFirst)], "disjunction")}, by the situation.`;
}

function factsOf(task: Task, dc: string | undefined): Row[] {
  const { retry, secret } = check(task, {}, ANYONE);
  const { opposed, skill } = task;
  const facts = {
    DC: dc && `${dc}.`,
    Against: opposed && `${opposed.who}'s ${skillName(skill.rules, opposed.skill)}.`,
    Time: timeText(task),
    "Try again": retry.text,
    Secret: secret && "The DM rolls out of the player's sight.",
  };
  return Object.entries(facts).flatMap(([heading, text]) => (text ? { heading, cells: [text] } : []));
}

/** A reason that is worked out speaks of one character, and so does a note that holds only at times. */
function limitsOf({ needs, blocked, noTake10, notes }: Task): string[] {
  const rules = [...needs, ...blocked, ...noTake10, ...notes.filter(({ when }) => !when)];
  return [...new Set(rules.flatMap(({ reason }) => (typeof reason === "string" ? reason : [])))];
}

export function describeTask(task: Task): TaskEntry {
  const { id, name, summary, cite, inputs, skill } = task;
  const rowsOf = (terms: readonly Term[]): Row[] => terms.flatMap((term) => modifierRows(term, inputs, skill.rules));
  const dc = printedDc({ ...task, dc: ownTerms(task.dc) });
  const results = resultTable(task);
  const areOutcomesTabled = results || (task.tiers && dc.table);
  return {
    id,
    name,
    summary,
    cite,
    facts: factsOf(task, dc.sum),
    dcTable: dc.table,
    resultTable: results,
    dcModifiers: rowsOf(dc.others),
    checkModifiers: rowsOf(ownTerms(task.bonus)),
    opponentModifiers: rowsOf(ownTerms(task.opposed?.terms)),
    outcomes: areOutcomesTabled ? [] : outcomeRows(task),
    limits: limitsOf(task),
  };
}
