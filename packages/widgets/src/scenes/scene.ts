import type { SceneRoll } from "@skillwright/core/scenes";
import type { Field } from "../form/field.ts";
import type { Form } from "../form/form.ts";
import type { Headline } from "../parts/answer.ts";
import type { LabelledCheck } from "../parts/breakdown.ts";

/** A scene, worked out. */
export interface Solution {
  readonly headline: Headline;
  /** What the scene assumes, beyond what its checks do. */
  readonly assumptions?: readonly string[];
  /** Draws the chances. */
  chart(form: Form): unknown;
  /** The core's odds, for events. */
  readonly odds: object;
  readonly notes: readonly string[];
  readonly checks: readonly LabelledCheck[];
  /** The ways to roll it, by the words on their buttons. */
  readonly rolls: Readonly<Record<string, () => SceneRoll>>;
}

/** A scene as its form now stands. */
export interface Scene {
  readonly title: string;
  /** In place of the title, where there is no list to name the task. */
  readonly lineTitle?: string;
  /** A list of its own for the header. */
  readonly picker?: unknown;
  /** Who takes part, as a row of tick boxes over the fields. */
  readonly ticks?: readonly Field[];
  readonly fields: readonly Field[];
  /** Controls of its own, under the fields. */
  readonly controls?: unknown;
  /** The task's inputs that the scene sets, and the reader therefore cannot. */
  readonly sets?: readonly string[];
  /** The people in it, whose names no change of units may touch. */
  readonly names?: readonly string[];
  /** What it takes from this browser's storage besides the party, in sentences for a page's author. */
  readonly caveats?: readonly string[];
  /** All that `solve` depends on, besides the task. */
  readonly given: unknown;
  solve(): Solution;
}
