import type { Attempt, Outcome } from "@skillwright/core";
import { FACES, percent } from "@skillwright/core/internal";
import { length } from "../../base/format.ts";
import { actorNumberField, featField } from "../check/fields.ts";
import { beforeRoll } from "../check/headline.ts";
import type { CheckView } from "../check/view.ts";
import type { Field } from "../form/field.ts";
import type { Chart } from "../form/figure.ts";
import type { InputValues } from "../form/read-entries.ts";
import type { Calculator, JumpFigure } from "./calculator.ts";

const LEAP = "jump.leap";
const EXAMPLE = { bonus: 5, speed: 30, heightInches: 70 };

const isHighJump = ({ kind }: InputValues): boolean => String(kind).endsWith("high");

const landing = (attempt: Attempt, die: number): Outcome => attempt.resolve({ die }).outcome;

function jumpFigure({ actor, result, units }: CheckView, attempt: Attempt): JumpFigure {
  const feetOn = (die: number): number => Number(landing(attempt, die).feet);
  const reach = { worst: feetOn(1), usual: feetOn(10), best: feetOn(FACES) };
  const usualName = attempt.take(10).blocked ? "On a 10" : "Take 10";
  return {
    is: "jump",
    reach,
    needed: Number(attempt.inputs.distanceFeet ?? 0),
    jumped: result?.outcome && Number(result.outcome.feet),
    jumperHeight: actor.heightInches && actor.heightInches / 12,
    isHigh: isHighJump(attempt.inputs),
    isBackward: attempt.inputs.kind === "back",
    named: {
      Worst: length(reach.worst, units),
      [usualName]: length(reach.usual, units),
      Best: length(reach.best, units),
    },
  };
}

function heightCap({ units }: CheckView, attempt: Attempt): Chart[] {
  const faces = Array.from({ length: FACES }, (_, index) => index + 1);
  const firstCapped = faces.find((die) => landing(attempt, die).capped);
  if (!firstCapped) return [];
  const cap = length(Number(landing(attempt, FACES).feet), units);
  return [{ is: "note", words: `Height caps this jump at ${cap}, from a die of ${firstCapped}.` }];
}

function jumperFields(view: CheckView): Field[] {
  const { reads, bonus } = view.task;
  const fields: Field[] = [];
  // Where speed is part of the bonus, a typed total already holds it.
  if (reads.includes("speed") || view.actor.bonus === undefined)
    fields.push(actorNumberField("speed", { placeholder: "usual", start: EXAMPLE.speed }));
  if (reads.includes("heightInches"))
    fields.push(actorNumberField("heightInches", { placeholder: "no cap", start: EXAMPLE.heightInches }));
  if (reads.includes("feat:run") || bonus.some(({ feat }) => feat === "run"))
    fields.push(featField(view, "run", "Run feat"));
  return fields;
}

/** How far a character jumps, and whether that clears a gap, drawn to scale. */
export const calculator: Calculator = {
  exampleActor: EXAMPLE,

  headline(view, attempt) {
    const { success } = attempt.odds();
    if (view.task.id !== LEAP || success === undefined) return undefined;
    const gap = length(Number(attempt.inputs.distanceFeet), view.units);
    return { title: `${percent(success)} chance to clear ${gap}`, detail: beforeRoll(attempt).detail };
  },

  figures: (view, attempt) =>
    view.task.id === LEAP ? [jumpFigure(view, attempt), ...heightCap(view, attempt)] : undefined,

  fields(view, usual) {
    if (view.task.id !== LEAP) return usual;
    const step = isHighJump(view.inputs) ? 1 : 5;
    const fitted = usual.map((field) => (field.name === "distanceFeet" ? { ...field, step } : field));
    return [...fitted, ...jumperFields(view)];
  },
};
