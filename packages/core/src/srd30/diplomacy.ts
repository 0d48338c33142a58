import { NEGOTIATE, RETRIES_FAIL } from "../common/diplomacy.ts";
import { DM_SETS_TIME, defineSkill, dmDc, opposedTask, passOrFail, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, influence, negotiate } = defineSkill(
  rules,
  {
    id: "diplomacy",
    ability: "cha",
    modifiers: [{ synergy: "bluff" }, { synergy: "sense-motive" }],
    checkRetry: RETRIES_FAIL,
    lacksText: true,
    gaps: ["The entry gives no DC or time, and the table of attitudes is missing, so the DM sets both."],
  },
  {
    influence: task({
      name: "Change an NPC's attitude",
      summary:
        "A successful check makes someone friendlier toward you, and a second try seldom helps. The 3.0 table of attitudes is missing, so the DM sets the DC.",
      keywords:
        'persuade talk improve befriend reaction charisma convince bribe "make friends" "sweet talk" "win over"',
      inputs: { dc: dmDc() },
      dc: [{ input: "dc", label: "Set by the DM" }],
      time: DM_SETS_TIME,
      retry: RETRIES_FAIL,
      outcomes: { failure: "Does not improve", success: "Attitude improves" },
      outcome: passOrFail("Improves the other's attitude.", "Does not improve the other's attitude."),
    }),
    negotiate: opposedTask(NEGOTIATE),
  },
);
