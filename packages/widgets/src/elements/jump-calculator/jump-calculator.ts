import type { Actor, Attempt, Outcome } from "@skillwright/core";
import { FACES, percent } from "@skillwright/core/internal";
import { html } from "lit";
import { length } from "../../base/format.ts";
import type { CheckView } from "../../check/view.ts";
import type { Field } from "../../form/field.ts";
import type { Headline } from "../../parts/answer.ts";
import { actorNumberField, featField } from "../../parts/check-fields.ts";
import { figures } from "../../parts/figures.ts";
import { beforeRoll } from "../../parts/headline.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";
import { isHighJump, jumpScene } from "./jump-scene.ts";

const LEAP = "jump.leap";
const EXAMPLE = { bonus: 5, speed: 30, heightInches: 70 };

const landing = (attempt: Attempt, die: number): Outcome => attempt.resolve({ die }).outcome;

function heightCap(view: CheckView, attempt: Attempt, best: number): unknown {
  const faces = Array.from({ length: FACES }, (_, index) => index + 1);
  const firstCapped = faces.find((die) => landing(attempt, die).capped);
  if (!firstCapped) return "";
  return html`<small>Height caps this jump at ${length(best, view.units)}, from a die of ${firstCapped}.</small>`;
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
export class JumpCalculator extends SkillCheck {
  protected override exampleActor(): Actor {
    return EXAMPLE;
  }

  protected override ownHeadline(view: CheckView, attempt: Attempt): Headline | undefined {
    const { success } = attempt.odds();
    if (view.task.id !== LEAP || success === undefined) return undefined;
    const gap = length(Number(attempt.inputs.distanceFeet), view.units);
    return { title: `${percent(success)} chance to clear ${gap}`, detail: beforeRoll(attempt).detail };
  }

  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    if (view.task.id !== LEAP) return undefined;
    const feetOn = (die: number): number => Number(landing(attempt, die).feet);
    const reach = { worst: feetOn(1), usual: feetOn(10), best: feetOn(FACES) };
    const usualName = attempt.take(10).blocked ? "On a 10" : "Take 10";
    const lengths = {
      Worst: length(reach.worst, view.units),
      [usualName]: length(reach.usual, view.units),
      Best: length(reach.best, view.units),
    };
    return html`
      <div class="beside">${jumpScene(view, attempt, reach)}${figures(view, lengths)}</div>
      ${heightCap(view, attempt, reach.best)}`;
  }

  protected override ownFields(view: CheckView, usual: Field[]): Field[] {
    if (view.task.id !== LEAP) return usual;
    const step = isHighJump(view.inputs) ? 1 : 5;
    const fitted = usual.map((field) => (field.name === "distanceFeet" ? { ...field, step } : field));
    return [...fitted, ...jumperFields(view)];
  }
}
