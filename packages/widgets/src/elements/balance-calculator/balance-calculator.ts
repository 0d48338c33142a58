import type { Attempt, Size } from "@skillwright/core";
import { numeral, SIZES, toName } from "@skillwright/core/internal";
import { html } from "lit";
import type { CheckView } from "../../check/view.ts";
import type { Field } from "../../form/field.ts";
import { oddsChart } from "../../parts/odds-chart.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";

const NARROW = "balance.narrow";
/** How tall to draw a Medium creature, in inches. Each size doubles it. It enters no rule. */
const DRAWN_HEIGHT = 72;

function sizeOf({ actor, skill }: CheckView): Size {
  return actor.size ?? skill.rules.races[actor.race ?? ""]?.size ?? "medium";
}

/** Whether a creature keeps its feet, with the beam drawn against its size. */
export class BalanceCalculator extends SkillCheck {
  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    if (view.task.id !== NARROW) return undefined;
    const size = sizeOf(view);
    const inches = Number(attempt.inputs.widthInches);
    const tall = DRAWN_HEIGHT * 2 ** (SIZES.indexOf(size) - SIZES.indexOf("medium"));
    const scale = Math.min(50 / tall, 150 / inches);
    const width = Math.max(0.5, inches * scale);
    return html`
      <svg class="scene" part="figure" viewBox="0 0 320 62" aria-hidden="true">
        <path class="earth" d="M${80 - width / 2} 51h${width}v10h${-width}z"></path>
        <path transform="translate(80 51)scale(${(tall * scale) / 20})" stroke-width=".9"
          d="M0 -.5l-.3 -8.500v-7M-.3 -9l3.500 3l3 -.5M-8.500 -12.500l8 -2l8 -1.500M-.3 -16.500a1.500 1.500 0 1 1 .1 0"></path>
        <text x="236" y="28">${toName(size)} creature</text>
        <text x="236" y="58">${view.inUnits(`${numeral(inches)} in wide`)}</text>
      </svg>
      ${oddsChart(view, attempt)}`;
  }

  protected override ownFields(view: CheckView, usual: Field[]): Field[] {
    if (view.task.id !== NARROW || !view.task.reads.includes("size")) return usual;
    const rows = SIZES.map((id) => ({ id, label: toName(id) }));
    return [...usual, { name: "size", kind: "choice", label: "Size", rows, default: sizeOf(view) }];
  }
}
