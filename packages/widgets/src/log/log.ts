import { isText, StoredList } from "../storage/stored-list.ts";

/** A roll in the words that its widget showed. It holds no figure that the widget hid. */
export interface LogEntry {
  /** Milliseconds since 1970. */
  readonly time: number;
  /** Empty where the roller has no name. */
  readonly who: string;
  readonly what: string;
  /** The id of the skill. */
  readonly skill: string;
  readonly text: string;
  /** A line for each sum, or for each step of a scene. */
  readonly breakdown: readonly string[];
}

export type Told = Omit<LogEntry, "time">;

export const MOST_ROLLS = 300;
const MOST_LINES = 30;

/** Every roll on the site, the latest last. */
export const rollLog: StoredList<LogEntry> = new StoredList<LogEntry>(
  "skill-log",
  ({ time, who, what, skill, text, breakdown }) =>
    !Number.isNaN(new Date(time ?? Number.NaN).getTime()) &&
    Array.isArray(breakdown) &&
    [who, what, skill, text, ...breakdown].every(isText),
);

export function logRoll(told: Told, inUnits: (text: string) => string): void {
  const breakdown = told.breakdown.slice(0, MOST_LINES).map(inUnits);
  if (told.breakdown.length > MOST_LINES) breakdown.push(`And ${told.breakdown.length - MOST_LINES} more.`);
  const entry = { time: Date.now(), ...told, text: inUnits(told.text), breakdown };
  rollLog.change((entries) => [...entries, entry].slice(-MOST_ROLLS));
}
