import { NEEDS_CLOSE_VIEW, viewInputs } from "../common/helpers/close-view.ts";
import { choice, defineSkill, dmDc, noRetry, passOrFail, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = noRetry("Generally not on the same animal.");

export const { skill, influence } = defineSkill(
  rules,
  {
    id: "animal-empathy",
    ability: "cha",
    trainedOnly: true,
    exclusiveTo: ["druid", "ranger"],
    checkRetry: RETRY,
    gaps: ["The entry gives no DC and the table of attitudes is missing, so the DM sets the DC."],
  },
  {
    influence: task({
      name: "Improve an animal's attitude",
      summary:
        "A druid or ranger within 30 ft can win an animal over in about a minute, at −4 with a beast or a magical beast. The 3.0 table of attitudes is missing, so the DM sets the DC.",
      keywords: "calm befriend beast",
      inputs: {
        dc: dmDc(),
        creature: choice("Creature", {
          animal: "Animal",
          beast: ["Beast", -4],
          "magical-beast": ["Magical beast", -4],
        }),
        ...viewInputs,
      },
      dc: [{ input: "dc", label: "Set by the DM" }],
      bonus: [{ input: "creature" }],
      blocked: NEEDS_CLOSE_VIEW,
      time: { text: "About 1 minute", rounds: 10 },
      retry: RETRY,
      outcomes: { failure: "Does not improve", success: "Attitude improves" },
      outcome: passOrFail("Improves the creature's attitude.", "Does not improve the creature's attitude."),
    }),
  },
);
