// The parts of a task that a file gives in words: its results, its time and its retry rule.

import { quote } from "../engine/input-error.ts";
import { toId } from "../engine/names.ts";
import * as time from "../engine/time.ts";
import type { MarginResult } from "../layers/layer.ts";
import type { Table } from "./format.ts";
import { emptyTable } from "./names.ts";
import { changeOnce } from "./patches.ts";
import { didYouMean } from "./phrases.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";

const ACTIONS = new Map([
  ["no", time.NO_ACTION],
  ["none", time.NO_ACTION],
  ["reaction", time.REACTION],
  ["free", time.FREE_ACTION],
  ["part-of-movement", time.PART_OF_MOVEMENT],
  ["move", time.MOVE_ACTION],
  ["standard", time.STANDARD_ACTION],
  ["full-round", time.FULL_ROUND],
]);
const UNITS = { round: time.rounds, minute: time.minutes, hour: time.hours, day: time.days, week: time.weeks };

/** Words that name no action and no fixed span are kept as they are. */
export function readTime(text: string): time.Time {
  const [, amount = "", unit] = /^(\d{1,4}|an?|one) *(round|minute|hour|day|week)s?\.?$/.exec(text.toLowerCase()) ?? [];
  if (unit) return UNITS[unit as keyof typeof UNITS](/\d/.test(amount) ? Number(amount) : 1);
  return ACTIONS.get(toId(text).replace(/^an?-|-action$/g, "")) ?? { text };
}

export const RETRIES = {
  free: time.freeRetry(),
  costly: time.costlyRetry("Yes, but failure has a cost."),
  never: time.noRetry(),
};

const RESULT_KEY = /^(?:(succe(?:ss|eds?))|fail(?:ure|s)?)(?:[ -]+by[ -](\d{1,3})(?:\+|[ -]or[ -]more)?)?$/i;

/** What a key such as "failure by 5" stands for. */
export function readResultKey(key: string): Omit<MarginResult, "text"> | undefined {
  const match = RESULT_KEY.exec(key);
  if (!match) return undefined;
  const [success, by] = [Boolean(match[1]), Number(match[2] ?? 0)];
  return { success, by, id: (success ? "success" : "failure") + (by ? `-by-${by}` : "") };
}

export function readResults(entries: Table<string>, path: Path, report: Report): MarginResult[] {
  const results = emptyTable<MarginResult>();
  for (const [key, text] of Object.entries(entries)) {
    const here = [...path, key];
    const result = readResultKey(key);
    if (result) {
      changeOnce(results, result.id, { ...result, text }, here, report);
    } else {
      const margin = /\d+/.exec(key)?.[0];
      const forms = ["success", "failure"].map((word) => (margin ? `${word} by ${margin}` : word));
      const near = /^[+\-−]?\d+$/.test(key) ? forms[Number(/^[-−]/.test(key))] : report.suggest(key, () => forms);
      const advice = 'Use "success", "failure", or either with a margin, as in "failure by 5".';
      report.add(here, `${quote(key)} does not name a result.${didYouMean(near)} ${advice}`, near);
    }
  }
  return Object.values(results);
}
