import { barrierInputs, barriers, pace } from "../common/hearing.ts";
import { costlyRetry, defineSkill, flag, opposedTask, PART_OF_MOVEMENT, passOrFail } from "../engine/authoring.ts";
import { surface } from "./noisy-ground.ts";
import { rules } from "./rules.ts";

const LISTEN = "3.5 SRD, Listen";

export const { skill, sneak } = defineSkill(
  rules,
  {
    id: "move-silently",
    ability: "dex",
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
      keywords: "quiet creep stealth guard",
      inputs: {
        pace,
        surface,
        ...barrierInputs,
        opponentDistracted: flag("Listener distracted"),
        opponentAsleep: flag("Listener asleep"),
        opponentFascinated: flag("Listener fascinated"),
      },
      main: ["pace", "distanceFeet"],
      bonus: [{ input: "pace" }, { input: "surface" }],
      opposed: {
        who: "Listener",
        skill: "listen",
        terms: [
          ...barriers(-1, LISTEN),
          { input: "opponentDistracted", value: -5, cite: LISTEN },
          { input: "opponentAsleep", value: -10, cite: LISTEN },
          { input: "opponentFascinated", value: -4, cite: LISTEN },
        ],
      },
      notes: [
        {
          when: ({ inputs }) => inputs.pace === "full",
          reason: "Exactly full speed is read as −5, like anything over half.",
        },
      ],
      time: PART_OF_MOVEMENT,
      retry: costlyRetry("With each new move, but a noise once heard stays heard."),
      outcome: passOrFail("Goes unheard.", "Is heard."),
    }),
  },
);
