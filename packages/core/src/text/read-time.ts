import { InputError } from "../engine/input-error.ts";
import type { TimeSpan, TimeUnit } from "../engine/time.ts";
import { readNumber } from "./read-number.ts";
import { tidy } from "./tidy.ts";

const SECONDS_IN_A_ROUND = 6;
const LONGEST_TEXT = 100;

const SECONDS = /^(s|secs?|seconds?)$/;
const UNITS: readonly (readonly [names: RegExp, unit: TimeUnit])[] = [
  [/^(r|rds?|rounds?)$/, "rounds"],
  [/^(mins?|minutes?)$/, "minutes"],
  [/^(h|hrs?|hours?)$/, "hours"],
  [/^(d|days?)$/, "days"],
  [/^(w|wks?|weeks?)$/, "weeks"],
];

/** Reads a length of time in one unit: "3 weeks", "an hour", "1½ days". A bare number could be in any, and is refused. */
export function readTime(field: string, text: string): TimeSpan {
  const typed = text.length > LONGEST_TEXT ? "" : tidy(text).toLowerCase();
  const [, figure = "", name = ""] = /^(.*[^a-z])([a-z]+)\.?$/.exec(typed) ?? [];
  const amount = /^(an?|one) $/.test(figure) ? 1 : readNumber(field, figure, undefined);
  const unit = UNITS.find(([names]) => names.test(name))?.[1];
  if (unit && amount > 0) return { amount, unit };
  if (SECONDS.test(name) && amount > 0) return { amount: amount / SECONDS_IN_A_ROUND, unit: "rounds" };
  throw new InputError(field, text, 'a number of rounds, minutes, hours, days or weeks, such as "3 weeks"');
}
