import * as v from "valibot";
import type { Format } from "../storage/format.ts";
import { fingerprint, isSame } from "../storage/ids.ts";
import type { Edit } from "../storage/store.ts";

/** A roll in the words that its widget shows. It holds no figure that the widget hides. */
export interface Told {
  readonly id: string;
  /** Empty where the roller has no name. */
  readonly who: string;
  readonly what: string;
  /** The id of the skill. */
  readonly skill: string;
  readonly text: string;
  /** A line for each sum, or for each step of a scene. */
  readonly breakdown: readonly string[];
}

export interface LogEntry extends Told {
  /** Milliseconds since 1970. */
  readonly time: number;
}

/** Every roll on the site, the latest last. */
export interface Log {
  readonly items: readonly LogEntry[];
}

export const MOST_ROLLS = 300;
const MOST_LINES = 30;

const text = v.string("text");
const isDate = (time: number): boolean => !Number.isNaN(new Date(time).getTime());

const entrySchema = v.pipe(
  v.object(
    {
      id: v.exactOptional(text),
      time: v.pipe(v.number("a time"), v.check(isDate, "a time")),
      who: text,
      what: text,
      skill: text,
      text,
      breakdown: v.array(text, "a list of texts"),
    },
    "a group in { }",
  ),
  // Version 1 has no ids.
  v.transform((entry) => ({ ...entry, id: entry.id ?? fingerprint(entry) })),
);

export const LOG_FORMAT: Format<Log> = {
  version: 2,
  empty: { items: [] },
  schema: v.object({ items: v.array(entrySchema, "a list") }),
};

/** As the log keeps it: in the reader's units, and of a bounded length. */
export function shortened(told: Told, inUnits: (text: string) => string): Told {
  const breakdown = told.breakdown.slice(0, MOST_LINES).map(inUnits);
  if (told.breakdown.length > MOST_LINES) breakdown.push(`And ${told.breakdown.length - MOST_LINES} more.`);
  return { ...told, text: inUnits(told.text), breakdown };
}

function joined({ items }: Log, entries: readonly LogEntry[]): LogEntry[] {
  const known = new Set(items.map(({ id }) => id));
  return [...items, ...entries.filter(({ id }) => !known.has(id))];
}

export const adding =
  (entries: readonly LogEntry[]): Edit<Log> =>
  (log) => ({ items: joined(log, entries).slice(-MOST_ROLLS) });

/** Earlier rolls go back among the later, by their times. */
export const restoring =
  (entries: readonly LogEntry[]): Edit<Log> =>
  (log) => ({
    items: joined(log, entries)
      .sort((a, b) => a.time - b.time)
      .slice(-MOST_ROLLS),
  });

export const removing =
  (entries: readonly LogEntry[]): Edit<Log> =>
  ({ items }) => {
    const gone = new Set(entries.map(({ id }) => id));
    return { items: items.filter(({ id }) => !gone.has(id)) };
  };

/** The rolls that the log has in other words. */
export const outdatedIn = ({ items }: Log, rolls: readonly Told[]): Told[] =>
  rolls.filter((told) => items.some((entry) => entry.id === told.id && !isSame(entry, { ...entry, ...told })));

/** A roll that was cleared from the log stays out of it. */
export const rewording =
  (rolls: readonly Told[]): Edit<Log> =>
  ({ items }) => ({ items: items.map((entry) => ({ ...entry, ...rolls.find(({ id }) => id === entry.id) })) });
