// What a task's results come to. Each is found by running the task's own outcome function.
import { check, type Result, type Task } from "@skillwright/core";
import { feetText, listOf, numeral } from "@skillwright/core/internal";
import { ANYONE, situationsOf, type Values } from "./situations.ts";
import type { Row, Table } from "./table.ts";

/** Faces with no effect of their own. They differ, so that equal totals have unequal modifiers and no reroll. */
const DICE = { die: 10, opponentDie: 9 };
const WIDEST_MARGIN = 25;
/** From the best. A margin of 0 is left out, as in a contest it is a tie, which has a rule of its own. */
const MARGINS = Array.from({ length: 2 * WIDEST_MARGIN + 1 }, (_, index) => WIDEST_MARGIN - index).filter(Boolean);
const TOTALS = [5, 10, 15, 20, 25, 30, 35, 40];

/** `checkModifier` moves the total of an ability check too, which a skill's bonus does not. */
const resultWith = (task: Task, inputs: Values, checkModifier: number): Result =>
  check(task, { ...inputs, checkModifier }, ANYONE).resolve(DICE);

/** A run of margins with one outcome, and its results in every situation. */
interface Band {
  readonly id: string;
  readonly isSuccess: boolean;
  readonly margins: number[];
  readonly results: Result[];
}

/** The best comes first. None, where the outcome turns on more than the margin. */
function bandsOf(task: Task): Band[] {
  const starts = situationsOf(task).flatMap(({ inputs, attempt }) => {
    const { margin } = attempt.resolve(DICE);
    return margin === undefined ? [] : { inputs, margin };
  });
  const bands: Band[] = [];
  for (const margin of MARGINS) {
    const results = starts.map((start) => resultWith(task, start.inputs, margin - start.margin));
    const id = results[0]?.outcome.id;
    if (id === undefined || results.some(({ outcome }) => outcome.id !== id)) return [];
    const last = bands.at(-1);
    if (last?.id === id && last.isSuccess === margin > 0) {
      last.margins.push(Math.abs(margin));
      last.results.push(...results);
    } else bands.push({ id, isSuccess: margin > 0, margins: [Math.abs(margin)], results });
  }
  return bands;
}

function marginText({ isSuccess, margins }: Band): string {
  const word = isSuccess ? "Success" : "Failure";
  const [least, most] = [Math.min(...margins), Math.max(...margins)];
  if (most === WIDEST_MARGIN) return least === 1 ? word : `${word} by ${least} or more`;
  return least === 1 ? `${word} by ${most} or less` : `${word} by ${least} to ${most}`;
}

/** The outcome's own sentence, unless that has a figure which holds only for one character or situation. */
function outcomeText({ fields, outcomes }: Task, { id, results }: Band): string {
  const texts = new Set(results.map(({ outcome }) => outcome.text));
  const figures = Object.keys(fields).filter((name) => typeof fields[name] === "number");
  const hasFigure = results.some(({ outcome }) => figures.some((name) => outcome[name] !== fields[name]));
  const [text] = texts;
  return text && texts.size === 1 && !hasFigure ? text : `${outcomes[id]}.`;
}

/** What comes of making or missing the DC. Where more than the margin decides, it lists what can happen. */
export function outcomeRows(task: Task): Row[] {
  const bands = bandsOf(task);
  if (bands.length > 1) return bands.map((band) => ({ heading: marginText(band), cells: [outcomeText(task, band)] }));
  const hasTarget = situationsOf(task).some(({ attempt }) => attempt.odds().success !== undefined);
  const labels = Object.values(task.outcomes);
  return hasTarget ? [{ heading: "Outcomes, worst first", cells: [`${labels.join(". ")}.`] }] : [];
}

/** A result's steps add up to its figure. */
function figureText({ steps }: Result): string {
  const sum = steps.reduce((total, { value }) => total + value, 0);
  return steps[0]?.unit === "ft" ? feetText(sum) : `${numeral(sum)} ${steps[0]?.unit}`;
}

/** For a task whose result is a measure, as a jump's is: what each total gives, for each kind of the task. */
export function resultTable(task: Task): Table | undefined {
  const attempt = check(task, {}, ANYONE);
  const { total: usual, margin, steps } = attempt.resolve(DICE);
  if (margin !== undefined || steps.length === 0) return undefined;
  const [name = ""] = task.main;
  const input = task.inputs[name];
  const kinds = input?.kind === "choice" ? input.rows : [{ id: undefined, label: "Gives" }];
  const figuresAt = (total: number): string[] =>
    kinds.map(({ id }) => figureText(resultWith(task, id ? { [name]: id } : {}, total - usual)));
  return {
    caption: attempt.assumptions.length > 0 ? `Assuming ${listOf(attempt.assumptions)}` : undefined,
    columns: ["Result", ...kinds.map(({ label }) => label)],
    rows: TOTALS.map((total) => ({ heading: numeral(total), cells: figuresAt(total) })),
  };
}
