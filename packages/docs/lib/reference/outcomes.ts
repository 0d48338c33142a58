// What a task's results come to. Each is found by running the task's own outcome function.
import { check, type Result, type Task } from "@skillwright/core";
import { ANYONE, feetText, listOf, numeral, type Values } from "@skillwright/core/internal";
import { GENERAL_INPUTS, type Situation, situationsOf } from "./situations.ts";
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

/** A run of margins with one outcome. */
interface Band {
  readonly id: string;
  readonly isSuccess: boolean;
  readonly margins: number[];
}

/** None, where there is nothing to beat. */
function resultsAt(task: Task, situations: readonly Situation[], margin: number): Result[] {
  return situations.flatMap(({ inputs, attempt }) => {
    const start = attempt.resolve(DICE).margin;
    return start === undefined ? [] : resultWith(task, inputs, margin - start);
  });
}

/** The bands of the task's example, from the best. */
function bandsOf(task: Task): Band[] {
  const example = situationsOf(task, []);
  const bands: Band[] = [];
  for (const margin of MARGINS) {
    const id = resultsAt(task, example, margin)[0]?.outcome.id;
    if (id === undefined) return [];
    const last = bands.at(-1);
    if (last?.id === id && last.isSuccess === margin > 0) last.margins.push(margin);
    else bands.push({ id, isSuccess: margin > 0, margins: [margin] });
  }
  return bands;
}

/** The results at both ends of a band, which is enough to show whether it holds in other situations. */
const endsOf = (task: Task, situations: readonly Situation[], { margins }: Band): Result[] =>
  [Math.min(...margins), Math.max(...margins)].flatMap((margin) => resultsAt(task, situations, margin));

function marginText({ isSuccess, margins }: Band): string {
  const word = isSuccess ? "Success" : "Failure";
  const sizes = margins.map(Math.abs);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  if (most === WIDEST_MARGIN) return least === 1 ? word : `${word} by ${least} or more`;
  return least === 1 ? `${word} by ${most} or less` : `${word} by ${least} to ${most}`;
}

/** The outcome's own sentence, unless that holds only for one character or situation. */
function sentenceOf({ fields }: Task, results: readonly Result[]): string | undefined {
  const [text, other] = new Set(results.map(({ outcome }) => outcome.text));
  const figures = Object.keys(fields).filter((name) => typeof fields[name] === "number");
  const hasFigure = results.some(({ outcome }) => figures.some((name) => outcome[name] !== fields[name]));
  return other || hasFigure ? undefined : text;
}

/** What comes of making or missing the DC. Where more than the margin decides, the task's summary must tell. */
export function outcomeRows(task: Task): Row[] {
  const bands = bandsOf(task);
  const usual = situationsOf(task, task.main);
  const holds = (band: Band): boolean => endsOf(task, usual, band).every(({ outcome }) => outcome.id === band.id);
  if (!bands.every(holds)) return [];
  const ownInputs = Object.keys(task.inputs).filter((name) => !GENERAL_INPUTS.includes(name));
  const all = situationsOf(task, ownInputs);
  const sentences = bands.map((band) =>
    sentenceOf(
      task,
      endsOf(task, all, band).filter(({ outcome }) => outcome.id === band.id),
    ),
  );
  // A bare label, such as "Works", is worth printing only where the margin matters.
  if (bands.length <= 2 && sentences.includes(undefined)) return [];
  return bands.map((band, index) => ({
    heading: marginText(band),
    cells: [sentences[index] ?? `${task.outcomes[band.id]}.`],
  }));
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
