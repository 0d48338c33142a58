import { InputError } from "../engine/input-error.ts";
import { own } from "../engine/names.ts";
import { tidy } from "./tidy.ts";
import { METRIC, type Units } from "./units.ts";

/** What a unit measures, such as "length", and its size among the units of that kind. */
type Measure = readonly [kind: string, size: number];

const CM = 1 / METRIC.in.factor;
const MEASURES: readonly (readonly [names: RegExp, measure: Measure])[] = [
  [/^(in|inch|inches|")$/, ["length", 1]],
  [/^(ft|foot|feet|')$/, ["length", 12]],
  [/^(yds?|yards?)$/, ["length", 36]],
  [/^(mi|miles?)$/, ["length", 12 * 5280]],
  [/^(cm|centimet(er|re)s?)$/, ["length", CM]],
  [/^(m|met(er|re)s?)$/, ["length", 100 * CM]],
  [/^(km|kilomet(er|re)s?)$/, ["length", 100_000 * CM]],
  [/^(lbs?|pounds?)$/, ["weight", 1]],
  [/^(kg|kilos?|kilograms?)$/, ["weight", 1 / METRIC.lb.factor]],
  [/^(gp|gold)$/, ["money", 1]],
  [/^sp$/, ["money", 0.1]],
  [/^cp$/, ["money", 0.01]],
  [/^(hrs?|hours?)$/, ["time", 1]],
  [/^days?$/, ["time", 24]],
  [/^weeks?$/, ["time", 7 * 24]],
  [/^rounds?$/, ["rounds", 1]],
];

/** By the size of a foot and of a metre: the unit that may follow, as in 5'10" or 1 m 80. */
const SMALLER_UNITS: ReadonlyMap<number, string> = new Map([
  [12, "in"],
  [100 * CM, "cm"],
]);

const measureOf = (name: string): Measure =>
  MEASURES.find(([names]) => names.test(name))?.[1] ?? [name.replace(/s$/, ""), 1];

export const isUnit = (name: string): boolean => MEASURES.some(([names]) => names.test(name));

const PART = String.raw`(\d+(?:[.,]\d+)?|\.\d+)?(?: ?(\d)[/⁄]([1-9]))? ?([a-z]+|'|")?\.?`;
const TYPED = new RegExp(String.raw`^([+-])? ?${PART}(?:,? ?(\d+(?:[.,]\d+)?) ?([a-z]+|")?\.?)?$`);

/**
 * Reads a number as people type it: "+7", "−2", "1,5 m", "5'10"", "4½". The result is in `unit`.
 * A bare number is in the metric counterpart when `units` is metric. Gives NaN for anything else.
 */
export function readNumber(field: string, text: string, unit: string | undefined, units?: Units): number {
  const typed = tidy(text).toLowerCase();
  if (/(^|[^\d])[1-9]\d{0,2},\d{3}(?!\d)/.test(typed)) {
    throw new InputError(field, text, "no thousands separator, as the comma could also be a decimal mark");
  }
  const [, sign, whole, top, bottom, name, rest, restName] = TYPED.exec(typed) ?? [];
  const figure = (digits = "0"): number => Number(digits.replace(",", "."));
  // "15/2" must not be read as 1 and 5/2.
  if ((!whole && !top) || (top && whole && !/\d \d[/⁄]/.test(typed))) return NaN;
  const amount = figure(whole) + (top ? Number(top) / Number(bottom) : 0);
  const [kind, size] = measureOf(unit ?? "");
  const metric = units === "metric" ? own(METRIC, unit ?? "") : undefined;
  const given = measureOf(name ?? metric?.unit ?? unit ?? "");
  let total = amount * given[1];
  if (rest) {
    const smaller = SMALLER_UNITS.get(given[1]);
    if (!name || !smaller || measureOf(restName ?? smaller)[1] !== measureOf(smaller)[1]) return NaN;
    // "1 m 8" could be 1.8 m or 1.08 m.
    if (smaller === "cm" && !restName && rest.length !== 2) return NaN;
    total += figure(rest) * measureOf(smaller)[1];
  }
  if (given[0] !== kind) return NaN;
  const signedTotal = sign === "-" ? -total : total;
  return Number((signedTotal / size).toPrecision(12));
}
