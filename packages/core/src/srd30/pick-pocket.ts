import { observerInputs, observerTerms } from "../common/spotting.ts";
import { costlyRetry, DM_SETS_TIME, defineSkill, flag, opposedTask } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const retry = flag("Trying again", {
  hint: "After a failed or noticed try on the same target, or before the same observer.",
});
const RETRY = costlyRetry("Yes, at +10 DC after a try that failed or was noticed.");
const WHEN_OBSERVED = { observed: [true] };

export const { skill, lift, palm } = defineSkill(
  rules,
  {
    id: "pick-pocket",
    ability: "dex",
    trainedOnly: true,
    armorPenalty: 1,
    modifiers: [{ synergy: "bluff" }],
    checkRetry: RETRY,
  },
  {
    lift: opposedTask({
      name: "Pick a pocket",
      keywords: "steal lift purse pouch",
      inputs: { retry, ...observerInputs },
      main: ["retry"],
      dc: [20, { input: "retry", value: 10 }],
      opposed: { who: "Victim", skill: "spot", terms: observerTerms(rules.source), ties: "actor" },
      notes: [{ reason: "Taking and being noticed are separate, and the victim must beat the result to notice." }],
      time: DM_SETS_TIME,
      retry: RETRY,
      fields: { taken: false, noticed: false },
      outcome: ({ success: taken, wins: unseen }) => ({
        id: `${taken ? "taken" : "missed"}${unseen ? "" : "-noticed"}`,
        text: `${taken ? "Gets" : "Does not get"} the item, ${taken === unseen ? "and" : "but"} ${unseen ? "goes unnoticed" : "is noticed"}.`,
        taken,
        noticed: !unseen,
      }),
    }),

    palm: opposedTask({
      name: "Palm a small object",
      keywords: "coin legerdemain vanish trick",
      inputs: {
        observed: flag("Closely watched"),
        retry,
        distanceFeet: { ...observerInputs.distanceFeet, onlyIf: WHEN_OBSERVED },
        opponentDistracted: { ...observerInputs.opponentDistracted, onlyIf: WHEN_OBSERVED },
      },
      main: ["observed", "retry"],
      dc: [10, { input: "retry", value: 10 }],
      opposed: {
        who: "Observer",
        skill: "spot",
        terms: observerTerms(rules.source),
        ties: "actor",
        onlyIf: WHEN_OBSERVED,
      },
      notes: [
        {
          when: ({ inputs }) => inputs.observed,
          reason: "An observer cannot stop the trick, and must beat the result to see it.",
        },
      ],
      time: DM_SETS_TIME,
      retry: RETRY,
      fields: { taken: false, noticed: false },
      outcome: ({ success: taken, wins: unseen, inputs }) => ({
        id: `${taken ? "taken" : "missed"}${unseen ? "" : "-noticed"}`,
        text: `${taken ? "Palms" : "Fumbles"} it${inputs.observed ? `, ${taken === unseen ? "and" : "but"} the observer ${unseen ? "sees nothing" : "sees"}` : ""}.`,
        taken,
        noticed: !unseen,
      }),
    }),
  },
);
