import type { Attempt } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";

export function throwDice(view: View, attempt: Attempt, detail?: (die: number) => object): void {
  const { die, opponentDie, rerolls } = attempt.roll();
  Object.assign(view.dice, { rerolls, taken: undefined });
  view.enter({ die: { value: die }, opponentDie: { value: opponentDie } }, "roll", detail?.(die));
}

/** A box for a die that was rolled at the table. */
export function dieBox(view: View, name: string, label: string): TemplateResult {
  const entry = view.entries.get(name);
  const onInput = (event: Event): void => {
    if (name === "die") view.dice.taken = undefined;
    view.dice.rerolls = undefined;
    view.enter({ [name]: { text: (event.target as HTMLInputElement).value } });
  };
  return html`
    <div class="box">
      <input name=${name} part="input" inputmode="numeric" autocomplete="off" aria-label=${label} placeholder=${label}
        aria-invalid=${view.errors.has(name)} ?disabled=${view.isLocked(name)}
        .value=${`${entry?.text ?? entry?.value ?? ""}`} @input=${onInput}>
    </div>`;
}

export const rollButton = (view: View, roll: (() => void) | undefined): TemplateResult =>
  html`<button class="roll" part="button" ?disabled=${!roll || view.isLocked("die")} @click=${roll}>Roll</button>`;

/** Roll, a typed die, and each take with its time or the reason why not. On a phone the headline may be out of sight, so it is echoed. */
export function diceRow(view: View, echo: string | undefined): TemplateResult {
  const attempt = view.attempt?.blocked ? undefined : view.attempt;
  const refusals = new Set<string>();
  const takes = ([10, 20] as const).map((taken) => {
    const take = attempt?.take(taken);
    if (take?.blocked) refusals.add(take.blocked.reason);
    const time = take?.blocked ? undefined : take?.time;
    const choose = (): void => {
      view.dice.taken = taken;
      view.enter({ die: undefined, opponentDie: undefined }, "roll");
    };
    return html`
      <button part="button" ?disabled=${!time || view.isLocked("die")} @click=${choose}>
        Take ${taken}<small>${time?.text ?? (view.attempt && "Not allowed")}</small>
      </button>`;
  });
  const opposed = view.attempt ? view.attempt.opponent : view.entries.get("opponentDie")?.text;
  return html`
    <div class="dice" part="dice">
      ${rollButton(view, attempt && (() => throwDice(view, attempt)))}
      ${dieBox(view, "die", "or type the die")}
      ${opposed && !view.conceal ? dieBox(view, "opponentDie", "opponent's die") : ""}
      ${echo ? html`<b class="wide echo" aria-hidden="true">${view.say(echo)}</b>` : ""}
      ${takes}
      <small class="wide">${view.errors.get("die") ?? view.errors.get("opponentDie") ?? [...refusals][0]}</small>
    </div>`;
}
