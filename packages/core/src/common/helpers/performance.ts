import { flag, type OutcomeSpec, type Outcomes, type Tier } from "../../engine/authoring.ts";

export const ROUTINE_DC = 10;
const POINTS_PER_TIER = 5;

export const prosperousCity = flag("In a prosperous city", { default: true, keywords: "rich city" });

interface Venue {
  readonly inputs: { readonly prosperousCity: boolean };
}

const BEGGARS_PAY = "1d10 cp";

/** From the lowest up. `prospects` ends the outcome's sentence. */
const QUALITIES = [
  { id: "routine", name: "A routine performance, little better than begging", pay: BEGGARS_PAY, prospects: "" },
  { id: "enjoyable", name: "An enjoyable performance", pay: "1d10 sp", prospects: "" },
  {
    id: "great",
    name: "A great performance",
    pay: "3d10 sp",
    prospects: ", and in time perhaps a place in a troupe and a regional name",
  },
  {
    id: "memorable",
    name: "A memorable performance",
    pay: "1d6 gp",
    prospects: ", and in time perhaps noble patrons and a national name",
  },
  {
    id: "extraordinary",
    name: "An extraordinary performance",
    pay: "3d6 gp",
    prospects: ", and in time perhaps patrons from afar or from other planes",
  },
];

/** The book promises more than a beggar's pay only in a prosperous city. */
const payAt = ({ inputs }: Venue, cityPay: string): string => (inputs.prosperousCity ? cityPay : BEGGARS_PAY);

export const POOR_VENUE = {
  when: ({ inputs }: Venue) => !inputs.prosperousCity,
  reason: "Outside a prosperous city the book gives only the routine pay, so any more is up to the DM.",
};

export const performanceTiers = (venue: Venue): Tier[] =>
  QUALITIES.map(({ name, pay }, index) => ({
    label: `${name}: ${payAt(venue, pay)} a day`,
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
export function performance(roll: Venue & { readonly margin: number }): OutcomeSpec<typeof PERFORMANCE_FIELDS> {
  const quality = QUALITIES[Math.min(QUALITIES.length - 1, Math.floor(roll.margin / POINTS_PER_TIER))];
  if (!quality) return { id: "failure", text: "Leaves the audience unimpressed, and earns nothing." };
  const { id, name, prospects } = quality;
  const pay = payAt(roll, quality.pay);
  const where = pay === BEGGARS_PAY ? "" : " in a prosperous city";
  return { id, text: `${name}: ${pay} a day${where}${prospects}.`, pay };
}
