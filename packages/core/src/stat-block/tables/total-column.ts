// Which column of a table is the total: the one that a heading or the sums show, or else the one that the reader picks.
import { ask, type Reading } from "../reading.ts";
import { addsUp, chooseTotal, type Figures, ONLY_RANKS, sumOf, takenAs } from "../skills/terms.ts";
import type { Answer, Question } from "../stat-block.ts";
import type { Header } from "./headings.ts";
import { type Figure, type Line, nameColumn } from "./lines.ts";

/** The sums settle it where so many of the rows add up. Each of the others gets a warning. */
const ENOUGH_ROWS = 3 / 4;
const MOST_COLUMNS = 20;

const ADD_THEM_UP = { answer: "sum", label: "Add them up" } as const;
const NO_COLUMN = { answer: "none", label: "None of them" } as const;

const totalsIn = ({ figures }: Line): Figure[] => figures.filter(({ role }) => role === "total");

/** Whether a line has figures that may hold a total, and nothing in it or above it says which. */
function isOpen(line: Line, header: Header): boolean {
  const totals = totalsIn(line);
  if (totals.length > 0) return new Set(totals.map(({ value }) => value)).size > 1;
  const hasEmptyTotal = line.isPlaced && header.some(({ column }) => column === "total");
  return !hasEmptyTotal && line.figures.some(({ role }) => role !== "ranks" && role !== "extra");
}

/** A line's figure in one of the table's columns. A short row's only figure is both its first and its last. */
function figureAt(line: Line, place: number, places: readonly number[]): Figure | undefined {
  if (!line.isPlaced && place === places.at(-1)) return line.figures.at(-1);
  return line.figures.find((figure) => figure.place === place);
}

/** The only column of figures, or the one that the others add up to. */
function provenPlace(lines: readonly Line[], places: readonly number[]): number | undefined {
  const [only] = places;
  if (places.length === 1) return lines.every(({ figures }) => !figures[0]?.role) ? only : undefined;
  const telling = lines.filter(({ figures }) => figures.some(({ value }) => value !== 0));
  const hasAbility = lines.some(({ figures }) => figures.some(({ role }) => role === "ability"));
  if (telling.filter(({ figures }) => figures.length > 2).length < (hasAbility ? 1 : 2)) return undefined;
  const [best, second] = places
    .map((place) => {
      const totals = telling.flatMap((line) => {
        const figure = figureAt(line, place, places);
        return figure && !figure.role && (line.figures.length === 1 || addsUp(figure, line.figures))
          ? [figure.value]
          : [];
      });
      return { place, totals };
    })
    .sort((a, b) => b.totals.length - a.totals.length);
  if (!best || best.totals.length < ENOUGH_ROWS * telling.length) return undefined;
  const isTied = best.totals.length === second?.totals.length;
  // One figure all the way down, such as the most ranks allowed, may be their sum by chance.
  const isChance = !hasAbility && new Set(best.totals).size === 1;
  return isTied || isChance ? undefined : best.place;
}

function questionOf(lines: readonly Line[], places: readonly number[], header: Header, reading: Reading): Question {
  const count = reading.questions.filter(({ id }) => id !== "creature").length;
  const headings = [0, ...places].map((place) => header[place + nameColumn(header)]?.text ?? "");
  const columns = places.map((_, index) => ({
    answer: index + 1,
    label: headings[index + 1] || `Column ${index + 1}`,
  }));
  // "Hide 4 Dex 7" reads as ranks, what is added to them, and what that makes.
  const readsAsSum = lines.every(
    ({ isAroundKey, figures: [left, right] }) =>
      isAroundKey && !left?.isSigned && Number(right?.value) >= Number(left?.value),
  );
  return {
    id: count === 0 ? "total" : `total-${count + 1}`,
    prompt: "Which column is the total?",
    headings,
    rows: lines.map((line) => [line.name, ...places.map((place) => figureAt(line, place, places)?.text ?? "")]),
    choices: [...columns, ...(places.length > 1 ? [ADD_THEM_UP] : []), NO_COLUMN],
    ...(readsAsSum && { answer: places.length }),
  };
}

function warningOf({ rows, answer }: Question): string {
  const names = rows.map(([name]) => name).join(", ");
  const outcome = answer === undefined ? "none was read" : "the last was taken";
  return `It is not clear which column is the total, so ${outcome} for ${names}.`;
}

/** A line's total and ranks, with the total in one column. */
function figuresAt(line: Line, place: number, places: readonly number[], isProven: boolean): Figures {
  const total = figureAt(line, place, places);
  const others = line.figures.filter((figure) => figure !== total);
  const ranks = others.find(({ role }) => role === "ranks")?.value;
  if (!total) return { ranks, doubt: ONLY_RANKS };
  const isSure = isProven
    ? line.figures.length === 1 || addsUp(total, line.figures)
    : line.isPlaced || place === places[0] || place === places.at(-1);
  const doubt = isProven
    ? `${takenAs(total.value)}, though its parts add up to ${sumOf(others)}`
    : takenAs(total.value);
  return { ranks, total: Math.floor(total.value), doubt: isSure ? undefined : doubt };
}

function answered(line: Line, answer: Answer | undefined, places: readonly number[]): Figures {
  const ranks = line.figures.find(({ role }) => role === "ranks")?.value;
  if (typeof answer === "number") return figuresAt(line, places[answer - 1] ?? 0, places, false);
  if (answer !== "sum") return { ranks };
  // A sheet may write a penalty without its minus.
  const parts = line.figures.map((each) => (each.role === "penalty" ? { value: -Math.abs(each.value) } : each));
  return { ranks, total: sumOf(parts) + 0 };
}

/** The total and the ranks of each line. Those of a line that waits for an answer have no total. */
export function figuresOfLines(lines: readonly Line[], header: Header, reading: Reading): Map<Line, Figures> {
  const open = lines.filter((line) => isOpen(line, header));
  const found = new Set(
    open.flatMap(({ figures }) =>
      figures.flatMap(({ place, text }) => (/\d/.test(text) && !Number.isNaN(place) ? place : [])),
    ),
  );
  const places = [...found].sort((a, b) => a - b).slice(0, MOST_COLUMNS);
  const figures = new Map(lines.map((line) => [line, chooseTotal(line.figures)]));
  if (places.length === 0) return figures;
  const proven = provenPlace(open, places);
  const question = proven === undefined && questionOf(open, places, header, reading);
  const answer = question ? ask(reading, question, warningOf(question)) : undefined;
  for (const line of open) {
    figures.set(line, proven === undefined ? answered(line, answer, places) : figuresAt(line, proven, places, true));
  }
  return figures;
}
