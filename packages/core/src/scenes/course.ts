// What every kind of extended check gives: the ways in which it can end, and a way to roll it.
import type { TimeUnit } from "../engine/time.ts";
import type { Play } from "./play.ts";

/** The most checks that the time allowed may hold. It is a day of move actions, and some to spare. */
export const MOST_CHECKS = 30_000;

/** Floats can hold a whole number a hair too high. */
export const roundUp = (amount: number): number => Math.ceil(amount - 1e-9);

export interface Ending {
  readonly end: "finished" | "mishap";
  /** The round in which it comes, counting from 1. */
  readonly rounds: number;
  readonly chance: number;
}

/** How one rolled run ended. */
export interface Run {
  readonly end: Ending["end"] | "unfinished";
  readonly rounds: number;
  readonly feet: number;
  readonly wastedGp?: number;
  /** How far it came, in words that can follow a comma. */
  readonly progress: string;
}

export interface Course {
  readonly mishap: "falls" | "underwater" | "lost" | undefined;
  readonly notes: readonly string[];
  /** Each guess that could turn the answer, in a few words that follow "Assumes". */
  readonly assumptions?: readonly string[];
  /** The longest time whose odds it can count. */
  readonly mostRounds: number;
  /** Where it is not the unit of the time allowed, the largest in which to tell a time. */
  readonly largestUnit?: TimeUnit;
  /** In order of time. Some may come after `lastRound`, but none before it is left out. */
  endings(lastRound: number): Iterable<Ending>;
  eventually(): { readonly finished: number; readonly mishap: number };
  typicalRounds(lastRound: number): number | undefined;
  /** The average cost of spoiled materials, given the endings within the time. */
  wastedGp?(endings: readonly Ending[], lastRound: number): number;
  roll(play: Play, who: string, lastRound: number): Run;
}

/** The first round by which half of the runs have ended, if they do. */
export function medianRounds(endings: Iterable<Ending>): number | undefined {
  let ended = 0;
  for (const { rounds, chance } of endings) {
    ended += chance;
    if (ended >= 0.5 - 1e-12) return rounds;
  }
  return undefined;
}
