// Finds a table's columns of DCs, and the figures in them.
import { areInOrder, BAND, type Band, bandOf, climbsAsDcs, isFormula } from "./figures.ts";
import { type Cell, cellsOf, type Row, type Span, type Table, wordsOf } from "./page.ts";
import { isAboutOtherNumber } from "./titles.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { DICE, pattern } from "./words.ts";

/** Rows of figures under one header. A table may have several. */
export interface Block {
  readonly header: Row[];
  readonly rows: Row[];
  /** The caption, and any row that is one cell across the whole table, nearest first. */
  readonly titles: readonly string[];
}

export interface DcCell {
  readonly row: Row;
  readonly span: Span;
  readonly dc: string;
  /** Undefined for a formula. */
  readonly band: Band | undefined;
  readonly form: "number" | "signed" | "band" | "formula";
}

const DC = /\b(DCs?|difficulty class)\b/i;
/** All that a heading of DCs may say besides a skill's name. "DC to resist" says more. */
const FILLER =
  /\b(DCs?|difficulty class|base|typical|minimum|required|skill|check|task|result|total|to|for|or|achieve|succeed|break|burst|lift|lore)\b|\((stuck|locked|barred)\)|@~+/gi;
const LONGEST_HEADING = 100;
const NUMBER = /^[-+–−]?1?\d?\d$/;
const WHOLE_BAND = pattern(`^${BAND}$`);

export const textOf = (cell: Cell): string => wordsOf(cell.lines);

export const isWide = (cell: Cell, row: Row): boolean => row.indexOf(cell) !== row.lastIndexOf(cell);

/** "DC" and "Climb DC" head DCs. "Check result" heads them too, if its figures climb as a ladder's do. */
function kindOfHeading(title: string, read: Vocabulary): "dcs" | "results" | undefined {
  if (title.length > LONGEST_HEADING) return undefined;
  // "New attitude (DC to achieve)"
  const words = /\((DC to [^)]*)\)/i.exec(title)?.[1] ?? title;
  const kind = DC.test(words) ? "dcs" : /\b(check|result)\b/i.test(words) ? "results" : undefined;
  return kind && !/[\p{L}\d+]/u.test(read(words).shape.replace(FILLER, "")) ? kind : undefined;
}

/** Old pages make their headers of `td`, so the words have to tell. */
function isHeaderRow(row: Row, headerAbove: Row | undefined, read: Vocabulary): boolean {
  const cells = cellsOf(row);
  if (cells.every(({ isHeader }) => isHeader)) return true;
  const texts = cells.map(textOf);
  if (texts.some((text) => /^(DC )?[-+–−]?\d/.test(text))) return false;
  const dividesHeading = cellsOf(headerAbove ?? []).some(
    (cell) => isWide(cell, headerAbove ?? []) && DC.test(textOf(cell)),
  );
  const headsFigures = (title: string): boolean =>
    kindOfHeading(title, read) === "dcs" || /^((\w+ )?(DC|modifiers?)|(check )?result)$/i.test(title);
  return dividesHeading || texts.some(headsFigures);
}

export function blocksOf({ caption, rows }: Table, read: Vocabulary): Block[] {
  let tableTitles = caption.length > 0 ? [wordsOf(caption)] : [];
  let block: Block = { header: [], rows: [], titles: tableTitles };
  const blocks = [block];
  const begin = (header: Row[], titles: readonly string[]): void => {
    block = { header, rows: [], titles };
    blocks.push(block);
  };
  for (const row of rows) {
    const [first, ...others] = cellsOf(row);
    if (!first) continue;
    const hasRows = block.rows.length > 0;
    if (others.length === 0 && isWide(first, row)) {
      const titles = [textOf(first), ...tableTitles];
      if (row === rows[0]) tableTitles = titles;
      begin([...block.header], titles);
    } else if (!isHeaderRow(row, hasRows ? undefined : block.header.at(-1), read)) block.rows.push(row);
    else if (hasRows || blocks.at(-2)?.header.length) begin([row], block.titles);
    else block.header.push(row);
  }
  return blocks;
}

export const headingsOf = ({ header }: Block, column: number): string[] =>
  cellsOf(header.map((row) => row[column])).map(textOf);

/** The cell's figure, without a "DC" before it or a footnote's mark after. */
function figureIn({ lines: [line, another] }: Cell, row: Row, read: Vocabulary): DcCell | [] {
  if (!line || another) return [];
  const [, label = "", written = ""] = /^(DC ?)?(.*?)[\s*†‡¹²³]*$/.exec(line.text) ?? [];
  const { text } = read(written);
  const place = { row, span: { line, start: label.length, end: label.length + written.length } };
  if (NUMBER.test(text)) {
    const dc = Number(text);
    return { ...place, dc: String(dc), band: { low: dc, high: dc }, form: /^\d/.test(text) ? "number" : "signed" };
  }
  const groups = WHOLE_BAND.exec(text)?.groups;
  if (groups) return { ...place, dc: String(Number(groups.low)), band: bandOf(groups), form: "band" };
  return isFormula(text) ? { ...place, dc: written, band: undefined, form: "formula" } : [];
}

/** Some tables list modifiers under their DCs. Only a minus at the head of a column with no plus is a DC's own. */
function withoutModifiers(figures: readonly DcCell[]): DcCell[] {
  const firstDc = figures.findIndex(({ form, dc }) => form !== "signed" && dc !== "0");
  if (firstDc < 0) return [];
  const hasPlus = figures.some(({ form, dc }) => form === "signed" && !dc.startsWith("-"));
  return figures.filter(({ form }, index) => form !== "signed" || (!hasPlus && index < firstDc));
}

/** The bands of some figures, if every one has one. */
export function bandsOf(figures: readonly DcCell[]): Band[] {
  const bands = figures.flatMap(({ band }) => band ?? []);
  return bands.length === figures.length ? bands : [];
}

/** None unless the column is one of DCs. "15-20" is a DC only among bands that climb, where it means "from 15". */
export function dcCells(block: Block, column: number, read: Vocabulary): DcCell[] {
  const headings = headingsOf(block, column);
  const kinds = headings.map((title) => kindOfHeading(title, read));
  if (!kinds.some(Boolean) || headings.some(isAboutOtherNumber)) return [];
  const figures = block.rows.flatMap((row, index) => {
    const cell = row[column];
    // A cell that spans rows counts once.
    return cell && !isWide(cell, row) && cell !== block.rows[index - 1]?.[column] ? figureIn(cell, row, read) : [];
  });
  const dcs = withoutModifiers(figures);
  const bands = bandsOf(dcs);
  if (!kinds.includes("dcs")) return climbsAsDcs(bands) && !block.titles.some((title) => DICE.test(title)) ? dcs : [];
  return areInOrder(bands) ? dcs : dcs.filter(({ form }) => form !== "band");
}
