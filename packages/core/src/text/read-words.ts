import { InputError } from "../engine/input-error.ts";
import type { Row } from "../engine/inputs.ts";
import { toId } from "../engine/names.ts";
import { splitOutside } from "../reading/brackets.ts";
import { tidy } from "./tidy.ts";

const LONGEST_LIST = 2000;

export const readId = (text: string): string => toId(tidy(text));

export function readFlag(field: string, text: string): boolean {
  const word = readId(text);
  if (["true", "yes", "y", "on", "1"].includes(word) || word.replaceAll("-", "") === field.toLowerCase()) return true;
  if (["false", "no", "n", "off", "0"].includes(word) && !text.includes("-")) return false;
  throw new InputError(field, text, "true or false");
}

/** The row that a text names, by its id or its label in any case. */
export function findRow(text: string, rows: readonly Row[]): Row | undefined {
  const id = readId(text);
  return rows.find((row) => row.id === id) ?? rows.find((row) => toId(row.label) === id);
}

/** A list on one line, with a semicolon for each line's end. */
export function tidyList(field: string, text: string): string {
  if (text.length > LONGEST_LIST) throw new InputError(field, text, `at most ${LONGEST_LIST} characters`);
  return tidy(text.replaceAll("\n", ";"));
}

/** Splits at commas, semicolons and line ends that are outside brackets. */
export const itemsOf = (field: string, text: string): string[] =>
  splitOutside(tidyList(field, text), /[,;]/g).flatMap(([item]) => item.trim().replace(/\.$/, "") || []);
