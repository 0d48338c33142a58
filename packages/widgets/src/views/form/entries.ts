import { InputError, type Units } from "@skillwright/core";
import { toKebabCase } from "@skillwright/core/internal";

/** One value of a form, by who gave it. */
export interface Entry {
  readonly origin: "page" | "reader" | "example";
  /** A string is text still to be read, as an attribute is. Anything else is already the core's value. */
  readonly value: unknown;
  /** The units that the form showed when the reader typed it. */
  readonly units?: Units;
  /** HTML or a framework has an attribute of this name, so it is no mistake where the widget has none. */
  readonly isForeign?: boolean;
}

export type Entries = ReadonlyMap<string, Entry>;

/** Values by name. Undefined empties a field. */
export type Changes = Readonly<Record<string, unknown>>;

/** A message by the name of the entry at fault. */
export type Errors = Map<string, string>;

export const isBlank = (entry: Entry | undefined): boolean => String(entry?.value ?? "").trim() === "";

export const textOf = (entry: Entry | undefined): string => String(entry?.value ?? "");

const OFF = ["false", "no", "off", "0"];

/** A switch is on when its attribute is there, unless that says no. */
export const isOn = (entry: Entry | undefined): boolean =>
  entry?.value !== undefined && !OFF.includes(textOf(entry).trim().toLowerCase());

/** Whether an entry is one of these, or a part of one, as "ranks.jump" is of "ranks". */
export const isUnder = (names: readonly string[], entryName: string): boolean =>
  names.some((name) => entryName === name || entryName.startsWith(`${name}.`));

export const exampleEntries = (values: object): [string, Entry][] =>
  Object.entries(values).map(([name, value]) => [name, { origin: "example", value }]);

/** Speaks to the reader about what they typed, and to the page's author in the attribute's own name. */
function explainError(error: InputError, entry?: Entry): string {
  if (entry?.origin !== "reader") return error.message.replace(error.field, toKebabCase(error.field));
  const hint = error.suggestion ? `Did you mean "${error.suggestion}"? ` : "";
  return `${hint}Use ${error.allowed}.`;
}

/** Gives what `read` does, or notes why it cannot: under `name`, or else at the field that the core blames. */
export function noteError<T>(entries: Entries, errors: Errors, name: string | undefined, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const field = name ?? error.field;
    errors.set(field, explainError(error, entries.get(field)));
    return undefined;
  }
}
