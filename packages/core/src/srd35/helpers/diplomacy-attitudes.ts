import { choice, type OutcomeSpec, type Reference, type Roll } from "../../engine/authoring.ts";
import { toName } from "../../engine/names.ts";

const ATTITUDES = ["hostile", "unfriendly", "indifferent", "friendly", "helpful"] as const;
type Attitude = (typeof ATTITUDES)[number];

const ANY = -Infinity;
const NEVER = Infinity;

/** From each attitude, the lowest result that ends at each of the five. */
const RESULTS: Readonly<Record<Attitude, readonly number[]>> = {
  hostile: [ANY, 20, 25, 35, 50],
  unfriendly: [ANY, 5, 15, 25, 40],
  indifferent: [NEVER, ANY, 1, 15, 30],
  friendly: [NEVER, NEVER, ANY, 1, 20],
  helpful: [NEVER, NEVER, NEVER, ANY, 1],
};

const MEANINGS: Readonly<Record<Attitude, string>> = {
  hostile: "runs risks to do harm, and may attack, obstruct, berate or flee",
  unfriendly: "bears ill will, and may mislead, gossip, avoid, watch or insult",
  indifferent: "cares little, and does what manners require",
  friendly: "bears good will, and may chat, advise, help a little or put in a word",
  helpful: "runs risks to help, and may protect, support, heal or aid",
};

/** The DC of one step up, or of staying helpful. */
const nextDc = (from: Attitude): number => RESULTS[from][Math.min(ATTITUDES.indexOf(from) + 1, 4)] as number;

export const attitude = choice(
  "Attitude",
  Object.fromEntries(ATTITUDES.map((id) => [id, [toName(id), nextDc(id)]] as const)) as Record<
    Attitude,
    readonly [string, number]
  >,
  { default: "indifferent" },
);

export const DC_IS_ONE_STEP = {
  reason: "The DC is for one step of improvement, or for staying helpful. Other results follow the table.",
};

export const ATTITUDE_FIELDS = { attitude: "", shift: 0 };

/** Reads the table from the margin, so whatever raises the DC moves every column. */
export function newAttitude({
  margin,
  inputs,
}: Pick<Roll<{ attitude: typeof attitude }>, "margin" | "inputs">): OutcomeSpec<typeof ATTITUDE_FIELDS> {
  const from = inputs.attitude;
  const result = nextDc(from) + margin;
  const id = ATTITUDES.filter((_, index) => result >= (RESULTS[from][index] as number)).pop() as Attitude;
  const shift = ATTITUDES.indexOf(id) - ATTITUDES.indexOf(from);
  return { id, text: `${shift ? "Makes" : "Leaves"} the other ${id}: one who ${MEANINGS[id]}.`, attitude: id, shift };
}

export const ATTITUDE_TABLE: Reference = {
  name: "Result needed for each attitude",
  columns: ["From", ...ATTITUDES.map((id) => toName(id))],
  rows: ATTITUDES.map((from) => [
    toName(from),
    ...RESULTS[from].map((result, index, row) =>
      result === ANY ? `Under ${row[index + 1]}` : result === NEVER ? "—" : String(result),
    ),
  ]),
};
