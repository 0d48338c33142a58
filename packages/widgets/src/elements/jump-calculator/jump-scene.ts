import type { Attempt } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { length } from "../../base/format.ts";
import type { View } from "../../base/view.ts";

const EDGE = 36;
const GROUND = 92;
/** How tall to draw a jumper of unknown height, in feet. It enters no rule. */
const DRAWN_HEIGHT = 6;

/** The jumper, the gap or ledge, the range of landings and one jump, all to one scale. */
export function jumpScene(
  view: View,
  attempt: Attempt,
  [worst, usual, best]: readonly [number, number, number],
): TemplateResult {
  const { kind, distanceFeet: needed = 0 } = attempt.inputs as { kind: string; distanceFeet?: number };
  const high = kind.endsWith("high");
  const tall = (view.actor.heightInches ?? DRAWN_HEIGHT * 12) / 12;
  const farthest = Math.max(best, needed, 1);
  const scale = Math.min(high ? 84 / Math.max(tall, farthest) : 64 / tall, 268 / farthest);
  const jumped = (view.result?.outcome?.feet as number | undefined) ?? usual;

  const arc = (feet: number, back = false): string => {
    const span = (high ? 150 : feet * scale) * (back ? -1 : 1);
    return `q${span / 2} ${-feet * scale * (high ? 2 : 0.5)} ${span} 0`;
  };
  const start = `M${EDGE} ${GROUND}`;
  const gap = high ? 0 : needed * scale;
  const bar = high ? needed * scale : 0;
  const earth = `M-1 121V${GROUND}H${EDGE}${gap ? `V121h${gap}V${GROUND}` : ""}H321V121`;
  // The figure is drawn 20 units tall.
  const figure = (tall * scale) / 20;
  return html`
    <svg class="scene" part="figure" viewBox="0 0 320 120" aria-hidden="true">
      <path class="earth" d="${earth}${bar ? `M${EDGE + 72} ${GROUND}v${-bar}h6v${bar}` : ""}"></path>
      <path fill="var(--good)" stroke="none" opacity=".25" d="${start + arc(best)}H${EDGE + (high ? 150 : worst * scale)}${arc(worst, true)}"></path>
      <path stroke="var(--accent)" stroke-width="2" stroke-dasharray=${view.result ? "none" : "1 5"} d=${start + arc(jumped)}></path>
      <path transform="translate(${EDGE - 4 * figure} ${GROUND})scale(${figure * (kind === "back" ? -1 : 1)} ${figure})" stroke-width="1.5"
        d="M-4 -1l3-3l1-5l1-5M3 -1l-.5-5l-2.5-3M-3 -10l1-3l3-1l2 2.500l2.500-1M1.500 -16.500a1.400 1.400 0 1 1 .1 0"></path>
      <text x=${EDGE + (high ? 75 : gap / 2 || jumped * scale)} y="111">${view.say(length(needed || jumped))}</text>
    </svg>`;
}
