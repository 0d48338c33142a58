import type { Attempt } from "@skillwright/core";
import { numeral, percent, signed, sum } from "../base/format.ts";
import type { View } from "../base/view.ts";

export type Headline = readonly [headline: string, detail: string];

function target({ dc, otherDc, opponent }: Attempt): string {
  const targets = [
    dc && `DC ${numeral(dc.total)}`,
    otherDc && `DC ${numeral(otherDc.total)}`,
    opponent && `the opponent's ${signed(opponent.total)}`,
  ];
  const words = targets.filter(Boolean).join(" and ");
  const assumed = dc?.lines.find(({ label }) => label.endsWith("(assumed)"));
  return words && ` against ${words}${assumed ? `, with an assumed base of ${assumed.value}` : ""}`;
}

/** The answer in a sentence, and the figures behind it in another. */
export function headline({ result, conceal }: View, attempt: Attempt): Headline {
  const ruling = attempt.blocked ?? (conceal ? undefined : attempt.automatic);
  if (ruling) return [ruling.reason, `${attempt.blocked ? "Not allowed" : "No roll needed"}: ${ruling.cite}.`];
  const roller = attempt.roller === "actor" ? "" : "The opponent rolls. ";
  const bonus = signed(attempt.bonus.total);
  if (result) {
    const total = numeral(result.total);
    const thrown = `${roller}${"taken" in result ? "Took" : "Rolled"} ${sum(result.die, result.total)}`;
    if (conceal) return [`Total: ${total}`, `${thrown}.`];
    if (!result.outcome) return [`The opponent must beat ${total}.`, `${thrown}.`];
    const { opponentTotal, rerolls } = result;
    const against = target({ ...attempt, opponent: undefined });
    const other =
      opponentTotal === undefined
        ? ""
        : `; the opponent has ${numeral(opponentTotal)}${rerolls ? ", and a reroll broke the tie" : ""}`;
    return [result.outcome.text, `${thrown}${against}${other}.`];
  }
  if (conceal) return [`Roll at ${bonus}`, roller];
  const { success } = attempt.odds();
  if (success === undefined) return [attempt.resolve({ die: 10 }).outcome.text, `On a roll of 10, at ${bonus}.`];
  const lowest = Math.round(21 - success * 20);
  const simple = !attempt.opponent && !roller && success % 1 && attempt.resolve({ die: lowest }).success;
  return [
    `${percent(success)} chance of success`,
    `${roller}${bonus}${target(attempt)}${simple ? `: needs ${lowest} or more on the die` : ""}.`,
  ];
}
