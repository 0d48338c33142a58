import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { NO_REROLL, rollDice, takeDice } from "../check/dice.ts";
import type { CheckView } from "../check/view.ts";
import { type Changes, isBlank, textOf } from "../form/entries.ts";
import { typedValue } from "./controls.ts";

interface DieBox {
  readonly name: string;
  readonly label: string;
  readonly placeholder: string;
  /** What typing here makes stale. */
  readonly clears: Changes;
}

const OWN_DIE: DieBox = {
  name: "die",
  label: "Or type the die",
  placeholder: "d20",
  clears: { taken: undefined, ...NO_REROLL },
};
const OPPONENT_DIE: DieBox = {
  name: "opponentDie",
  label: "The opponent's die",
  placeholder: "theirs",
  clears: NO_REROLL,
};
const REROLL_DICE: readonly DieBox[] = [
  { name: "reroll", label: "The reroll", placeholder: "d20", clears: {} },
  { name: "opponentReroll", label: "The opponent's reroll", placeholder: "theirs", clears: {} },
];

/** A box for a die that was rolled at the table. */
export const dieBox = (view: CheckView, { name, label, placeholder, clears }: DieBox = OWN_DIE): TemplateResult => html`
  <div class="box">
    <input name=${name} part="input" inputmode="numeric" autocomplete="off" aria-label=${label} title=${label}
      placeholder=${placeholder} aria-invalid=${view.errors.has(name)} ?disabled=${view.isLocked(name)}
      .value=${live(textOf(view.entries.get(name)))}
      @input=${(event: Event) => view.enter({ ...clears, [name]: typedValue(event) })} @change=${view.finishTypingDie}>
  </div>`;

export const rollButton = (roll: (() => void) | undefined, words = "Roll"): TemplateResult =>
  html`<button class="roll" part="button" ?disabled=${!roll} @click=${roll}>${words}</button>`;

export function checkRollButton(view: CheckView, detail?: (dice: Changes) => object): TemplateResult {
  const { attempt, entries } = view;
  if (!attempt || attempt.blocked || view.isLocked("die")) return rollButton(undefined);
  return rollButton(() => {
    const dice = rollDice(attempt, entries);
    view.roll(dice, detail?.(dice));
  });
}

function takeButton(view: CheckView, number: 10 | 20): TemplateResult {
  const take = view.attempt?.take(number);
  const isAllowed = take !== undefined && !take.blocked && !view.isLocked("die");
  const time = isAllowed && number === 20 && take.time.rounds ? html` <small>${take.time.text}</small>` : "";
  return html`
    <button part="button" ?disabled=${!isAllowed} title=${take?.blocked?.reason ?? nothing}
      @click=${() => view.roll(takeDice(number, view.entries))}>Take ${number}${time}</button>`;
}

function rerollRow(view: CheckView): unknown {
  const isTied = view.result?.outcome?.id === "tie";
  const isInUse = REROLL_DICE.some(({ name }) => !isBlank(view.entries.get(name)));
  if (view.conceal || !(isTied || isInUse)) return "";
  return html`<div class="dice"><small>Reroll for the tie</small>${REROLL_DICE.map((box) => dieBox(view, box))}</div>`;
}

/** Roll, a box for each die, and the takes. */
export function diceRow(view: CheckView): TemplateResult {
  const isOpposed = view.attempt ? view.attempt.opponent : !isBlank(view.entries.get("opponentDie"));
  const error = [OWN_DIE, OPPONENT_DIE, ...REROLL_DICE].map(({ name }) => view.errors.get(name)).find(Boolean);
  return html`
    <div class="stack" part="dice">
      <div class="dice">
        ${checkRollButton(view)}
        ${dieBox(view)}
        ${isOpposed && !view.conceal ? dieBox(view, OPPONENT_DIE) : ""}
        ${takeButton(view, 10)}
        ${takeButton(view, 20)}
      </div>
      ${rerollRow(view)}
      ${error ? html`<small class="error">${error}</small>` : ""}
    </div>`;
}
