import { percent } from "@skillwright/core/internal";
import { average, type Chart } from "../form/figure.ts";
import type { Calculator } from "./calculator.ts";

/** The chances of success, of a mishap and of being locked out of the item. */
export const calculator: Calculator = {
  exampleActor: { bonus: 10 },

  figures({ task }, attempt) {
    const { success } = attempt.odds();
    if (success === undefined || !("lockedOut" in task.fields)) return undefined;
    const mishap = average(attempt, (outcome) => outcome.mishap);
    const lockedOut = average(attempt, (outcome) => outcome.lockedOut);
    const shares = [
      { label: "Works", chance: success, isGood: true },
      { label: "Nothing happens", chance: 1 - success - mishap },
      { label: "Mishap", chance: mishap },
    ];
    // A lock-out comes on top of a failure, so it is no share of the bar.
    const note: Chart = {
      is: "note",
      words: `On ${percent(lockedOut)} of tries, a failure also locks the user out of the item.`,
    };
    return [{ is: "shares", shares }, ...(lockedOut ? [note] : [])];
  },
};
