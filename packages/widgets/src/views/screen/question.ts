// What the DM asks of the party: a skill of the grid, or a typed check.
import {
  type CheckReading,
  describeOpponent,
  InputError,
  type Person,
  parseCheck,
  type Ruleset,
  type Skill,
} from "@skillwright/core";
import { listOf } from "@skillwright/core/internal";
import { plainTask } from "../check/choose-task.ts";

/** A skill or some text, and which of its readings is meant. */
export interface Question {
  readonly skillName?: string;
  readonly text?: string;
  readonly place?: number;
}

export interface Understood {
  /** Undefined where no task fits. */
  readonly reading: CheckReading | undefined;
  /** Every reading, the one in use included. */
  readonly readings: readonly CheckReading[];
  readonly asksWhatHelps?: boolean;
  /** What was not understood. */
  readonly warnings: readonly string[];
}

/** Against an opponent, a skill's contests come before its plain check. */
export function askSkill(skill: Skill, place: number, hasOpponent: boolean): Understood {
  const contests = hasOpponent ? skill.tasks.filter((task) => describeOpponent(task) && !task.opposed?.onlyIf) : [];
  const tasks = [...contests, plainTask(skill) ?? []].flat();
  const readings = tasks.map((task) => ({
    task,
    inputs: {},
    actor: {},
    take: undefined,
    who: [],
    against: [],
    assumed: [],
    unread: [],
    passedOver: [],
    label: task.name,
  }));
  return { reading: readings[place] ?? readings[0], readings, warnings: [] };
}

/** Readings that differ only in who is meant, as when an opponent has a member's name, say which opponents they mean. */
function toldApart(readings: readonly CheckReading[]): CheckReading[] {
  return readings.map((reading) => {
    const { label, who, against } = reading;
    const foes = [...who, ...against].flatMap((each) =>
      typeof each === "object" && each.side === "opponents" ? each.name : [],
    );
    const isShared = readings.some((other) => other !== reading && other.label === label);
    return isShared && foes.length > 0 ? { ...reading, label: `${label} (opponent: ${listOf(foes)})` } : reading;
  });
}

export function askText(ruleset: Ruleset, text: string, place: number, people: readonly Person[]): Understood {
  try {
    const { task, others, asksWhatHelps, ...likeliest } = parseCheck(ruleset, text, people);
    const readings = task ? toldApart([{ ...likeliest, task }, ...others]) : [];
    const reading = readings[place] ?? readings[0];
    const { unread } = reading ?? likeliest;
    return {
      reading,
      readings,
      asksWhatHelps,
      warnings: unread.length > 0 ? [`Not understood: ${unread.join(", ")}.`] : [],
    };
  } catch (error) {
    if (error instanceof InputError) return { reading: undefined, readings: [], warnings: [`Use ${error.allowed}.`] };
    throw error;
  }
}
