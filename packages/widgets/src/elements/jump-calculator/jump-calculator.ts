import type { Attempt } from "@skillwright/core";
import { html } from "lit";
import { length, percent } from "../../base/format.ts";
import type { Design, View } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator, type Touches } from "../../parts/calculator.ts";
import { featField } from "../../parts/feat-field.ts";
import { field } from "../../parts/field.ts";
import { headline } from "../../parts/headline.ts";
import { stats } from "../../parts/stats.ts";
import { jumpScene } from "./jump-scene.ts";

const EXAMPLE = { bonus: 5, speed: 30, heightInches: 70 };

const landing = (attempt: Attempt, die: number): Readonly<Record<string, unknown>> => attempt.resolve({ die }).outcome;
const feetOn = (attempt: Attempt, die: number): number => landing(attempt, die).feet as number;

const leap: Touches = {
  isFocused: true,

  headline(view, attempt) {
    const { success } = attempt.odds();
    const needed = attempt.inputs.distanceFeet as number;
    return success === undefined
      ? undefined
      : [`${percent(success)} chance to clear ${length(needed)}`, headline(view, attempt)[1]];
  },

  figure(view, attempt) {
    const [worst = 0, usual = 0, best = 0] = [1, 10, 20].map((die) => feetOn(attempt, die));
    const firstCapped = Array.from({ length: 20 }, (_, index) => landing(attempt, index + 1).capped).indexOf(true) + 1;
    return html`
      ${jumpScene(view, attempt, [worst, usual, best])}
      ${stats(view, { Worst: length(worst), "Take 10": length(usual), Best: length(best) })}
      ${firstCapped ? html`<small>Height caps this jump at ${view.say(length(best))}, from a die of ${firstCapped}.</small>` : ""}`;
  },

  fields(view) {
    const { reads, bonus } = view.task;
    return [
      // Where speed is part of the bonus, a typed total already holds it.
      (reads.includes("speed") || view.actor.bonus === undefined) &&
        field(view, { name: "speed", label: "Speed", unit: "ft", placeholder: "usual", start: EXAMPLE.speed }),
      reads.includes("heightInches") &&
        field(view, {
          name: "heightInches",
          label: "Height",
          unit: "in",
          min: 1,
          placeholder: "no cap",
          start: EXAMPLE.heightInches,
        }),
      (reads.includes("feat:run") || bonus.some(({ feat }) => feat === "run")) && featField(view, "run", "Run feat"),
    ].filter(Boolean);
  },
};

/** How far a character jumps, and whether that clears a gap, drawn to scale. */
export class JumpCalculator extends SkillWidget {
  static override design: Design = {
    skill: "jump",
    example: EXAMPLE,
    draw: (view: View) => calculator(view, view.task.id === "jump.leap" ? leap : {}),
  };
}
