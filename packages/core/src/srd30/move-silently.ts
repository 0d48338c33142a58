import { AT_A_RUN, ownPace } from "../common/helpers/pace.ts";
import { barrierInputs, barriers } from "../common/listen.ts";
import { costlyRetry, defineSkill, opposedTask, PART_OF_MOVEMENT, passOrFail } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, sneak } = defineSkill(
  rules,
  {
    id: "move-silently",
    ability: "dex",
    inAGroup: "each-alone",
    armorPenalty: 1,
    modifiers: [{ race: "halfling", value: 2 }],
  },
  {
    sneak: opposedTask({
      name: "Sneak past a listener",
      summary:
        "Your Move Silently check is set against the listener's Listen check. You take −5 above half speed, and −20 if you run or charge. The listener takes −1 for every 10 ft between you.",
      keywords: "quiet tiptoe creep stealth guard sentry slip",
      inputs: { pace: ownPace, ...barrierInputs },
      main: ["pace", "distanceFeet"],
      involves: AT_A_RUN,
      otherSide: { answeredBy: "listen.hear-sneaker" },
      bonus: [{ input: "pace" }],
      opposed: { who: "Listener", skill: "listen", terms: barriers(-1, "3.0 SRD, Listen") },
      time: PART_OF_MOVEMENT,
      retry: costlyRetry("With each new move, but a noise once heard stays heard."),
      outcomes: { failure: "Heard", success: "Unheard" },
      outcome: passOrFail("Goes unheard.", "Is heard."),
    }),
  },
);
