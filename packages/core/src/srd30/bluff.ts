import * as bluffing from "../common/bluff.ts";
import { opponentUnaware, UNAWARE } from "../common/bluff.ts";
import { risky } from "../common/helpers/reluctance.ts";
import { choice, costlyRetry, defineSkill, modifier, opposedTask, STANDARD_ACTION } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = costlyRetry("The sources do not say, so the DM decides.");

export const { skill, lie, feint } = defineSkill(
  rules,
  {
    id: "bluff",
    ability: "cha",
    checkRetry: RETRY,
    gaps: [
      "The entry is known only in part, from a copy that does not name its edition.",
      "The table of circumstances is missing, so the DM sets the modifier for doubt or risk.",
      "Feinting against animal Intelligence, creating a diversion, the retry rule and any special cases are missing.",
    ],
  },
  {
    lie: opposedTask({
      ...bluffing.LIE,
      summary:
        "Your Bluff check is set against the target's Sense Motive check. Win, and they believe you, usually for a round at most. The DM gives them a bonus for an unlikely story, or +10 for a risky demand.",
      inputs: {
        believability: modifier("Doubt or risk", { hint: "Added to the target's roll: +10 for a risky demand." }),
        risky,
        opponentUnaware,
      },
      retry: RETRY,
    }),

    feint: opposedTask({
      ...bluffing.FEINT,
      summary:
        "As a standard action, your Bluff check is set against the foe's Sense Motive check, at −4 if it is not humanoid. Win, and its Dexterity does not help its AC against your next attack, if you make it by your next turn.",
      inputs: {
        creature: choice("Target", { humanoid: "Humanoid", nonhumanoid: ["Nonhumanoid", -4] }),
        opponentUnaware,
      },
      main: ["creature"],
      opposed: { who: "Target", skill: "sense-motive" },
      otherSide: { implies: { creature: bluffing.shapeOf } },
      bonus: [{ input: "creature" }],
      blocked: [UNAWARE],
      solo: true,
      time: STANDARD_ACTION,
      retry: RETRY,
      outcome: bluffing.feinted("attack"),
    }),
  },
);
