// A paste's grid whose columns are in doubt, laid out as a spreadsheet's import shows it.
import type { Answer, Question } from "@skillwright/core/stat-block";
import type { Form } from "../form/form.ts";
import type { Editing } from "./editing.ts";

/** Enough to tell the columns apart, and few enough to leave the answer's effect in sight. */
const ROWS_AT_FIRST = 5;

export interface Choice {
  readonly answer: Answer;
  readonly label: string;
  readonly isChosen: boolean;
}

export interface QuestionView {
  readonly id: string;
  readonly prompt: string;
  /** What to do, or what has been done. */
  readonly advice: string;
  /** It has no answer and no likely one, so its totals are not taken yet. */
  readonly isWaiting: boolean;
  /** The heading of the rows' names. */
  readonly corner: string;
  readonly columns: readonly Choice[];
  /** The answers that are no column. */
  readonly others: readonly Choice[];
  /** A name, and then a cell for each column. */
  readonly rows: readonly (readonly string[])[];
  /** The panel that shows every row, where some are held back at first. */
  readonly allRows: { readonly panel: string; readonly count: number } | undefined;
}

/** A row of zeros, or of one figure over again, cannot tell the columns apart. The rest keep their order. */
function mostTelling(rows: Question["rows"]): Question["rows"] {
  const variety = ([, ...cells]: readonly string[]): number => new Set(cells.filter(Boolean)).size;
  const best = rows.toSorted((a, b) => variety(b) - variety(a)).slice(0, ROWS_AT_FIRST);
  return rows.filter((row) => best.includes(row));
}

function adviceOn(given: Answer | undefined, chosen: Choice | undefined, columns: number): string {
  // Some may be out of sight on a phone.
  if (!chosen) return columns > 2 ? `Tap one of the ${columns} headings.` : "Tap its heading.";
  if (given === undefined) return `This takes “${chosen.label}”. Tap another heading if that is wrong.`;
  return given === "none" ? "No total is taken from this table." : "Tap another to change your answer.";
}

function questionView(question: Question, given: Answer | undefined, form: Form): QuestionView {
  const { id, prompt, headings, rows, choices, answer } = question;
  const all = choices.map((choice) => ({ ...choice, isChosen: choice.answer === answer }));
  const columns = all.filter((choice) => typeof choice.answer === "number");
  const panel = `all rows of ${id}`;
  const isLong = rows.length > ROWS_AT_FIRST + 1;
  return {
    id,
    prompt,
    advice: adviceOn(
      given,
      all.find(({ isChosen }) => isChosen),
      columns.length,
    ),
    isWaiting: answer === undefined,
    corner: headings[0] ?? "",
    columns,
    others: all.filter((choice) => typeof choice.answer !== "number"),
    rows: isLong && !form.isOpen(panel) ? mostTelling(rows) : rows,
    allRows: isLong ? { panel, count: rows.length } : undefined,
  };
}

export const questionsOf = ({ pasted, paste }: Editing, form: Form): QuestionView[] =>
  pasted?.questions.map((question) => questionView(question, paste.answers[question.id], form)) ?? [];
