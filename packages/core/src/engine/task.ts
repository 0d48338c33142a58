import type { Ability, Actor } from "./actor.ts";
import type { Activity } from "./influence.ts";
import type { Inputs, Values } from "./inputs.ts";
import type { Line } from "./lines.ts";
import type { LongTask } from "./long-task.ts";
import type { Opposed, OtherSide } from "./other-side.ts";
import type { Need, Rule, Varying } from "./rule.ts";
import type { Roll, Situation } from "./situation.ts";
import type { Skill } from "./skill.ts";
import type { Term, TermList } from "./terms.ts";
import type { Retry, Time } from "./time.ts";

/** The figures that a task's outcomes carry, by name, such as a jump's `feet`. */
export type Fields = Readonly<Record<string, number | boolean | string>>;

/** A field that rests at `false` can also be true. */
export type Widened<F extends Fields> = { readonly [Name in keyof F]: F[Name] extends boolean ? boolean : F[Name] };

/** What happened: a stable id, a plain sentence, and the task's numbers as fields. */
export type Outcome<F extends Fields = Fields> = { readonly id: string; readonly text: string } & F;

/** A cited change made after the roll, such as a cap on a distance. Steps add up to the outcome's figure. */
export interface Step extends Line {
  readonly unit: string;
  /** @internal It is what a house rule makes of a natural 1 or 20. */
  readonly natural?: boolean;
}

/** An outcome as a task writes it. A field left out has its resting value. */
export type OutcomeSpec<F extends Fields = Fields> = {
  readonly id: string;
  readonly text: string;
} & (string extends keyof F ? Readonly<Record<string, unknown>> : Partial<F>);

/** Each outcome's id, with a few words that name it in a chart or a list. The actor's worst comes first. */
export type Outcomes = Readonly<Record<string, string>>;

/** A grade of success that the book lists with a DC of its own, as it does each quality of performance. */
export interface Tier {
  readonly label: string;
  /** How far above the task's DC it begins. */
  readonly margin: number;
}

/** The parts of a task that a skill can also give to all its tasks at once. */
export interface SharedSpec<I extends Inputs = Inputs> {
  readonly inputs?: I;
  /** What this task adds to the skill's bonus. Unlike the skill's modifiers, it also adds to a printed total. */
  readonly bonus?: TermList<NoInfer<I>>;
  /** @internal */
  readonly blocked?: readonly Rule<NoInfer<I>>[];
  /** @internal */
  readonly needs?: readonly Need<NoInfer<I>>[];
  /** @internal */
  readonly automatic?: readonly Rule<NoInfer<I>>[];
  /** @internal */
  readonly noTake10?: readonly Rule<NoInfer<I>>[];
  /** @internal Lets the actor take 10 even while threatened. */
  readonly alwaysTake10?: readonly Rule<NoInfer<I>>[];
  /** @internal Readings, assumptions and reminders to show with the result. */
  readonly notes?: readonly Rule<NoInfer<I>>[];
  /** @internal Actor facts that the task's functions read, so that a form can ask for them. Terms declare their own. */
  readonly reads?: readonly (keyof Actor | `feat:${string}`)[];
}

/** Each activity holds always, or only with some inputs. */
export type Involves<I extends Inputs = Inputs> = Readonly<
  Partial<Record<Activity, boolean | ((inputs: Values<I>) => boolean)>>
>;

