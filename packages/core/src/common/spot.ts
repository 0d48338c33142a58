import { flag, NO_ACTION, number, passOrFail, type TermSpec } from "../engine/authoring.ts";

/** What hinders an actor who watches. */
export const spotterInputs = {
  distanceFeet: number("Distance", { unit: "ft", max: 5000 }),
  distracted: flag("Spotter distracted"),
};
type Spotter = typeof spotterInputs;

export const SPOTTER_TERMS: readonly TermSpec<Spotter>[] = [
  { input: "distanceFeet", value: -1, per: 10 },
  { input: "distracted", value: -5 },
];

// What each task is in both editions. An edition adds its own inputs, terms and retry rule.

export const seeingHider = {
  name: "Spot someone hiding",
  keywords: "ambush guard sentry lookout notice",
  main: ["pace", "distanceFeet"],
  time: NO_ACTION,
  outcomes: { failure: "Sees nothing", success: "Sees the hider" },
  outcome: passOrFail("Sees the hider.", "Sees nothing."),
} as const;

export const seeingThroughDisguise = {
  name: "See through a disguise",
  keywords: "impostor recognize",
  main: ["familiarity", "distanceFeet"],
  opposed: { who: "Impostor", skill: "disguise" },
  notes: [
    { reason: "Only a viewer whose attention is drawn gets a check, as does anyone who knows the person copied." },
    { reason: "Count the disguise's own modifiers in the impostor's bonus." },
  ],
  time: NO_ACTION,
  outcomes: { failure: "Taken in", success: "Sees through it" },
  outcome: passOrFail("Sees through the disguise.", "Is taken in."),
} as const;

export const noticing = {
  name: "Notice something hard to see",
  keywords: "encounter distance far",
  dc: [{ input: "dc", label: "Set by the DM" }],
  time: NO_ACTION,
  outcomes: { failure: "Notices nothing", success: "Notices it" },
  outcome: passOrFail("Notices it.", "Notices nothing."),
} as const;

/** The entry asks for a result above 20. */
export const INVISIBLE_DC = 21;

export const noticingInvisible = {
  name: "Notice an invisible creature",
  keywords: "unseen invisibility",
  time: NO_ACTION,
  outcomes: { failure: "Notices nothing", success: "Senses something" },
  outcome: passOrFail("Senses that something is there, but cannot see it.", "Notices nothing."),
} as const;
