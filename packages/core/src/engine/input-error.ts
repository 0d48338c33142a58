import { nearestName } from "./names.ts";
import { listOf, numeral } from "./wording.ts";

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 24;

function quote(value: unknown): string {
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  const text = String(value);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return typeof value === "string" ? `"${short}"` : short;
}

/** The one error that bad input throws. An action that a rule forbids is `blocked` instead. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** Where the value was given, such as "kind" or "abilities.str". */
  readonly field: string;
  readonly value: unknown;
  /** What would be accepted, in words. */
  readonly allowed: string;
  /** The valid name nearest to a misspelt one. */
  readonly suggestion: string | undefined;

  constructor(field: string, value: unknown, allowed: string, suggestion?: string) {
    const hint = suggestion ? ` Did you mean "${suggestion}"?` : "";
    super(`${field} cannot be ${quote(value)}.${hint} Use ${allowed}.`);
    this.field = field;
    this.value = value;
    this.allowed = allowed;
    this.suggestion = suggestion;
  }
}

/** The error for a name that is not among `known`. */
export function unknownName(field: string, value: unknown, known: readonly string[]): InputError {
  const tooMany = known.length > LONGEST_LIST;
  const allowed = tooMany ? `one of the ${known.length} known names` : listOf(known, "disjunction");
  const suggestion = typeof value === "string" ? nearestName(value, known, tooMany) : undefined;
  return new InputError(field, value, allowed, suggestion);
}

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly fractions?: boolean | undefined;
}

export const describeRange = ({ min, max, fractions }: Range): string =>
  `a ${fractions ? "" : "whole "}number from ${numeral(min)} to ${numeral(max)}`;

export function requireNumber(field: string, value: unknown, range: Range): number {
  const fits = typeof value === "number" && value >= range.min && value <= range.max;
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  if (fits && (range.fractions || Number.isInteger(value))) return value + 0;
  throw new InputError(field, value, describeRange(range));
}

export function requireType<T extends string | boolean>(field: string, value: unknown, sample: T): T {
  if (typeof value === typeof sample) return value as T;
  throw new InputError(field, value, typeof sample === "string" ? "text" : "true or false");
}

/** The defined entries of a plain object. With `keys`, any other key is an error. */
export function requireEntries(field: string, value: unknown, keys?: readonly string[]): [string, unknown][] {
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    throw new InputError(field, value, "a plain object");
  }
  const entries = Object.entries(value as object);
  for (const [key] of entries) {
    if (keys && !keys.includes(key)) {
      const { allowed, suggestion } = unknownName(key, key, keys);
      const error = new InputError(key, (value as Record<string, unknown>)[key], allowed, suggestion);
      const hint = suggestion ? ` Did you mean "${suggestion}"?` : "";
      error.message = `${quote(key)} is not known in ${field}.${hint} Use ${allowed}.`;
      throw error;
    }
  }
  return entries.filter(([, entry]) => entry !== undefined);
}
