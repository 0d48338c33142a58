import type { OutcomeSpec, Outcomes, Tier } from "../../engine/authoring.ts";

export const ROUTINE_DC = 10;
const POINTS_PER_TIER = 5;

/** From the lowest up. `prospects` ends the outcome's sentence. */
const QUALITIES = [
  { id: "routine", name: "A routine performance, little better than begging", pay: "1d10 cp", prospects: "" },
  { id: "enjoyable", name: "An enjoyable performance", pay: "1d10 sp", prospects: " in a prosperous city" },
  {
    id: "great",
    name: "A great performance",
    pay: "3d10 sp",
    prospects: " in a prosperous city, and in time perhaps a place in a troupe and a regional name",
  },
  {
    id: "memorable",
    name: "A memorable performance",
    pay: "1d6 gp",
    prospects: " in a prosperous city, and in time perhaps noble patrons and a national name",
  },
  {
    id: "extraordinary",
    name: "An extraordinary performance",
    pay: "3d6 gp",
    prospects: " in a prosperous city, and in time perhaps patrons from afar or from other planes",
  },
];

export const PERFORMANCE_TIERS: readonly Tier[] = QUALITIES.map(({ name, pay }, index) => ({
  label: `${name}: ${pay} a day`,
  margin: index * POINTS_PER_TIER,
}));

export const PERFORMANCE_OUTCOMES: Outcomes = {
  failure: "Earns nothing",
  routine: "Routine",
  enjoyable: "Enjoyable",
  great: "Great",
  memorable: "Memorable",
  extraordinary: "Extraordinary",
};

export const PERFORMANCE_FIELDS = { pay: "" };

/** Reads the tier from the margin over the routine DC, so whatever raises that DC raises every tier. */
export function performance({ margin }: { readonly margin: number }): OutcomeSpec<typeof PERFORMANCE_FIELDS> {
  const quality = QUALITIES[Math.min(QUALITIES.length - 1, Math.floor(margin / POINTS_PER_TIER))];
  if (!quality) return { id: "failure", text: "Leaves the audience unimpressed, and earns nothing." };
  const { id, name, pay, prospects } = quality;
  return { id, text: `${name}: ${pay} a day${prospects}.`, pay };
}
