import { observerInputs, observerTerms } from "../common/helpers/observers.ts";
import { ownPace } from "../common/helpers/pace.ts";
import { hiding, SIZE_MODIFIER } from "../common/hide.ts";
import { defineSkill, opposedTask } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, hide } = defineSkill(
  rules,
  {
    id: "hide",
    ability: "dex",
    inAGroup: "each-alone",
    armorPenalty: 1,
    modifiers: [SIZE_MODIFIER],
    lacksText: true,
    gaps: [
      "The entry is missing. The penalties for pace and the modifiers for size come from second-hand sources.",
      "The sources say nothing of cover, being observed, diversions, sniping, invisibility, the action or retries.",
    ],
  },
  {
    hide: opposedTask({
      ...hiding,
      summary:
        "Your Hide check is set against the observer's Spot check. You take −5 above half speed, and −20 if you run or charge. The observer takes −1 for every 10 ft between you.",
      inputs: { pace: ownPace, ...observerInputs },
      bonus: [{ input: "pace" }],
      opposed: { who: "Observer", skill: "spot", terms: observerTerms(rules.source) },
      notes: [{ reason: "The DM decides whether there is anywhere to hide." }],
    }),
  },
);
