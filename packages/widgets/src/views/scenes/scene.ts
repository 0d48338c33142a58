import type { Dice, Ruleset } from "@skillwright/core";
import type { SceneRoll } from "@skillwright/core/scenes";
import type { CheckKind, LoadedSkill } from "../check/kind.ts";
import type { LabelledCheck } from "../check/read-check.ts";
import type { CheckView } from "../check/view.ts";
import type { Headline } from "../form/answer.ts";
import type { Context, Given } from "../form/context.ts";
import type { Errors } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import type { Chart } from "../form/figure.ts";
import type { Step } from "../form/reader.ts";
import type { PartyCheck } from "../rolls/party-roll.ts";

export interface LoadedScene extends LoadedSkill {
  readonly ruleset: Ruleset;
}

/** What a scene is described from. Reading a field of its own may add to the errors. */
export interface SceneForm extends CheckView {
  readonly ruleset: Ruleset;
  readonly errors: Errors;
}

export interface WayToRoll {
  /** On its button. */
  readonly words: string;
  roll(dice: Dice): SceneRoll;
  /** Its last steps are the rows of the scene's `partyCheck`, in order, which show it in place of a list of steps. */
  readonly fillsRows?: boolean;
}

/** A scene, worked out. */
export interface Solution {
  readonly headline: Headline;
  /** What the scene assumes, beyond what its checks do. */
  readonly assumptions?: readonly string[];
  readonly chart: Chart | undefined;
  /** The core's odds, for events. */
  readonly odds: object;
  readonly notes: readonly string[];
  readonly checks: readonly LabelledCheck[];
  readonly rolls: readonly WayToRoll[];
}

/** One of a row of foes, with the steps that change how and when they are met. */
export interface FoeRow {
  readonly name: string;
  readonly note: string;
  readonly move: string;
  readonly switchingMove: Step;
  readonly meetingEarlier: Step | undefined;
}

/** A scene as its form now stands. */
export interface Scene {
  readonly title: string;
  /** For a line and the log, where the title does not name the task. */
  readonly taskTitle?: string;
  /** Lists of its own for the header. */
  readonly lists?: readonly Field[];
  /** Who takes part, as a row of tick boxes over the fields. */
  readonly ticks?: readonly Field[];
  readonly fields: readonly Field[];
  readonly foes?: readonly FoeRow[];
  /** Where each character makes one check, and so can roll alone. */
  readonly partyCheck?: PartyCheck;
  /** The task's inputs that the scene sets, and the reader therefore cannot. */
  readonly sets?: readonly string[];
  /** The people in it, whose names no change of units may touch. */
  readonly names?: readonly string[];
  /** The names of the stored opponents whom it has among its own people. */
  readonly storedOpponents?: readonly string[];
  /** All that `solve` depends on, besides the task. */
  readonly given: unknown;
  solve(): Solution;
}

export interface SceneKind extends Omit<CheckKind, "exampleInputs"> {
  describe(form: SceneForm): Scene;
  /** The skill to load, where that is not the one that the tag names. */
  skillId?(given: Given): string;
  /** The check that the form is made from, where that is not simply one task of the skill. */
  checkView?(kind: CheckKind, loaded: LoadedScene, context: Context): CheckView;
}
