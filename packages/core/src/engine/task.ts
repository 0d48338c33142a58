import type { Ability, Actor } from "./actor.ts";
import type { Inputs, OnlyIf, Values } from "./inputs.ts";
import type { Line } from "./lines.ts";
import type { LongTask } from "./long-task.ts";
import type { Roll, Setup, Situation } from "./situation.ts";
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

export type Varying<T, I extends Inputs = Inputs> = T | ((setup: Setup<I>) => T);

/** A sentence of the book that holds in some situations, or, without `when`, in all. */
export interface Rule<I extends Inputs = Inputs> {
  /** Names a limit that several skills have. Their merged check keeps it if they all do. */
  readonly id?: string;
  readonly when?: (setup: Setup<I>) => boolean;
  readonly reason: Varying<string, I>;
  readonly cite?: string;
  /**
   * @internal Whether a reference page prints it, or the words to print in its place.
   * When omitted, a page prints every fixed reason but that of a note with a `when`.
   */
  readonly inPrint?: boolean | string;
  /** On a note: it lets one die serve a whole group. */
  readonly sharesDie?: boolean;
  /**
   * On a note that guesses at something: the guess, as in "speed 30 ft", or undefined where it cannot turn the answer.
   * On a need, it replaces the words that follow from the classes or the feat.
   */
  readonly assumes?: Varying<string | undefined, I>;
}

/** A limit to some classes or to a feat. It blocks an actor known to lack them, and notes an actor who does not say. */
export interface Need<I extends Inputs = Inputs> extends Rule<I> {
  readonly classes?: readonly string[];
  readonly feat?: string;
}

export interface OpposedSpec<I extends Inputs = Inputs> {
  /** Who resists, such as "Listener". */
  readonly who: string;
  /** The id of the skill that they roll, or the name of another kind of check, such as "grapple". */
  readonly skill: string;
  /** Modifiers to the opponent's total. */
  readonly terms?: TermList<I>;
  /** Who wins on equal totals, where the entry overrides the general rule. */
  readonly ties?: "actor" | "opponent";
  /** Limits the contest to some situations. Otherwise only the DC counts. */
  readonly onlyIf?: OnlyIf;
  /** Where true, the opponent takes 10, which makes their result a DC. */
  readonly takes10?: (situation: Situation<I>) => boolean;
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

export interface TaskSpec<I extends Inputs = Inputs, F extends Fields = Fields> extends SharedSpec<I> {
  /** An imperative phrase, such as "Open a lock". */
  readonly name: string;
  /** The rule, in one to three plain sentences. */
  readonly summary: string;
  /** @internal Inputs that make a real question of the task, for a form to open on. */
  readonly example?: Partial<Values<NoInfer<I>> & { readonly opponentBonus: number }>;
  /** @internal What the DC stands for, where "DC 12" alone would not say, as in "the foe's Reflex save score". */
  readonly dcName?: string;
  /** @internal Other words that a player might search for. */
  readonly keywords?: string;
  readonly cite?: string;
  /** The inputs that a form shows first. The first three, when omitted. */
  readonly main?: readonly (keyof NoInfer<I> & string)[];
  /** The task has no DC where none of these terms applies. */
  readonly dc?: TermList<NoInfer<I>>;
  /** @internal Decides success where no DC does, as with a gap that a distance must span. */
  readonly succeeds?: (roll: Roll<NoInfer<I>>) => boolean | undefined;
  /** @internal Open to anyone, although the skill is trained-only or exclusive. */
  readonly untrained?: boolean;
  /** @internal The specialty that the situation calls for, used unless the caller names one. */
  readonly specialty?: (inputs: Values<NoInfer<I>>) => string | undefined;
  /** @internal Rolls a bare ability check, where this gives an ability, in place of the skill. */
  readonly ability?: (situation: Situation<NoInfer<I>>) => Ability | undefined;
  /** @internal It is a class feature's check, whose printed total is in the actor's `totals` under this id. */
  readonly classCheck?: string;
  /** @internal How many times the armor check penalty counts, where the skill itself has none. */
  readonly armorPenalty?: number;
  /** @internal A number that stands in for the die, where this gives one. */
  readonly fixedDie?: (situation: Situation<NoInfer<I>>) => number | undefined;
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

export interface Opposed extends OpposedSpec {
  readonly terms: readonly Term[];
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
  /** @internal */
  readonly secret: Varying<boolean>;
  readonly fields: F;
  /** @internal */
  readonly outcomes: Outcomes;
}

export const settle = <T>(value: Varying<T>, setup: Setup): T =>
  typeof value === "function" ? (value as (setup: Setup) => T)(setup) : value;

/** The outcome function of a task that simply works or does not. */
export const passOrFail =
  (passed: string, failed: string) =>
  ({ success }: { readonly success: boolean }): { id: string; text: string } =>
    success ? { id: "success", text: passed } : { id: "failure", text: failed };
