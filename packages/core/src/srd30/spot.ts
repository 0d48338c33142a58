import { familiarity } from "../common/helpers/familiarity.ts";
import { pace } from "../common/helpers/pace.ts";
import * as seeing from "../common/spot.ts";
import { SPOTTER_TERMS, spotterInputs } from "../common/spot.ts";
import { defineSkill, dmDc, opposedTask, type Retry, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const retry: Retry = {
  kind: "free",
  text: "Yes: looking again for something missed is a full-round action.",
  rounds: 1,
};

const WATCHING = { bonus: SPOTTER_TERMS, retry };

export const { skill, seeHider, seeThroughDisguise, notice, noticeInvisible } = defineSkill(
  rules,
  {
    id: "spot",
    ability: "wis",
    sense: "sight",
    inAGroup: "anyone-notices",
    modifiers: [
      { race: "elf", value: 2 },
      { race: "half-elf", value: 1 },
      { feat: "alertness", value: 2 },
    ],
  },
  {
    seeHider: opposedTask({
      ...seeing.seeingHider,
      ...WATCHING,
      inputs: { pace: { ...pace, label: "Hider's pace" }, ...spotterInputs },
      opposed: { who: "Hider", skill: "hide", terms: [{ input: "pace", cite: "3.0 SRD, Hide" }] },
    }),

    seeThroughDisguise: opposedTask({
      ...seeing.seeingThroughDisguise,
      ...WATCHING,
      inputs: { familiarity, ...spotterInputs },
      bonus: [{ input: "familiarity", cite: "3.0 SRD, Disguise" }, ...SPOTTER_TERMS],
    }),

    notice: task({ ...seeing.noticing, ...WATCHING, inputs: { dc: dmDc(), ...spotterInputs } }),

    noticeInvisible: task({
      ...seeing.noticingInvisible,
      summary:
        "A result above 20 tells you that an invisible creature is near, though you still cannot see it. You take −1 for every 10 ft of distance.",
      ...WATCHING,
      inputs: spotterInputs,
      dc: [seeing.INVISIBLE_DC],
      notes: [
        { reason: "The result must be above 20, so the DC is 21. The DM decides how near the creature must be." },
      ],
    }),
  },
);
