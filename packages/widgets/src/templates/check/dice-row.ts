import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isTied } from "../../views/check/dice.ts";
import type { CheckView } from "../../views/check/view.ts";
import { isBlank, textOf } from "../../views/form/entries.ts";
import { rollButton } from "../parts/buttons.ts";
import { typedValue } from "../parts/controls.ts";
import type { DiceActions } from "../parts/live.ts";

type LiveDice = CheckView & DiceActions;

interface DieName {
  readonly name: string;
  readonly label: string;
  readonly placeholder: string;
}

interface DieBox extends DieName {
  readonly text: string;
  readonly isWrong: boolean;
  readonly isLocked?: boolean;
  type(text: string): void;
  finish(): void;
}

/** A box for a die that was rolled at the table. */
export const dieBox = ({
  name,
  label,
  placeholder,
  text,
  isWrong,
  isLocked,
  type,
  finish,
}: DieBox): TemplateResult => html`
  <div class="box">
    <input name=${name} part="input" inputmode="numeric" autocomplete="off" aria-label=${label} title=${label}
      placeholder=${placeholder} aria-invalid=${isWrong} ?disabled=${isLocked} .value=${live(text)}
      @input=${(event: Event) => type(typedValue(event))} @change=${finish}>
  </div>`;

const OWN_DIE: DieName = { name: "die", label: "Or type the die", placeholder: "d20" };
const OPPONENT_DIE: DieName = { name: "opponentDie", label: "The opponent's die", placeholder: "theirs" };
const REROLL_DICE: readonly DieName[] = [
  { name: "reroll", label: "The reroll", placeholder: "d20" },
  { name: "opponentReroll", label: "The opponent's reroll", placeholder: "theirs" },
];

export const checkDieBox = (view: LiveDice, die: DieName = OWN_DIE): TemplateResult =>
  dieBox({
    ...die,
    text: textOf(view.entries.get(die.name)),
    isWrong: view.errors.has(die.name),
    isLocked: view.isLocked(die.name),
    type: (text) => view.typeDie(die.name, text),
    finish: view.finishTypingDie,
  });

export const checkRollButton = ({ attempt, isLocked, roll }: LiveDice): TemplateResult =>
  rollButton(!attempt || attempt.blocked || isLocked("die") ? undefined : roll);

function takeButton(view: LiveDice, number: 10 | 20): TemplateResult {
  const take = view.attempt?.take(number);
  const isAllowed = take !== undefined && !take.blocked && !view.isLocked("die");
  const time = isAllowed && number === 20 && take.time.rounds ? html` <small>${take.time.text}</small>` : "";
  return html`
    <button part="button" ?disabled=${!isAllowed} title=${take?.blocked?.reason ?? nothing}
      @click=${() => view.take(number)}>Take ${number}${time}</button>`;
}

/** A reroll that cannot be read leaves no attempt, and its box must stay to be corrected. */
function rerollRow(view: LiveDice): unknown {
  const { attempt, entries, errors, conceal } = view;
  const isNeeded = attempt ? isTied(attempt, entries) : REROLL_DICE.some(({ name }) => errors.has(name));
  if (conceal || !isNeeded) return "";
  return html`<div class="dice"><small>Reroll for the tie</small>${REROLL_DICE.map((die) => checkDieBox(view, die))}</div>`;
}

/** Roll, a box for each die, and the takes. */
export function diceRow(view: LiveDice): TemplateResult {
  const isOpposed = view.attempt ? view.attempt.opponent : !isBlank(view.entries.get("opponentDie"));
  const error = [OWN_DIE, OPPONENT_DIE, ...REROLL_DICE].map(({ name }) => view.errors.get(name)).find(Boolean);
  return html`
    <div class="stack" part="dice">
      <div class="dice">
        ${checkRollButton(view)}
        ${checkDieBox(view)}
        ${isOpposed && !view.conceal ? checkDieBox(view, OPPONENT_DIE) : ""}
        ${takeButton(view, 10)}
        ${takeButton(view, 20)}
      </div>
      ${rerollRow(view)}
      ${error ? html`<small class="error">${error}</small>` : ""}
    </div>`;
}
