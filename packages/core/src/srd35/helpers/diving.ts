import { d6, FALLING_RULES } from "../../common/helpers/falling.ts";
import { noRetry, number, PART_OF_MOVEMENT, task } from "../../engine/authoring.ts";

/** A deliberate dive, which Swim and Tumble both cover. */
export const dive = task({
  name: "Dive into water",
  summary:
    "A check of DC 15, plus 5 for every 50 ft of height, spares you all damage. Each 30 ft that you drop calls for 10 ft of water.",
  keywords: "fall cliff damage",
  cite: FALLING_RULES,
  inputs: {
    fallFeet: number("Height of the dive", { keywords: "high, cliff", unit: "ft", max: 10_000, default: 30 }),
    depthFeet: number("Depth of the water", { keywords: "deep", unit: "ft", max: 10_000, default: 20 }),
  },
  dc: [15, { input: "fallFeet", value: 5, per: 50 }],
  blocked: [
    {
      when: ({ inputs }) => inputs.depthFeet + 1e-9 < 10 * Math.max(1, Math.floor(inputs.fallFeet / 30 + 1e-9)),
      reason: "A safe dive needs 10 ft of water for every 30 ft of height, and never less than 10 ft.",
    },
  ],
  notes: [
    {
      reason: "Only whole steps of 30 ft and 50 ft count, and a failed dive is a fall into water.",
      inPrint:
        "Only whole steps of 30 ft and 50 ft count. After a failure, the first 20 ft do no harm, the next two steps of 10 ft deal 1d3 nonlethal damage each, and each further one 1d6.",
    },
  ],
  time: PART_OF_MOVEMENT,
  retry: noRetry("No: once for each dive."),
  fields: { damage: "", nonlethalDamage: "" },
  outcomes: { failure: "Hits the water badly", success: "Enters cleanly" },
  outcome({ success, inputs }) {
    if (success) return { id: "success", text: "Enters the water cleanly, and takes no damage." };
    // Water forgives the first 20 ft, and makes the next 20 ft nonlethal.
    const steps = Math.floor(inputs.fallFeet / 10 + 1e-9);
    const nonlethalDamage = steps > 2 ? `${Math.min(2, steps - 2)}d3` : "";
    const damage = d6(Math.min(20, steps - 4));
    const hurt = [nonlethalDamage && `${nonlethalDamage} nonlethal damage`, damage && `${damage} damage`].filter(
      Boolean,
    );
    return {
      id: "failure",
      text: `Hits the water badly, and takes ${hurt.join(" and ") || "no damage"}.`,
      damage,
      nonlethalDamage,
    };
  },
});
