// Finds a table's columns of DCs, and the plain numbers in them.
import type { SkillNames } from "./skill-names.ts";
import { type Cell, type GridRow, tableGrid } from "./table-grid.ts";
import { isAboutOtherNumber, wordsOf } from "./titles.ts";

/** Rows of figures under one header. A table may have several. */
export interface Block {
  readonly header: GridRow[];
  readonly rows: GridRow[];
  /** The caption, and any row that is one cell across the whole table, nearest first. */
  readonly titles: readonly string[];
}

export interface DcCell {
  readonly cell: Cell;
  readonly row: GridRow;
  readonly dc: number;
}

const DC = /\b(DCs?|difficulty class)\b/i;
/** All that a heading of DCs may say besides a skill's name. "Break DC" says more. */
const FILLER = /\b(DCs?|difficulty class|base|typical|minimum|required|skill|check|task|to|for|or|achieve|succeed)\b/gi;

const cellsOf = (row: GridRow): Cell[] => [...new Set(row)].filter((cell) => cell !== undefined);

/** A cell that holds one whole number and nothing more. */
const figureIn = (cell: Cell): string | undefined =>
  /^(?:DC )?([-+]?1?\d?\d)$/.exec(wordsOf(cell).replace(/^[–−]/, "-"))?.[1];

function isDcHeading(title: string, { pattern }: SkillNames): boolean {
  // "New attitude (DC to achieve)"
  const words = /\((DC to [^)]*)\)/i.exec(title)?.[1] ?? title;
  const skill = new RegExp(String.raw`\b(${pattern})\b( ?\([^)]*\))?`, "gi");
  return DC.test(words) && !/[\p{L}\d+]/u.test(words.replace(skill, "").replace(FILLER, ""));
}

/** Old pages make their headers of `td`, so the words have to tell. */
function isHeaderRow(row: GridRow, headerAbove: GridRow | undefined, names: SkillNames): boolean {
  const cells = cellsOf(row);
  if (cells.every((cell) => cell.matches("th, thead > * > td"))) return true;
  if (cells.some(figureIn)) return false;
  const dividesHeading = cellsOf(headerAbove ?? []).some((cell) => cell.colSpan > 1 && DC.test(wordsOf(cell)));
  const headsFigures = (title: string): boolean => isDcHeading(title, names) || /^(\w+ )?(DC|modifiers?)$/i.test(title);
  return dividesHeading || cells.map(wordsOf).some(headsFigures);
}

export function blocksOf(table: HTMLTableElement, names: SkillNames): Block[] {
  const caption = table.caption ? [wordsOf(table.caption)] : [];
  const grid = tableGrid(table);
  let block: Block = { header: [], rows: [], titles: caption };
  const blocks = [block];
  const begin = (header: GridRow[], titles: readonly string[]): void => {
    block = { header, rows: [], titles };
    blocks.push(block);
  };
  let tableTitles = caption;
  for (const row of grid) {
    const [first, ...others] = cellsOf(row);
    if (!first) continue;
    const hasRows = block.rows.length > 0;
    if (others.length === 0 && first.colSpan > 1) {
      const titles = [wordsOf(first), ...tableTitles];
      if (row === grid[0]) tableTitles = titles;
      begin([...block.header], titles);
    } else if (!isHeaderRow(row, hasRows ? undefined : block.header.at(-1), names)) block.rows.push(row);
    else if (hasRows || blocks.at(-2)?.header.length) begin([row], block.titles);
    else block.header.push(row);
  }
  return blocks;
}

export const headingsOf = ({ header }: Block, column: number): string[] =>
  cellsOf(header.map((row) => row[column])).map(wordsOf);

/** Some tables list modifiers under their DCs. Only a minus at the head of a column with no plus is a DC's own. */
function plainDcs(figures: readonly (DcCell & { readonly sign: string })[]): DcCell[] {
  const firstPositive = figures.findIndex(({ sign, dc }) => !sign && dc > 0);
  if (firstPositive < 0) return [];
  const hasPlus = figures.some(({ sign }) => sign === "+");
  return figures.filter(({ sign }, index) => !sign || (!hasPlus && index < firstPositive));
}

/** None unless the column is one of a skill's DCs. */
export function dcCells(block: Block, column: number, names: SkillNames): DcCell[] {
  const headings = headingsOf(block, column);
  if (!headings.some((title) => isDcHeading(title, names)) || headings.some(isAboutOtherNumber)) return [];
  const figures = block.rows.flatMap((row, index) => {
    const cell = row[column];
    // A cell that spans rows counts once.
    const figure = cell?.colSpan === 1 && cell !== block.rows[index - 1]?.[column] && figureIn(cell);
    return figure ? { cell, row, dc: Number(figure), sign: figure.replace(/\d+/, "") } : [];
  });
  return plainDcs(figures);
}
