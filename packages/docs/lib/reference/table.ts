/** A table as a page prints it. */
export interface Table {
  readonly caption?: string | undefined;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

export interface Row {
  readonly heading: string;
  /** What limits the row, in small print. */
  readonly note?: string;
  readonly cells: readonly string[];
  /** Rows that this one only introduces, and that are printed under it. */
  readonly choices?: readonly Row[];
}

/** For a label inside a sentence. It leaves "DC" and "Hit Dice" alone. */
export const lowerFirst = (text: string): string =>
  /^\S+ [A-Z][a-z]/.test(text) ? text : text.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
