import { NEGOTIATE, RETRIES_FAIL } from "../common/diplomacy.ts";
import { NEEDS_CLOSE_VIEW, viewInputs } from "../common/helpers/close-view.ts";
import { choice, defineSkill, FULL_ROUND, flag, isBuilt, opposedTask, task } from "../engine/authoring.ts";
import { UNDERDRESSED, underdressed } from "./helpers/court-dress.ts";
import { CROWD_UNAWARE, crowdInputs, DIRECT_CROWD, RIVAL, SAME_SKILL } from "./helpers/crowds.ts";
import {
  ATTITUDE_FIELDS,
  ATTITUDE_OUTCOMES,
  ATTITUDE_TABLE,
  attitude,
  attitudeTiers,
  DC_IS_ONE_STEP,
  goal,
  MEANINGS_TABLE,
  newAttitude,
  TO_THE_GOAL,
} from "./helpers/diplomacy-attitudes.ts";
import { rules } from "./rules.ts";

const CHANGE_ATTITUDE = {
  retry: RETRIES_FAIL,
  fields: ATTITUDE_FIELDS,
  outcomes: ATTITUDE_OUTCOMES,
  tiers: attitudeTiers,
  outcome: newAttitude,
};

export const { skill, influence, negotiate, directCrowd, wildEmpathy } = defineSkill(
  rules,
  {
    id: "diplomacy",
    ability: "cha",
    modifiers: [
      { race: "half-elf", value: 2 },
      { feat: "negotiator", value: 2 },
      { synergy: "bluff" },
      { synergy: "knowledge:nobility-and-royalty" },
      { synergy: "sense-motive" },
    ],
    checkRetry: RETRIES_FAIL,
    references: [ATTITUDE_TABLE, MEANINGS_TABLE],
  },
  {
    influence: task({
      name: "Change an NPC's attitude",
      summary:
        "A minute's talk can make someone one step friendlier: DC 20 if they are hostile or already friendly, and DC 15 if unfriendly or indifferent. A much higher result moves them further, and a very low one makes things worse. Rushing it in one round gives −10.",
      dcName: "winning them over",
      keywords:
        'persuade talk improve befriend reaction charisma convince bribe "make friends" "sweet talk" "win over"',
      inputs: {
        attitude,
        goal,
        rushed: flag("Rushed", { keywords: "hurried, quickly", upToCharacter: "Taking a full minute" }),
        underdressed,
      },
      main: ["attitude", "rushed"],
      dc: [{ input: "attitude" }, TO_THE_GOAL],
      bonus: [{ input: "rushed", value: -10 }, UNDERDRESSED],
      notes: [DC_IS_ONE_STEP],
      inPrint: { time: "At least 1 minute, or a full-round action if rushed" },
      time: ({ inputs }) => (inputs.rushed ? FULL_ROUND : { text: "At least 1 minute", rounds: 10 }),
      ...CHANGE_ATTITUDE,
    }),

    negotiate: opposedTask({ ...NEGOTIATE, inputs: { underdressed }, bonus: [UNDERDRESSED] }),

    directCrowd: opposedTask({
      ...DIRECT_CROWD,
      summary:
        "A full round and a DC 15 check coax a crowd to move the way you want, if it can see or hear you. If a rival directs it elsewhere, you must also outdo their check.",
      inputs: crowdInputs,
      dc: [15],
      opposed: { ...RIVAL, skill: "diplomacy" },
      otherSide: { answeredBy: "diplomacy.direct-crowd" },
      blocked: [CROWD_UNAWARE],
      notes: [SAME_SKILL],
      time: FULL_ROUND,
    }),

    wildEmpathy: task({
      name: "Use wild empathy",
      summary:
        "A druid or ranger within 30 ft sways an animal as Diplomacy sways a person, adding class level and Charisma in place of the skill. One step friendlier is DC 15 for an unfriendly or indifferent animal, and DC 20 for a hostile or friendly one.",
      dcName: "winning it over",
      keywords: "animal empathy calm beast druid ranger",
      cite: "3.5 SRD, Wild Empathy",
      inputs: {
        attitude: { ...attitude, hint: "A domestic animal is usually indifferent, and a wild one unfriendly." },
        goal,
        creature: choice("Creature", { animal: "Animal", "magical-beast": ["Magical beast, Intelligence 1 or 2", -4] }),
        companion: flag("Own animal companion"),
        ...viewInputs,
      },
      main: ["attitude", "creature"],
      dc: [{ input: "attitude", cite: "3.5 SRD, Diplomacy" }, TO_THE_GOAL],
      ability: () => "cha",
      classCheck: "wild-empathy",
      bonus: [
        {
          id: "class-level",
          label: "Druid or ranger level",
          formula: "+1 for each level",
          condition: "",
          value: ({ character }) => Math.max(character.level("druid"), character.level("ranger"), 1),
          when: isBuilt,
        },
        { input: "creature" },
        { synergy: "handle-animal", condition: "", when: isBuilt, cite: "3.5 SRD, Handle Animal" },
        { input: "companion", value: 4, type: "circumstance", cite: "3.5 SRD, Druid" },
      ],
      needs: [
        {
          classes: ["druid", "ranger"],
          when: isBuilt,
          reason: "Only druids and rangers have wild empathy.",
          assumes: "a 1st-level druid or ranger",
        },
      ],
      blocked: NEEDS_CLOSE_VIEW,
      notes: [
        DC_IS_ONE_STEP,
        {
          when: isBuilt,
          reason: "Adds Charisma and the higher of the druid and ranger levels, at least 1, in place of the skill.",
        },
      ],
      reads: ["classes", "abilities"],
      time: { text: "About 1 minute", rounds: 10 },
      ...CHANGE_ATTITUDE,
    }),
  },
);
