import {
  choice,
  type OutcomeSpec,
  type Outcomes,
  type Reference,
  type Roll,
  type Tier,
} from "../../engine/authoring.ts";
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

export const goal = choice(
  "Attitude to reach",
  {
    next: "One step friendlier",
    unfriendly: "Unfriendly",
    indifferent: "Indifferent",
    friendly: "Friendly",
    helpful: "Helpful",
  },
  { isGoal: true },
);

type Change = { readonly inputs: { readonly attitude: Attitude; readonly goal: typeof goal.default } };

/** A goal that is already met takes only the result that keeps the attitude as it is. */
function goalDc({ inputs: { attitude: from, goal: to } }: Change): number {
  if (to === "next") return nextDc(from);
  return RESULTS[from][Math.max(ATTITUDES.indexOf(from), ATTITUDES.indexOf(to))] as number;
}

export const TO_THE_GOAL = {
  id: "goal",
  label: "Attitude to reach",
  formula: "",
  condition: "",
  value: (change: Change): number => goalDc(change) - nextDc(change.inputs.attitude),
};

export const DC_IS_ONE_STEP = {
  when: ({ inputs }: Change) => inputs.goal === "next",
  reason: "The DC is for one step of improvement, or for staying helpful. Other results follow the table.",
  inPrint: false,
};

export const ATTITUDE_FIELDS = { attitude: "", shift: 0 };

export const ATTITUDE_OUTCOMES: Outcomes = Object.fromEntries(ATTITUDES.map((id) => [id, toName(id)]));

const changeText = (from: Attitude, to: Attitude): string => `${from === to ? "Leaves" : "Makes"} the other ${to}`;

/** How far above the DC an attitude begins. */
const marginFor = (change: Change, to: Attitude): number =>
  (RESULTS[change.inputs.attitude][ATTITUDES.indexOf(to)] ?? NEVER) - goalDc(change);

/** Each attitude that a success can end at. */
export function attitudeTiers(change: Change): Tier[] {
  const from = change.inputs.attitude;
  const tiers = ATTITUDES.map((to) => ({ label: changeText(from, to), margin: marginFor(change, to) }));
  return tiers.filter(({ margin }) => margin >= 0 && margin !== NEVER);
}

/** Reads the table from the margin, so whatever raises the DC moves every column. */
export function newAttitude({ margin, inputs }: Change & Pick<Roll, "margin">): OutcomeSpec<typeof ATTITUDE_FIELDS> {
  const from = inputs.attitude;
  const to = ATTITUDES.filter((each) => margin >= marginFor({ inputs }, each)).pop() ?? from;
  const shift = ATTITUDES.indexOf(to) - ATTITUDES.indexOf(from);
  return { id: to, text: `${changeText(from, to)}: one who ${MEANINGS[to]}.`, attitude: to, shift };
}

function cellText(result: number, index: number, row: readonly number[]): string {
  if (result === ANY) return `Under ${row[index + 1]}`;
  return result === NEVER ? "—" : String(result);
}

export const ATTITUDE_TABLE: Reference = {
  name: "Result needed for each attitude",
  columns: ["From", ...ATTITUDES.map((id) => toName(id))],
  rows: ATTITUDES.map((from) => [toName(from), ...RESULTS[from].map(cellText)]),
};

export const MEANINGS_TABLE: Reference = {
  name: "What each attitude means",
  columns: ["Attitude", "The other"],
  rows: ATTITUDES.map((id) => [toName(id), MEANINGS[id]]),
};
