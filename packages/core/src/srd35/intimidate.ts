import { isInvisible } from "../character/influences.ts";
import { RETRIES_FAIL } from "../common/diplomacy.ts";
import { choice, defineSkill, FREE_ACTION, flag, minutes, opposedTask, STANDARD_ACTION } from "../engine/authoring.ts";
import { UNDERDRESSED, underdressed } from "./helpers/court-dress.ts";
import { CROWD_UNAWARE, crowdInputs, DIRECT_CROWD, RIVAL, SAME_SKILL } from "./helpers/crowds.ts";
import {
  FEARLESS,
  LEVEL_CHECK,
  NO_WISDOM_PENALTY,
  named,
  resolve,
  SIZE_DIFFERENCE,
  TARGETS_OWN,
  target,
} from "./helpers/intimidate-target.ts";
import { TIE_GOES_TO_TARGET } from "./helpers/strict-tie.ts";
import { rules } from "./rules.ts";

export const { skill, coerce, demoralize, directCrowd } = defineSkill(
  rules,
  {
    id: "intimidate",
    ability: "cha",
    modifiers: [{ feat: "persuasive", value: 2 }, { synergy: "bluff" }],
    checkRetry: RETRIES_FAIL,
  },
  {
    coerce: opposedTask({
      name: "Frighten someone into helping",
      summary:
        "After a minute of threats, the target resists your check with a roll that adds their level, Wisdom bonus and any bonus against fear. You gain +4 for each size that you are larger, or −4 if smaller. Win, and they help until 1d6×10 minutes after you leave, then turn unfriendly or worse; lose by 5 or more and they mislead you.",
      keywords: "threaten bully interrogate prisoner",
      inputs: {
        ...resolve,
        ...target,
        attitude: choice(
          "Target's usual attitude",
          named(["hostile", "unfriendly", "indifferent", "friendly", "helpful"]),
          { default: "indifferent" },
        ),
        underdressed,
      },
      main: ["opponentWisdom", "opponentSize"],
      opposed: { ...LEVEL_CHECK, ties: "opponent" },
      otherSide: TARGETS_OWN,
      bonus: [SIZE_DIFFERENCE, UNDERDRESSED],
      blocked: [FEARLESS],
      notes: [
        TIE_GOES_TO_TARGET,
        NO_WISDOM_PENALTY,
        { when: ({ inputs }) => inputs.attitude === "hostile", reason: "A hostile target is hostile again afterward." },
      ],
      reads: ["size", "race"],
      time: minutes(1),
      retry: RETRIES_FAIL,
      fields: { laterAttitude: "", misled: false },
      outcomes: { misled: "Is misled", failure: "Not cowed", success: "Cows the target" },
      outcome: ({ success, margin, inputs }) => {
        if (!success) {
          return margin <= -5
            ? { id: "misled", text: "Gets false or useless answers, or is otherwise thwarted.", misled: true }
            : { id: "failure", text: "Does not cow the target." };
        }
        const laterAttitude = ["hostile", "unfriendly"].includes(inputs.attitude) ? "hostile" : "unfriendly";
        const text = `Cows the target into talking, advising or helping a little, until 1d6×10 minutes after they part. It is then ${laterAttitude}.`;
        return { id: "success", text, laterAttitude };
      },
    }),

    demoralize: opposedTask({
      name: "Demoralize a foe",
      summary:
        "As a standard action in melee, your Intimidate check is set against a roll that adds the foe's level, Wisdom bonus and any bonus against fear. You gain +4 for each size that you are larger, or −4 if smaller. Win, and they are shaken for 1 round, at −2 on attacks, saves and checks.",
      keywords: "shaken scare combat",
      inputs: {
        ...resolve,
        ...target,
        outOfReach: flag("Target out of melee reach"),
        unseen: flag("Unseen by the target", { onFor: isInvisible }),
      },
      main: ["opponentWisdom", "opponentSize"],
      opposed: LEVEL_CHECK,
      otherSide: TARGETS_OWN,
      bonus: [SIZE_DIFFERENCE],
      blocked: [
        FEARLESS,
        { when: ({ inputs }) => inputs.outOfReach, reason: "The target must be threatened in melee." },
        { when: ({ inputs }) => inputs.unseen, reason: "The target must see whoever menaces it." },
      ],
      notes: [NO_WISDOM_PENALTY],
      reads: ["size", "race"],
      combat: true,
      time: STANDARD_ACTION,
      retry: RETRIES_FAIL,
      fields: { shakenRounds: 0, penalty: 0 },
      outcomes: { failure: "Not shaken", success: "Target is shaken" },
      outcome: ({ success }) =>
        success
          ? {
              id: "success",
              text: "Leaves the target shaken for 1 round: −2 on attacks, saves, skill checks and ability checks.",
              shakenRounds: 1,
              penalty: -2,
            }
          : { id: "failure", text: "Does not shake the target." },
    }),

    directCrowd: opposedTask({
      ...DIRECT_CROWD,
      summary:
        "A free action and a DC 20 check drive a crowd the way you want, if it can see or hear you. If a rival directs it elsewhere, you must also outdo their check.",
      inputs: { ...crowdInputs, ...target },
      dc: [20],
      opposed: { ...RIVAL, skill: "intimidate" },
      otherSide: { answeredBy: "intimidate.direct-crowd", shares: { opponentSize: "opponentSize" } },
      bonus: [SIZE_DIFFERENCE],
      blocked: [CROWD_UNAWARE, FEARLESS],
      notes: [SAME_SKILL],
      reads: ["size", "race"],
      time: FREE_ACTION,
    }),
  },
);