export interface TaskSpec<I extends Inputs = Inputs, F extends Fields = Fields> extends SharedSpec<I> {
  /** An imperative phrase, such as "Open a lock". */
  readonly name: string;
  /** The rule, in one to three plain sentences. */
  readonly summary: string;
  /** @internal Inputs that make a real question of the task, for a form to open on. */
  readonly example?: Partial<Values<NoInfer<I>> & { readonly opponentBonus: number }>;
  /** @internal What the DC stands for, where "DC 12" alone would not say, as in "the foe's Reflex save score". */
  readonly dcName?: string;
  /** @internal Other words that a player might search for. Those in double quotes count only together, in that order. */
  readonly keywords?: string;
  readonly cite?: string;
  /** The inputs that a form shows first. The first three, when omitted. */
  readonly main?: readonly (keyof NoInfer<I> & string)[];
  /** The task has no DC where none of these terms applies. */
  readonly dc?: TermList<NoInfer<I>>;
  /** @internal The inputs that a stated DC stands for, where an outcome needs them, as a jump does its distance. */
  readonly inputsAtDc?: (dc: number, inputs: Values<NoInfer<I>>) => Values;
  /** @internal What it takes from an opponent who is given as a character. */
  readonly otherSide?: OtherSide | undefined;
  /** @internal What the check is part of, by which conditions and spells find it. A `time` of `REACTION` says so too. */
  readonly involves?: Involves<NoInfer<I>>;
  /** @internal Decides success where no DC does, as with a gap that a distance must span. */
  readonly succeeds?: (roll: Roll<NoInfer<I>>) => boolean | undefined;
  /** @internal Open to anyone, although the skill is trained-only or exclusive. */
  readonly untrained?: boolean;
  /** @internal The specialty that the situation calls for, used unless the caller names one. */
  readonly specialty?: (inputs: Values<NoInfer<I>>) => string | undefined;
  /** @internal Rolls a bare ability check, where this gives an ability, in place of the skill. */
  readonly ability?: (situation: Situation<NoInfer<I>>) => Ability | undefined;
  /** @internal What `ability` gives in every situation, for a form to ask for its score. */
  readonly fixedAbility?: Ability;
  /** @internal Rolls neither the skill nor an ability, as a caster level check does. Only its own terms count. */
  readonly onlyOwnTerms?: boolean;
  /** @internal Terms that follow all others in the bonus, so that they can hold its sum down. */
  readonly bonusLimits?: TermList<NoInfer<I>>;
  /** @internal It is a class feature's check, whose printed total is in the actor's `totals` under this id. */
  readonly classCheck?: string;
  /** @internal How many times the armor check penalty counts, where the skill itself has none. */
  readonly armorPenalty?: number;
  /** @internal A number that stands in for the die, where this gives one. */
  readonly fixedDie?: (situation: Situation<NoInfer<I>>) => number | undefined;
  /** @internal Whether no one could lend a hand with it, in place of what its skill says. */
  readonly solo?: boolean;
  /** @internal Done in a fight, so `threatened` starts on. */
  readonly combat?: boolean;
  /** The DM rolls out of the player's sight. */
  readonly secret?: Varying<boolean, NoInfer<I>>;
  /** @internal */
  readonly time: Varying<Time, NoInfer<I>>;
  /** @internal */
  readonly retry: Varying<Retry, NoInfer<I>>;
  /** @internal What a reference page says of a `time` or a `retry` that is a function. */
  readonly inPrint?: { readonly time?: string; readonly retry?: string };
  /** @internal How its checks add up, where it takes many to finish. */
  readonly long?: LongTask;
  /** Every field of the outcomes, at the value that it has where nothing happened. */
  readonly fields?: F;
  /** @internal Every id that `outcome` can give. "failure" and "success", when omitted. */
  readonly outcomes?: Outcomes;
  /** @internal The rows that a table of DCs gives this task, in place of one for plain success. */
  readonly tiers?: Varying<readonly Tier[], NoInfer<I>>;
  /** @internal Marks the two tasks that every skill has: its plain check, and aiding another. */
  readonly general?: "check" | "aid";
  /** @internal */
  readonly outcome: (roll: Roll<NoInfer<I>>) => OutcomeSpec<NoInfer<Widened<F>>>;
}

/** One of the skills behind a task of a merged skill, with the limits that the task had there. */
export interface OldSkill extends Pick<Task, "blocked" | "needs" | "noTake10" | "untrained"> {
  readonly id: string;
  /** Completes "a check by": its sense, or else its name. */
  readonly means: string;
  /** Undefined where the task's own holds. */
  readonly retry: Task["retry"] | undefined;
}

/**
 * One use of a skill: everything that a check, a form, a table or a house rule needs to know.
 * Members marked internal may change in any release. `check` and `describeInputs` give what they mean.
 */
export interface Task<I extends Inputs = Inputs, F extends Fields = Fields>
  extends Omit<TaskSpec, keyof SharedSpec>,
    Required<Omit<SharedSpec, "inputs">> {
  /** "skill.verb" */
  readonly id: string;
  readonly skill: Skill;
  readonly cite: string;
  readonly inputs: I;
  /** @internal */
  readonly main: readonly string[];
  /** @internal */
  readonly dc: readonly Term[];
  /** @internal */
  readonly bonus: readonly Term[];
  /** @internal */
  readonly opposed?: Opposed | undefined;
  /** @internal On a task that serves for several merged skills at once, as their plain check does. */
  readonly standsFor?: readonly OldSkill[] | undefined;
  /** @internal Set by `atDc`: the lines of the task's own DC, and the inputs that it was stated for. */
  readonly statedDc?: { readonly lines: readonly Line[]; readonly inputs: Values };
  /** @internal Set by `concealed`: the task with the limits that go by its DC. */
  readonly unconcealed?: Task;
  /** @internal */
  readonly secret: Varying<boolean>;
  readonly fields: F;
  /** @internal */
  readonly outcomes: Outcomes;
}

/** The outcome function of a task that simply works or does not. */
export const passOrFail =
  (passed: string, failed: string) =>
  ({ success }: { readonly success: boolean }): { id: string; text: string } =>
    success ? { id: "success", text: passed } : { id: "failure", text: failed };
