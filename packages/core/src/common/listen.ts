import { number, type TermSpec } from "../engine/authoring.ts";

/** What lies between a sound and the listener. */
export const barrierInputs = {
  distanceFeet: number("Distance", { unit: "ft", max: 5000 }),
  doors: number("Doors", { max: 20 }),
  stoneWalls: number("Stone walls", { max: 20 }),
};

/** `sign` is 1 to raise a DC, and −1 to lower the listener's total in an opposed check. */
export const barriers = (sign: 1 | -1, cite: string): TermSpec<typeof barrierInputs>[] => [
  { input: "distanceFeet", value: sign, per: 10, cite },
  { input: "doors", value: sign * 5, cite },
  { input: "stoneWalls", value: sign * 15, cite },
];

export const SOUNDS = {
  talking: ["People talking", 0],
  "medium-armor": ["Someone creeping in medium armor", 5],
  unarmored: ["Someone creeping without armor", 10],
  rogue: ["A 1st-level rogue sneaking", 15],
  cat: ["A stalking cat", 19],
  owl: ["An owl gliding at its prey", 30],
} as const;

export const SHARED_DIE = { reason: "One die may serve for everyone who listens to the same sound.", sharesDie: true };
