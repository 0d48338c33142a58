// A page as the finder reads it, and what it finds there. Both are plain values.

/** A paragraph, a list's item or the like, up to any line break. Its spaces are single, and a footnote's mark is "*". */
export interface Line {
  readonly is: "line";
  readonly text: string;
  /** Set on a heading, from 1 to 6. */
  readonly level?: number | undefined;
  /** All of it is bold, as old pages set their headings. */
  readonly isBold?: boolean | undefined;
}

export interface Cell {
  readonly lines: readonly Line[];
  readonly isHeader: boolean;
}

/** A row's cells by column. A cell that spans several columns or rows stands in each of them. */
export type Row = readonly (Cell | undefined)[];

export interface Table {
  readonly is: "table";
  readonly caption: readonly Line[];
  readonly rows: readonly Row[];
  /** The skills that the page's author gave it, outside its text. */
  readonly skills?: readonly string[] | undefined;
}

/** A part of the page whose headings do not reach past its end. */
export interface Section {
  readonly is: "section";
  readonly passages: readonly Passage[];
}

export type Passage = Line | Table | Section;

export interface Span {
  readonly line: Line;
  readonly start: number;
  readonly end: number;
}

/** What is rolled. */
export interface Check {
  /** By name, with any specialty. Several are a choice, and none means that the words leave it in doubt. */
  readonly skills: readonly string[];
  /** The verb of the task, where the words make it certain. */
  readonly task?: string | undefined;
}

export const IN_DOUBT: Check = { skills: [] };

export interface Link extends Span, Check {
  readonly kind: "phrases" | "tables" | "headings" | "creatures";
  /** A number, or a formula in the author's words. */
  readonly dc?: string;
  /** The other side of a contest, which has no DC. */
  readonly against?: { readonly skill: string; readonly bonus: number | undefined; readonly words: string };
  /** A creature's total. */
  readonly bonus?: number;
  /** The creature's. */
  readonly name?: string | undefined;
}

export interface Step {
  readonly link: Link;
  /** What a roll that reaches it reveals. */
  readonly results: readonly Span[];
}

/** Several DCs of one check, which one roll serves. */
export type Ladder = readonly Step[];

export interface Found {
  readonly links: readonly Link[];
  readonly ladders?: readonly Ladder[];
}

export const wholeOf = (line: Line): Span => ({ line, start: 0, end: line.text.length });

export const cellsOf = (row: Row): Cell[] => [...new Set(row)].filter((cell) => cell !== undefined);

/** The text of some lines as one, without its footnote marks. */
export const wordsOf = (lines: readonly Line[]): string =>
  lines
    .map(({ text }) => text)
    .join(" ")
    .replace(/[\s*†‡¹²³\u200b]+/g, " ")
    .trim();
