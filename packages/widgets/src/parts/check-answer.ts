import type { Attempt } from "@skillwright/core";
import { ABILITY_NAMES, numeral, USUAL_SCORE } from "@skillwright/core/internal";
import { abilityRolled } from "../check/ability.ts";
import { mustAsk } from "../check/read-check.ts";
import type { CheckView } from "../check/view.ts";
import type { Answer, Throw } from "./answer.ts";
import { visibleInputs } from "./check-fields.ts";
import { headline } from "./headline.ts";

/** The inputs that have no true default, and that no one has given yet. */
export const unanswered = (view: CheckView): ReturnType<typeof visibleInputs> =>
  visibleInputs(view).filter((input) => mustAsk(input) && view.inputs[input.name] === undefined);

/** The figures that stand in for those, in words that follow "Assumes". */
export const standIns = (view: CheckView): string[] =>
  unanswered(view).map((input) => {
    const unit = input.kind === "number" && input.unit ? ` ${input.unit}` : "";
    return `a ${input.label.toLowerCase()} of ${numeral(Number(input.default))}${unit}`;
  });

export function assumptionsOf(view: CheckView, attempt: Attempt | undefined = view.attempt): string[] {
  // What a check assumes can tell how hard it is.
  if (!attempt || attempt.blocked || view.conceal) return [];
  const lacking = view.result ? standIns(view) : [];
  const ability = abilityRolled(attempt.task.skill, attempt.inputs);
  if (ability && attempt.actor.abilities?.[ability] === undefined)
    lacking.push(`${ABILITY_NAMES[ability]} ${USUAL_SCORE}`);
  return [...attempt.assumptions, ...lacking];
}

export function throwOf({ attempt, result, conceal, rollCount }: CheckView): Throw | undefined {
  if (!result || attempt?.blocked || (attempt?.automatic && !conceal)) return undefined;
  return { die: result.die, success: conceal ? undefined : result.success, count: rollCount };
}

/** The answer of one character's check, in the general words. */
export const checkAnswer = (view: CheckView): Answer => ({
  headline: view.attempt && headline(view.attempt, view),
  assumptions: assumptionsOf(view),
  thrown: throwOf(view),
});
