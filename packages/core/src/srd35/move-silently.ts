import { AT_A_RUN, ownPace } from "../common/helpers/pace.ts";
import { costlyRetry, defineSkill, flag, opposedTask, PART_OF_MOVEMENT, passOrFail } from "../engine/authoring.ts";
import { DROWNED_OUT, earshotInputs, soundPath, WEATHER_PENALTY } from "./helpers/earshot.ts";
import { surface } from "./helpers/noisy-ground.ts";
import { FULL_SPEED_READING } from "./helpers/stealth.ts";
import { rules } from "./rules.ts";

const LISTEN = "3.5 SRD, Listen";

export const { skill, sneak } = defineSkill(
  rules,
  {
    id: "move-silently",
    ability: "dex",
    inAGroup: "each-alone",
    armorPenalty: 1,
    modifiers: [
      { race: "halfling", value: 2 },
      { feat: "stealthy", value: 2 },
      { familiar: "cat", value: 3 },
    ],
  },
  {
    sneak: opposedTask({
      name: "Sneak past a listener",
      summary:
        "Your Move Silently check is set against the listener's Listen check. You take −5 above half speed, −20 if you run or charge, and −2 or −5 on noisy ground. The listener takes −1 for every 10 ft between you.",
      keywords: "quiet tiptoe creep stealth guard sentry slip",
      inputs: {
        pace: ownPace,
        surface,
        ...earshotInputs,
        opponentDistracted: flag("Listener distracted"),
        opponentAsleep: flag("Listener asleep", { keywords: "asleep, sleeping" }),
        opponentFascinated: flag("Listener fascinated"),
      },
      main: ["pace", "distanceFeet"],
      involves: AT_A_RUN,
      otherSide: { answeredBy: "listen.hear-sneaker", shares: { opponentFascinated: "fascinated" } },
      bonus: [{ input: "pace" }, { input: "surface" }],
      opposed: {
        who: "Listener",
        skill: "listen",
        terms: [
          ...soundPath(-1),
          WEATHER_PENALTY,
          { input: "opponentDistracted", value: -5, cite: LISTEN },
          { input: "opponentAsleep", value: -10, cite: LISTEN },
          { input: "opponentFascinated", value: -4, cite: LISTEN },
        ],
      },
      automatic: [DROWNED_OUT],
      notes: [FULL_SPEED_READING],
      time: PART_OF_MOVEMENT,
      retry: costlyRetry("With each new move, but a noise once heard stays heard."),
      outcomes: { failure: "Heard", success: "Unheard" },
      outcome: passOrFail("Goes unheard.", "Is heard."),
    }),
  },
);
