import { count } from "./wording.ts";

/** How long one try takes. */
export interface Time {
  readonly text: string;
  /** In 6-second rounds. Omitted where the rules give no fixed time. */
  readonly rounds?: number;
  /** @internal The fewest rounds, for a long task that has no fixed time. A briefer spell is no help with it. */
  readonly atLeast?: number;
}

/** Whether a failed check may be tried again, and at what cost. */
export interface Retry {
  /** Only a `free` retry, where failure costs nothing but time, allows taking 20. */
  readonly kind: "free" | "costly" | "never";
  readonly text: string;
  /** How long another try takes, where that differs from the first. */
  readonly rounds?: number;
}

const MINUTE = 10;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The largest unit comes first. */
export const ROUNDS_IN = { weeks: 7 * DAY, days: DAY, hours: HOUR, minutes: MINUTE, rounds: 1 } as const;
export type TimeUnit = keyof typeof ROUNDS_IN;
export const TIME_UNITS = Object.keys(ROUNDS_IN) as readonly TimeUnit[];

/** A length of time as someone gave it. */
export interface TimeSpan {
  readonly amount: number;
  readonly unit: TimeUnit;
}

export const spanText = ({ amount, unit }: TimeSpan): string => count(amount, unit.slice(0, -1));

/** A number of rounds in the largest unit that it fills and the next below, rounded down: "2 weeks 3 days". */
export function timeText(total: number, largest: TimeUnit = "weeks"): string {
  const units = TIME_UNITS.slice(TIME_UNITS.indexOf(largest));
  const [unit = "rounds", smaller] = units.filter((each) => total >= ROUNDS_IN[each]);
  const whole = spanText({ amount: Math.floor(total / ROUNDS_IN[unit]), unit });
  const rest = smaller ? Math.floor((total % ROUNDS_IN[unit]) / ROUNDS_IN[smaller]) : 0;
  return smaller && rest ? `${whole} ${spanText({ amount: rest, unit: smaller })}` : whole;
}

export const NO_ACTION: Time = { text: "No action", rounds: 0 };
export const REACTION: Time = { text: "An instant reaction", rounds: 0 };
export const FREE_ACTION: Time = { text: "A free action", rounds: 0 };
export const PART_OF_MOVEMENT: Time = { text: "Part of movement", rounds: 0.5 };
export const MOVE_ACTION: Time = { text: "A move action", rounds: 0.5 };
export const STANDARD_ACTION: Time = { text: "A standard action", rounds: 1 };
export const FULL_ROUND: Time = { text: "A full-round action", rounds: 1 };
export const DM_SETS_TIME: Time = { text: "As long as the DM decides" };

export const rounds = (amount: number): Time => ({ text: count(amount, "round"), rounds: amount });
export const minutes = (amount: number): Time => ({ text: count(amount, "minute"), rounds: amount * MINUTE });
export const hours = (amount: number): Time => ({ text: count(amount, "hour"), rounds: amount * HOUR });
export const days = (amount: number): Time => ({ text: count(amount, "day"), rounds: amount * DAY });
export const weeks = (amount: number): Time => ({ text: count(amount, "week"), rounds: amount * ROUNDS_IN.weeks });

/** A long time that the rules give only in words. */
export const lengthy = (text: string, { rounds: atLeast }: Time): Time => ({ text, atLeast });

/** A number of rounds in the largest unit that suits it. */
export function duration(total: number): Time {
  if (total >= 2 * DAY) return days(total / DAY);
  if (total >= 2 * HOUR) return hours(total / HOUR);
  return total >= MINUTE ? minutes(total / MINUTE) : rounds(total);
}

export const freeRetry = (text = "Yes, at no cost but time."): Retry => ({ kind: "free", text });
export const costlyRetry = (text: string): Retry => ({ kind: "costly", text });
export const noRetry = (text = "No."): Retry => ({ kind: "never", text });
