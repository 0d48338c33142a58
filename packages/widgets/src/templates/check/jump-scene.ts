import type { Units } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { length } from "../../base/format.ts";
import type { JumpFigure } from "../../views/calculator/calculator.ts";

const WIDTH = 220;
const HEIGHT = 76;
const EDGE = 26;
const GROUND = 56;
/** A high jump has no length, so its arc is drawn this wide. */
const HIGH_SPAN = 110;
/** How tall to draw a jumper of unknown height, in feet. It enters no rule. */
const DRAWN_HEIGHT = 6;
/** The height of the jumper's own drawing. */
const FIGURE_HEIGHT = 20;

/** The jumper, the gap or ledge, the range of landings and one jump, all to one scale. */
export function jumpScene(figure: JumpFigure, units: Units): TemplateResult {
  const { needed, isHigh, isBackward, jumperHeight: tall = DRAWN_HEIGHT } = figure;
  const { worst, usual, best } = figure.reach;
  const farthest = Math.max(best, needed, 1);
  const scale = Math.min((GROUND - 4) / (isHigh ? Math.max(tall, farthest) : tall), (WIDTH - EDGE - 10) / farthest);
  const jumped = figure.jumped ?? usual;

  const spanOf = (feet: number): number => (isHigh ? HIGH_SPAN : feet * scale);
  const arc = (feet: number, way = 1): string =>
    `q${(way * spanOf(feet)) / 2} ${-feet * scale * (isHigh ? 2 : 0.5)} ${way * spanOf(feet)} 0`;
  const start = `M${EDGE} ${GROUND}`;
  const gap = isHigh || !needed ? "" : `V${HEIGHT + 1}h${needed * scale}V${GROUND}`;
  const bar = isHigh && needed ? `M${EDGE + HIGH_SPAN / 2 - 3} ${GROUND}v${-needed * scale}h6v${needed * scale}` : "";
  const size = (tall * scale) / FIGURE_HEIGHT;
  const facing = isBackward ? -1 : 1;
  const labelX = isHigh || needed ? spanOf(needed) / 2 : spanOf(jumped);
  return html`
    <svg class="scene" part="figure" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
      <path class="earth" d="M-1 ${HEIGHT + 1}V${GROUND}H${EDGE}${gap}H${WIDTH + 1}V${HEIGHT + 1}${bar}"></path>
      <path class="range" d="${start + arc(best)}H${EDGE + spanOf(worst)}${arc(worst, -1)}"></path>
      <path class="path" stroke-dasharray=${figure.jumped === undefined ? "1 5" : "none"} d=${start + arc(jumped)}></path>
      <path transform="translate(${EDGE - 4 * size} ${GROUND})scale(${size * facing} ${size})" stroke-width="1.300"
        d="M-4 -1l3-3l1-5l1-5M3 -1l-.5-5l-2.5-3M-3 -10l1-3l3-1l2 2.500l2.500-1M1.500 -16.500a1.400 1.400 0 1 1 .1 0"></path>
      <text x=${Math.min(WIDTH - 26, EDGE + labelX)} y=${HEIGHT - 5}>${length(needed || jumped, units)}</text>
    </svg>`;
}
