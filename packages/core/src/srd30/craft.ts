import { gpText, itemDc, priceGp, rawMaterialsGp, workshop } from "../common/craft.ts";
import * as wages from "../common/helpers/wages.ts";
import { costlyRetry, defineSkill, task, weeks } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, make, earn } = defineSkill(
  rules,
  {
    id: "craft",
    ability: "int",
    specialties: ["armorsmithing", "bowmaking", "carpentry", "stonemasonry", "weaponsmithing"],
    everyTask: workshop("Masterwork tools"),
    lacksText: true,
    gaps: [
      "The sources stop before the rules for progress, failure, daily checks, masterwork items and repairs.",
      "They lack the table of item DCs, so the DM sets the DC.",
    ],
  },
  {
    make: task({
      name: "Make an item",
      summary:
        "Pay a third of the item's price for materials, then make one check for each week of work. The 3.0 DCs and rules for progress are missing, so the DM decides them.",
      example: { priceGp: 15 },
      keywords: "forge build smith poison raw materials weapon sword armor",
      inputs: { dc: itemDc, priceGp },
      main: ["dc", "priceGp"],
      dc: [{ input: "dc", label: "Set by the DM" }],
      notes: [{ reason: "The sources lack this edition's rules for progress and failure, so the DM decides both." }],
      time: weeks(1),
      retry: costlyRetry("One check for each week of work."),
      fields: { materialsGp: 0 },
      outcomes: { failure: "The work fails", success: "The work succeeds" },
      outcome({ success, inputs }) {
        const materialsGp = rawMaterialsGp(inputs.priceGp);
        return {
          id: success ? "success" : "failure",
          text: `The week's work ${success ? "succeeds" : "fails"}. The item's raw materials cost ${gpText(materialsGp)}.`,
          materialsGp,
        };
      },
    }),

    earn: wages.earn,
  },
);
