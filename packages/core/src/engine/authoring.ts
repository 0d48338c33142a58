// Everything that a skill's file is written with.
export { ABILITY_NAMES, type Ability, SIZES } from "./actor.ts";
export { defineSkill, opposedTask, task } from "./define.ts";
export { dmDc } from "./general-tasks.ts";
export { choice, flag, modifier, number, optionalNumber } from "./inputs.ts";
export type { Ground, Overland, Work } from "./long-task.ts";
export type { OtherSide } from "./other-side.ts";
export type { Rule } from "./rule.ts";
export { isBuilt, type Roll, type Setup, type Situation, type Standing } from "./situation.ts";
export type { EffectSpec, Reference } from "./skill.ts";
export { type Involves, type OutcomeSpec, type Outcomes, passOrFail, type Step, type Tier } from "./task.ts";
export type { TermSpec } from "./terms.ts";
export {
  costlyRetry,
  DM_SETS_TIME,
  days,
  FREE_ACTION,
  FULL_ROUND,
  freeRetry,
  hours,
  lengthy,
  MOVE_ACTION,
  minutes,
  NO_ACTION,
  noRetry,
  PART_OF_MOVEMENT,
  REACTION,
  type Retry,
  ROUNDS_IN,
  rounds,
  STANDARD_ACTION,
  type Time,
  weeks,
} from "./time.ts";
export { count, feetText, givenFeetText, numeral, signed } from "./wording.ts";
