import * as concentrating from "../common/concentration.ts";
import { componentsInHand, RETRY, somatic } from "../common/concentration.ts";
import { spellLevel } from "../common/helpers/spell-level.ts";
import { defineSkill, type OutcomeSpec, type Roll, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const CASTING = {
  involves: concentrating.WHILE_CASTING,
  combat: true,
  time: { text: "Part of casting the spell", rounds: 0 },
  retry: RETRY,
  fields: { disrupted: false },
  outcomes: { failure: "Loses concentration", success: "Keeps concentration" },
  outcome: ({ success }: Pick<Roll, "success">): OutcomeSpec<{ disrupted: boolean }> =>
    success
      ? { id: "success", text: "Keeps concentration on the spell." }
      : { id: "failure", text: "Loses concentration on the spell.", disrupted: true },
};

export const { skill, defensive, distracted, grappling } = defineSkill(
  rules,
  {
    id: "concentration",
    ability: "con",
    inAGroup: "each-alone",
    checkRetry: RETRY,
    gaps: ["The 3.0 sources give the DCs for spells, but not what a failure costs, nor the psionic uses."],
  },
  {
    defensive: task({
      name: "Cast defensively",
      summary:
        "To cast without drawing attacks of opportunity, make a check with a DC of 15 plus the spell's level. If you fail, your concentration on the spell breaks.",
      keywords: "attack of opportunity spell melee",
      inputs: { spellLevel },
      dc: [15, { input: "spellLevel" }],
      bonus: [{ feat: "combat-casting", value: 4 }],
      ...CASTING,
    }),

    distracted: task({
      name: "Cast despite a distraction",
      summary:
        "When you are hurt while casting, the DC is 10 plus the damage plus the spell's level. Rough motion, weather and hostile magic have DCs of their own. If you fail, your concentration on the spell breaks.",
      keywords: "damage injury motion weather entangled",
      inputs: { ...concentrating.distractionInputs, spellLevel },
      main: ["distraction", "damage", "saveDc", "spellLevel"],
      dc: [
        ...concentrating.DISTRACTION_DC,
        {
          input: "spellLevel",
          condition: "unless entangled",
          when: ({ inputs }) => inputs.distraction !== "entangled",
        },
      ],
      notes: [
        {
          when: ({ inputs }) => inputs.distraction === "damage",
          reason:
            "Check for a damaging spell, for an injury or failed save during a casting of 1 round or more, and for an attack of opportunity or readied attack that hurts during a 1-action casting.",
          inPrint: true,
        },
        {
          when: ({ inputs }) => inputs.distraction === "entangled",
          reason: "The 3.0 table adds no spell level for an entangled caster.",
        },
      ],
      ...CASTING,
      involves: { ...CASTING.involves, reaction: true },
    }),

    grappling: task({
      name: "Cast while grappling or pinned",
      summary:
        "In a grapple, the DC is 20 plus the spell's level. The spell must need no gestures, and its materials must already be in your hand.",
      keywords: "grapple held",
      inputs: { spellLevel, somatic, componentsInHand },
      dc: [20, { input: "spellLevel" }],
      blocked: concentrating.GRAPPLING_BANS,
      ...CASTING,
    }),
  },
);
