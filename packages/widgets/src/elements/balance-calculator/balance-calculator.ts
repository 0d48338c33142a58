import type { Size } from "@skillwright/core";
import { html } from "lit";
import { numeral } from "../../base/format.ts";
import type { Design, View } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator, type Touches } from "../../parts/calculator.ts";
import { field } from "../../parts/field.ts";
import { oddsChart } from "../../parts/odds-chart.ts";

const SIZES = "Fine Diminutive Tiny Small Medium Large Huge Gargantuan Colossal"
  .split(" ")
  .map((label) => ({ id: label.toLowerCase(), label }));
/** How tall to draw a Medium creature, in inches. Each size doubles it. It enters no rule. */
const DRAWN_HEIGHT = 72;

function sizeOf({ actor, skill }: View): Size {
  return actor.size ?? (actor.race ? skill.rules.races[actor.race]?.size : undefined) ?? "medium";
}

const beam: Touches = {
  figure(view, attempt) {
    const size = SIZES.findIndex(({ id }) => id === sizeOf(view));
    const inches = attempt.inputs.widthInches as number;
    const tall = DRAWN_HEIGHT * 2 ** (size - 4);
    const scale = Math.min(74 / tall, 150 / inches);
    const width = Math.max(0.5, inches * scale);
    return html`
      <svg class="scene" part="figure" viewBox="0 0 320 96" aria-hidden="true">
        <path class="earth" d="M${80 - width / 2} 76h${width}v18h${-width}z"></path>
        <path transform="translate(80 76)scale(${(tall * scale) / 20})" stroke-width=".9"
          d="M0 -.5l-.3 -8.500v-7M-.3 -9l3.500 3l3 -.5M-8.500 -12.500l8 -2l8 -1.500M-.3 -16.500a1.500 1.500 0 1 1 .1 0"></path>
        <text x="236" y="42">${SIZES[size]?.label} creature</text>
        <text x="236" y="88">${view.say(`${numeral(inches)} in wide`)}</text>
      </svg>
      ${oddsChart(view, attempt)}`;
  },

  fields: (view) =>
    view.task.reads.includes("size")
      ? field(view, { name: "size", kind: "choice", label: "Size", rows: SIZES, value: sizeOf(view) })
      : "",
};

/** Whether a creature keeps its feet, with the beam drawn against its size. */
export class BalanceCalculator extends SkillWidget {
  static override design: Design = {
    skill: "balance",
    draw: (view) => calculator(view, view.task.id === "balance.narrow" ? beam : {}),
  };
}
