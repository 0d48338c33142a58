import type { Attempt } from "@skillwright/core";
import { numeral } from "@skillwright/core/internal";
import type { Answer, Face } from "../form/answer.ts";
import type { Happened } from "./dice.ts";
import { visibleInputs } from "./fields.ts";
import { headline } from "./headline.ts";
import { mustAsk } from "./read-check.ts";
import type { CheckView } from "./view.ts";

/** The inputs that have no true default, and that no one has given yet. */
export const unanswered = (view: CheckView): ReturnType<typeof visibleInputs> =>
  visibleInputs(view).filter((input) => mustAsk(input) && view.inputs[input.name] === undefined);

/** The figures that stand in for those, in words that follow "Assumes". */
export const standIns = (view: CheckView): string[] =>
  unanswered(view).map((input) => {
    const unit = input.kind === "number" && input.unit ? ` ${input.unit}` : "";
    return `a ${input.label.toLowerCase()} of ${numeral(Number(input.default))}${unit}`;
  });

export function assumptionsOf(attempt: Attempt | undefined, conceal: boolean): string[] {
  // What a check assumes can tell how hard it is.
  if (!attempt || attempt.blocked || conceal) return [];
  return [...attempt.assumptions];
}

export function faceShown(
  attempt: Attempt | undefined,
  result: Happened | undefined,
  conceal: boolean,
  key: unknown,
): Face | undefined {
  if (!result || attempt?.blocked || (attempt?.automatic && !conceal)) return undefined;
  return { die: result.die, success: conceal ? undefined : result.success, key };
}

/** The answer of one character's check, in the general words. */
export function checkAnswer(view: CheckView): Answer {
  const { attempt, result, conceal, context } = view;
  const isRolledOnGuesses = result && attempt && !attempt.blocked && !conceal;
  return {
    headline: attempt && headline(attempt, result, conceal),
    assumptions: [...assumptionsOf(attempt, conceal), ...(isRolledOnGuesses ? standIns(view) : [])],
    face: faceShown(attempt, result, conceal, context.reader.rollCount),
  };
}
