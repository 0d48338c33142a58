import type { OutcomeSpec } from "../../engine/authoring.ts";

export const ROUTINE_DC = 10;
const POINTS_PER_TIER = 5;

const TIERS = [
  ["routine", "1d10 cp", "A routine performance, little better than begging: 1d10 cp a day."],
  ["enjoyable", "1d10 sp", "An enjoyable performance: 1d10 sp a day in a prosperous city."],
  [
    "great",
    "3d10 sp",
    "A great performance: 3d10 sp a day in a prosperous city, and in time perhaps a place in a troupe and a regional name.",
  ],
  [
    "memorable",
    "1d6 gp",
    "A memorable performance: 1d6 gp a day in a prosperous city, and in time perhaps noble patrons and a national name.",
  ],
  [
    "extraordinary",
    "3d6 gp",
    "An extraordinary performance: 3d6 gp a day in a prosperous city, and in time perhaps patrons from afar or from other planes.",
  ],
] as const;

export const PERFORMANCE_FIELDS = { pay: "" };

/** Reads the tier from the margin over the routine DC, so whatever raises that DC raises every tier. */
export function performance({ margin }: { readonly margin: number }): OutcomeSpec<typeof PERFORMANCE_FIELDS> {
  const tier = TIERS[Math.min(TIERS.length - 1, Math.floor(margin / POINTS_PER_TIER))];
  if (!tier) return { id: "failure", text: "Leaves the audience unimpressed, and earns nothing." };
  const [id, pay, text] = tier;
  return { id, text, pay };
}
