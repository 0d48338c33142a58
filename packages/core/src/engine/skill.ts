import type { Ability } from "./actor.ts";
import type { Inputs } from "./inputs.ts";
import type { Rules } from "./rules.ts";
import type { Standing } from "./situation.ts";
import type { SharedSpec, Task } from "./task.ts";
import type { Term, TermList } from "./terms.ts";
import type { Retry } from "./time.ts";

/** Something that a skill gives without a roll, such as Tumble's dodge bonus. */
export interface EffectSpec {
  readonly id: string;
  readonly label: string;
  readonly value: (standing: Standing) => number;
  readonly text: (value: number, standing: Standing) => string;
  readonly cite?: string;
  /** @internal The rule for anyone, as a reference page states it. Empty where the page has it already. */
  readonly inPrint?: string;
}

/** A table to look things up in, such as the languages and their alphabets. */
export interface Reference {
  readonly name: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** An outcome that is worse than failing. */
export interface Mishap {
  readonly id: string;
  /** Its name in a chart or a list. */
  readonly label: string;
  readonly text: string;
  /** Failing by this much or more brings it. */
  readonly by: number;
}

export interface SkillSpec<Shared extends Inputs = Inputs> {
  readonly id: string;
  /** The ruleset's book and the skill's name, when omitted. */
  readonly cite?: string;
  /** Omitted for a skill that is never rolled. */
  readonly ability?: Ability | undefined;
  readonly trainedOnly?: boolean;
  /** How many times the armor check penalty counts. */
  readonly armorPenalty?: number;
  /** The only classes that may learn it. */
  readonly exclusiveTo?: readonly string[] | undefined;
  /** Examples of its fields or trades, as ids, for a skill that is really many. */
  readonly specialties?: readonly string[] | undefined;
  /** Feats, races, synergies and the like that always apply. A printed total already holds them. */
  readonly modifiers?: TermList;
  /** @internal Joins each of the skill's tasks, the plain check and aid included. */
  readonly everyTask?: SharedSpec<Shared>;
  /** @internal The retry rule of a plain check, where the skill's entry does not allow free retries. */
  readonly checkRetry?: Retry | undefined;
  /** @internal What a bad roll brings in any use of the skill, and so in its plain check too. */
  readonly checkMishap?: Mishap | undefined;
  /** @internal The DM rolls even a plain check of this skill in secret. */
  readonly secret?: boolean;
  /** @internal Words for what all its tasks are about, as a mount is for Ride. A request for one has such a word. */
  readonly subject?: string;
  /** @internal The rule, if any, that forbids aiding another. */
  readonly noAid?: string | undefined;
  /** @internal Where helping one another makes no sense: whoever notices tells the rest, or each must act alone. */
  readonly inAGroup?: "anyone-notices" | "each-alone";
  /** @internal No rule forbids aid, but no one could lend a hand, so advice offers none. `inAGroup` says so too. */
  readonly solo?: boolean;
  /** @internal The sense that it works by, such as "hearing", which tells it apart inside a merged skill. */
  readonly sense?: string | undefined;
  readonly effects?: readonly EffectSpec[];
  readonly references?: readonly Reference[];
  /** @internal The edition's entry, or its main rule, is not at hand, so the DM must supply it. */
  readonly lacksText?: boolean;
  /** What the sources lack, as sentences. */
  readonly gaps?: readonly string[];
}

/** A skill of one ruleset. Members marked internal may change in any release: use `skillBonus` and `skillEffects`. */
export interface Skill extends SkillSpec {
  readonly name: string;
  readonly cite: string;
  /** @internal */
  readonly rules: Rules;
  /** Set on a skill looked up with its specialty, as in "knowledge:arcana". */
  readonly specialty?: string;
  /** @internal The ids of the skills that a layer made it from. */
  readonly mergedFrom?: readonly string[];
  readonly trainedOnly: boolean;
  readonly armorPenalty: number;
  /** @internal */
  readonly modifiers: readonly Term[];
  /** @internal */
  readonly effects: readonly EffectSpec[];
  readonly references: readonly Reference[];
  readonly gaps: readonly string[];
  readonly tasks: readonly Task[];
}

/** Builds a skill whose tasks point back at it. */
export function linkSkill(header: Omit<Skill, "tasks">, tasksOf: (skill: Skill) => readonly Task[]): Skill {
  const tasks: Task[] = [];
  const skill: Skill = { ...header, tasks };
  for (const task of tasksOf(skill)) tasks.push(Object.freeze({ ...task, skill }));
  Object.freeze(tasks);
  return Object.freeze(skill);
}
