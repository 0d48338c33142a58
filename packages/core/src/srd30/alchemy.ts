import { ALCHEMICAL_ITEMS, gpText, priceGp, rawMaterialsGp } from "../common/craft.ts";
import { IDENTIFY_OUTCOMES } from "../common/helpers/identifying.ts";
import { choice, costlyRetry, defineSkill, freeRetry, hours, task, weeks } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const tools = choice(
  "Equipment",
  { standard: "Alchemical equipment", lab: ["Alchemist's lab", 2], none: "None" },
  { personal: true, upToCharacter: true },
);

export const { skill, make, identify } = defineSkill(
  rules,
  {
    id: "alchemy",
    ability: "int",
    trainedOnly: true,
    modifiers: [{ race: "gnome", value: 2 }],
    everyTask: {
      inputs: { tools },
      bonus: [{ input: "tools", type: "circumstance" }],
      blocked: [{ when: ({ inputs }) => inputs.tools === "none", reason: "The work needs alchemical equipment." }],
    },
    gaps: [
      "Making an item follows Craft, whose rule for progress the sources lack.",
      "They give no prices for alchemical items, so the price is an input.",
    ],
  },
  {
    make: task({
      name: "Make an alchemical item",
      summary:
        "Each week of work takes one check: DC 15 for acid, and DC 20 or 25 for other items. Materials cost a third of the price, and a failure spoils half of them. The 3.0 rule for progress is missing, so the DM says when you finish.",
      example: { priceGp: 10 },
      keywords: "brew acid fire antitoxin sunrod",
      inputs: { item: choice("Item", ALCHEMICAL_ITEMS), priceGp },
      dc: [{ input: "item" }],
      notes: [{ reason: "The sources lack this edition's rule for progress, so the DM decides when it is finished." }],
      time: weeks(1),
      retry: costlyRetry("Yes, but each failure ruins half the raw materials."),
      fields: { materialsGp: 0, ruinedGp: 0 },
      outcomes: { ruined: "Ruins materials", success: "Makes progress" },
      outcome({ success, inputs }) {
        const materialsGp = rawMaterialsGp(inputs.priceGp);
        const ruinedGp = materialsGp / 2;
        return success
          ? { id: "success", text: `The week's work succeeds, on ${gpText(materialsGp)} of materials.`, materialsGp }
          : { id: "ruined", text: `Ruins half the materials: ${gpText(ruinedGp)} to replace.`, materialsGp, ruinedGp };
      },
    }),

    identify: task({
      name: "Identify a substance",
      summary: "An hour's work and a DC 25 check identify a substance or a potion, at 1 gp a try. A poison is DC 20.",
      keywords: "potion poison analyze",
      inputs: {
        sample: choice("Sample", {
          substance: ["A substance", 25],
          potion: ["A potion", 25],
          poison: ["A poison", 20],
        }),
      },
      dc: [{ input: "sample" }],
      time: hours(1),
      // The entry prices taking 20, so the fee does not forbid it.
      retry: freeRetry("Yes. Each try on a substance or a potion costs 1 gp, so taking 20 costs 20 gp."),
      fields: { costGp: 0 },
      outcomes: IDENTIFY_OUTCOMES,
      outcome({ success, inputs, natural, total, bonus }) {
        const tries = natural === undefined && total - bonus === 20 ? 20 : 1;
        const costGp = inputs.sample === "poison" ? 0 : tries;
        return {
          id: success ? "success" : "failure",
          text: `${success ? "Identifies" : "Cannot identify"} it${costGp ? `, and spends ${costGp} gp` : ""}.`,
          costGp,
        };
      },
    }),
  },
);
