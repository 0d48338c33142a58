// What a hand-made calculator adds to the general one.
import type { Actor, Task } from "@skillwright/core";
import type { Check } from "../check/read-check.ts";
import type { CheckView } from "../check/view.ts";
import type { Headline } from "../form/answer.ts";
import type { Field } from "../form/field.ts";
import type { Chart, Named } from "../form/figure.ts";
import type { Step } from "../form/reader.ts";

/** A jump, in feet. */
export interface JumpFigure {
  readonly is: "jump";
  /** On a 1, a 10 and a 20. */
  readonly reach: Readonly<Record<"worst" | "usual" | "best", number>>;
  /** The gap or the ledge. 0 for none. */
  readonly needed: number;
  /** Undefined until a die is thrown. */
  readonly jumped: number | undefined;
  readonly jumperHeight: number | undefined;
  readonly isHigh: boolean;
  readonly isBackward: boolean;
  readonly named: Named;
}

export type Figure =
  | Chart
  | JumpFigure
  | { readonly is: "beam"; readonly widthInches: number; readonly size: NonNullable<Actor["size"]> }
  /** Some running figures, and the button that moves them on. */
  | { readonly is: "tally"; readonly named: Named; readonly words: string; readonly step: Step | undefined };

/** Where one of these gives undefined, the general form is drawn. */
export interface Calculator {
  readonly exampleActor?: Actor;
  exampleTraits?(task: Task): Actor;
  /** Asked only before a roll, of a check that is allowed and needed. */
  headline?(view: CheckView, attempt: Check): Headline | undefined;
  /** They stand in place of the chart of outcomes. */
  figures?(view: CheckView, attempt: Check): readonly Figure[] | undefined;
  fields?(view: CheckView, usual: Field[]): Field[];
}
