import { InputError } from "./input-error.ts";
import { unknownKey } from "./unknown-name.ts";
import { numeral } from "./wording.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly fractions?: boolean | undefined;
}

export const describeRange = ({ min, max, fractions }: Range): string =>
  `a ${fractions ? "" : "whole "}number from ${numeral(min)} to ${numeral(max)}`;

export const fitsRange = (value: unknown, { min, max, fractions }: Range): value is number =>
  typeof value === "number" && value >= min && value <= max && (fractions || Number.isInteger(value));

export const isPlainObject = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object Object]";

export function requireNumber(field: string, value: unknown, range: Range): number {
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  if (fitsRange(value, range)) return value + 0;
  throw new InputError(field, value, describeRange(range));
}

export function requireType<T extends string | boolean>(field: string, value: unknown, sample: T): T {
  if (typeof value === typeof sample) return value as T;
  throw new InputError(field, value, typeof sample === "string" ? "text" : "true or false");
}

/** The defined entries of a plain object. With `keys`, any other key is an error. */
export function requireEntries(field: string, value: unknown, keys?: readonly string[]): [string, unknown][] {
  if (!isPlainObject(value)) throw new InputError(field, value, "a plain object");
  const entries: [string, unknown][] = [];
  for (const key of Object.keys(value as object)) {
    const entry = (value as Record<string, unknown>)[key];
    if (keys && !keys.includes(key)) throw unknownKey(field, key, entry, keys);
    if (entry !== undefined) entries.push([key, entry]);
  }
  return entries;
}
