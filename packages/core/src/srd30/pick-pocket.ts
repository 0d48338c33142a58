import { observerInputs, observerTerms } from "../common/helpers/observers.ts";
import { IF_OBSERVED, lifting, palmInputs, palming, retry } from "../common/sleight-of-hand.ts";
import { costlyRetry, DM_SETS_TIME, defineSkill, opposedTask } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = costlyRetry("Yes, at +10 DC after a try that failed or was noticed.");
const WATCHER = { skill: "spot", terms: observerTerms(rules.source), ties: "actor" } as const;

export const { skill, lift, palm } = defineSkill(
  rules,
  {
    id: "pick-pocket",
    solo: true,
    ability: "dex",
    trainedOnly: true,
    armorPenalty: 1,
    modifiers: [{ synergy: "bluff" }],
    checkRetry: RETRY,
    gaps: ["The entry gives no time for a try."],
  },
  {
    lift: opposedTask({
      ...lifting,
      summary:
        "A result of 20 gets you a small item from someone. Whether or not you get it, they notice if their Spot check beats that same result. After a try that failed or was noticed, another on the same victim adds 10 to the DC.",
      inputs: { retry, ...observerInputs },
      main: ["retry"],
      opposed: { who: "Victim", ...WATCHER },
      notes: [{ reason: "Taking and being noticed are separate, and the victim must beat the result to notice." }],
      time: DM_SETS_TIME,
      retry: RETRY,
    }),

    palm: opposedTask({
      ...palming,
      summary:
        "A DC 10 check makes something the size of a coin vanish into your hand. A close watcher sees the trick if their Spot check beats your result, but cannot stop it.",
      inputs: palmInputs,
      opposed: { who: "Observer", ...WATCHER, ...IF_OBSERVED },
      notes: [
        {
          when: ({ inputs }) => inputs.observed,
          reason: "An observer cannot stop the trick, and must beat the result to see it.",
        },
      ],
      time: DM_SETS_TIME,
      retry: RETRY,
    }),
  },
);
