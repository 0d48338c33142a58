// The pictures that hand-made calculators have, beside the charts of every widget.
import { numeral, SIZES, toName } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import type { Figure } from "../../views/calculator/calculator.ts";
import { chart, namedFigures } from "../parts/charts.ts";
import type { LiveForm } from "../parts/live.ts";
import { jumpScene } from "./jump-scene.ts";

type Of<Kind> = Extract<Figure, { is: Kind }>;

/** How tall to draw a Medium creature, in inches. Each size doubles it. It enters no rule. */
const DRAWN_HEIGHT = 72;

function beam(form: LiveForm, { widthInches, size }: Of<"beam">): TemplateResult {
  const tall = DRAWN_HEIGHT * 2 ** (SIZES.indexOf(size) - SIZES.indexOf("medium"));
  const scale = Math.min(50 / tall, 150 / widthInches);
  const width = Math.max(0.5, widthInches * scale);
  return html`
    <svg class="scene" part="figure" viewBox="0 0 320 62" aria-hidden="true">
      <path class="earth" d="M${80 - width / 2} 51h${width}v10h${-width}z"></path>
      <path transform="translate(80 51)scale(${(tall * scale) / 20})" stroke-width=".9"
        d="M0 -.5l-.3 -8.500v-7M-.3 -9l3.500 3l3 -.5M-8.500 -12.500l8 -2l8 -1.500M-.3 -16.500a1.500 1.500 0 1 1 .1 0"></path>
      <text x="236" y="28">${toName(size)} creature</text>
      <text x="236" y="58">${form.inUnits(`${numeral(widthInches)} in wide`)}</text>
    </svg>`;
}

function tally(form: LiveForm, { named, words, step }: Of<"tally">): TemplateResult {
  const press = (): void => {
    if (step) form.act(step);
    // This button now waits for the next roll, and the focus must not be lost with it.
    form.focus(".roll");
  };
  return html`
    <div class="answer">
      <div>${namedFigures(form, named)}</div>
      <button part="button" ?disabled=${!step} @click=${press}>${words}</button>
    </div>`;
}

export function figure(form: LiveForm, given: Figure): TemplateResult {
  switch (given.is) {
    case "jump":
      return html`<div class="beside">${jumpScene(given, form.units)}${namedFigures(form, given.named)}</div>`;
    case "beam":
      return beam(form, given);
    case "tally":
      return tally(form, given);
    default:
      return chart(form, given);
  }
}
