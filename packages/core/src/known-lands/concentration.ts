import {
  ACTION_FIELDS,
  ACTION_INPUTS,
  ACTION_OUTCOMES,
  actedDefensively,
  COMBAT_CASTING,
  grappledSpellInputs,
  keptOrLost,
  STILL_UNDER_STRESS,
} from "../common/concentration-actions.ts";
import type { SkillPatch } from "../layers/layer.ts";
import { FOES_REFLEX, REFLEX_DC, REFLEX_NOTES, reflexInputs } from "./helpers/reflex-score.ts";
import { typedPatch } from "./helpers/typed-patch.ts";

const ANY_ACTION = { bonus: { "feat-combat-casting": COMBAT_CASTING }, fields: ACTION_FIELDS };

export const patch: SkillPatch = {
  tasks: {
    "concentration.defensive": typedPatch<typeof ACTION_INPUTS & typeof reflexInputs>({
      ...ANY_ACTION,
      name: "Cast or act defensively",
      summary:
        "To use magic, psionics or a skill without drawing attacks of opportunity, your check must reach the foe's Reflex Save Score plus the level of any spell or power. Among several foes, the highest score counts. If you fail, the action is wasted and the spell is lost.",
      dcName: "the foe's Reflex Save Score plus any spell level",
      inputs: { ...reflexInputs, ...ACTION_INPUTS },
      main: ["action", "reflexScore", "reflexBonus", "spellLevel"],
      dc: { ...REFLEX_DC, "spell-level": { input: "spellLevel" } },
      otherSide: FOES_REFLEX,
      notes: [
        ...REFLEX_NOTES,
        { reason: "One roll is made, against the highest score among the threatening foes." },
        STILL_UNDER_STRESS,
      ],
      outcomes: ACTION_OUTCOMES,
      outcome: actedDefensively,
    }),

    "concentration.grappling": typedPatch<typeof ACTION_INPUTS>({
      ...ANY_ACTION,
      summary:
        "In a grapple, the DC is 20 plus the level of any spell or power, and Combat Casting gives +4 for a spell. A spell must need no gestures, with its materials in hand. If you fail, the action is wasted and the spell is lost.",
      inputs: { ...ACTION_INPUTS, ...grappledSpellInputs },
      outcomes: ACTION_OUTCOMES,
      outcome: keptOrLost,
    }),
  },
};
