import type { Ability } from "../engine/actor.ts";
import type { ClassTraits } from "../engine/classes.ts";
import type { Draft } from "../engine/define.ts";
import type { Input } from "../engine/inputs.ts";
import type { Rule } from "../engine/rule.ts";
import type { Naturals, Race } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { SkillSpec } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";
import type { TermSpec } from "../engine/terms.ts";

/** The id of the term that holds what is added to a save bonus. */
export const SAVE_SCORE_BASE = "save-score-base";

/** By id: a whole new entry, or null to delete the old one. Entries are never merged field by field. */
export type Changes<T> = Readonly<Record<string, T | null>>;

/** What happens on a success, or on a failure, by `by` or more. */
export interface MarginResult {
  readonly success: boolean;
  readonly by: number;
  readonly id: string;
  readonly text: string;
}

export interface TaskPatch
  extends Partial<
    Pick<
      Task,
      | "name"
      | "summary"
      | "example"
      | "dcName"
      | "main"
      | "secret"
      | "time"
      | "retry"
      | "automatic"
      | "otherSide"
      | "fields"
      | "outcomes"
      | "tiers"
      | "outcome"
    >
  > {
  readonly inputs?: Changes<Input>;
  /** Added to the task's own main inputs. */
  readonly alsoMain?: readonly string[];
  /** A sentence added to the task's own summary. */
  readonly alsoSummary?: string;
  /** Rows by input. On a number input, rows become named choices. */
  readonly rows?: Readonly<Record<string, Changes<{ readonly label?: string; readonly value: number }>>>;
  readonly dc?: Changes<TermSpec>;
  readonly bonus?: Changes<TermSpec>;
  /** The terms of the opponent's total. */
  readonly opponent?: Changes<TermSpec>;
  /** Replaces the outcome's id and sentence. Where none fits, the task's own outcome stands. */
  readonly results?: readonly MarginResult[];
  /** Added to the task's own. */
  readonly notes?: readonly Rule[];
  readonly reads?: Task["reads"];
}

export interface SkillPatch extends Partial<Pick<SkillSpec, "ability" | "trainedOnly" | "armorPenalty">> {
  readonly modifiers?: Changes<TermSpec>;
  /** Applied to each task, before that task's own patch. */
  readonly everyTask?: TaskPatch;
  /** By task id. */
  readonly tasks?: Changes<TaskPatch>;
  /** By verb. */
  readonly newTasks?: Readonly<Record<string, Draft>>;
}

export interface LayerClass extends ClassTraits {
  readonly skillPoints: number;
  readonly classSkills: readonly string[];
}

/** What a layer changes for all skills at once. It is all that one skill needs besides its own patch. */
export interface LayerHeader {
  readonly id: string;
  readonly name: string;
  /** What changed lines cite. */
  readonly source: string;
  readonly playersRoll?: boolean | undefined;
  readonly saveScoreBase?: number | undefined;
  readonly naturals?: Omit<Naturals, "cite"> | undefined;
  /** The skills that each id takes over. One skill under a new id is a rename. */
  readonly merge?: Readonly<Record<string, readonly string[]>>;
  /** Names that do not follow from the id. */
  readonly skillNames?: Readonly<Record<string, string>>;
  readonly removeSkills?: readonly string[];
  /** A new skill has the plain check and aid. Its patch gives it the rest. */
  readonly newSkills?: Readonly<Record<string, { readonly ability: Ability }>>;
  /** Feats that the patches name and the base does not know. */
  readonly newFeats?: readonly string[];
  /** New races, and old ones with another size or speed. */
  readonly races?: Readonly<Record<string, Race>>;
  /** New classes, and old ones restated. An old one keeps whatever is left out. */
  readonly classes?: Readonly<Record<string, LayerClass>>;
}

/** A set of changes to a ruleset, as data. Applying it checks nothing, and ignores a target that is absent. */
export interface Layer extends LayerHeader {
  /** By the skill's id after merging. */
  readonly skills: Readonly<Record<string, SkillPatch>>;
  /** By task id: clauses that the list of differences gives in place of its own, since it cannot read a function. */
  readonly summaries?: Readonly<Record<string, readonly string[]>>;
}

/** A ruleset that remembers what it was made from. */
export interface LayeredRuleset extends Ruleset {
  readonly base: Ruleset;
  /** @internal */
  readonly layer: Layer;
}
