import { flag, NO_ACTION, number, passOrFail, type TermSpec } from "../engine/authoring.ts";

/** What hinders an actor who watches. */
export const spotterInputs = {
  distanceFeet: number("Distance", { unit: "ft", max: 5000 }),
  distracted: flag("Spotter distracted"),
};
type Spotter = typeof spotterInputs;

export const DISTRACTED = { input: "distracted", value: -5 } as const;

export const SPOTTER_TERMS: readonly TermSpec<Spotter>[] = [{ input: "distanceFeet", value: -1, per: 10 }, DISTRACTED];

// What each task is in both editions. An edition adds its own inputs, terms and retry rule.

export const seeingHider = {
  name: "Spot someone hiding",
  summary:
    "Your Spot check is set against the hider's Hide check. You take −1 for every 10 ft between you, and −5 if distracted. A hider who goes faster than half speed takes −5, or −20 at a run.",
  keywords: "ambush guard sentry lookout notice keep watch",
  otherSide: { answeredBy: "hide.hide" },
  involves: { reaction: true },
  main: ["pace", "distanceFeet"],
  time: NO_ACTION,
  outcomes: { failure: "Sees nothing", success: "Sees the hider" },
  outcome: passOrFail("Sees the hider.", "Sees nothing."),
} as const;

export const seeingThroughDisguise = {
  name: "See through a disguise",
  summary:
    "Your Spot check is set against the impostor's Disguise check. If you know the person being copied, you gain from +4 for a known face up to +10 for an intimate.",
  keywords: "impostor recognize",
  involves: { reaction: true },
  main: ["familiarity", "distanceFeet"],
  opposed: { who: "Impostor", skill: "disguise" },
  otherSide: { answeredBy: "disguise.fool", madeEarlier: true },
  notes: [
    { reason: "Only a viewer whose attention is drawn gets a check, as does anyone who knows the person copied." },
    { reason: "Count the disguise's own modifiers in the impostor's bonus.", inPrint: false },
  ],
  time: NO_ACTION,
  outcomes: { failure: "Taken in", success: "Sees through it" },
  outcome: passOrFail("Sees through the disguise.", "Is taken in."),
} as const;

export const noticing = {
  name: "Notice something hard to see",
  summary:
    "The DM sets a DC for something that is hard to see but is not hiding. You take −1 for every 10 ft of distance, and −5 if distracted.",
  keywords: "encounter distance far",
  involves: { reaction: true },
  dc: [{ input: "dc", label: "Set by the DM" }],
  time: NO_ACTION,
  outcomes: { failure: "Notices nothing", success: "Notices it" },
  outcome: passOrFail("Notices it.", "Notices nothing."),
} as const;

/** The entry asks for a result above 20. */
export const INVISIBLE_DC = 21;

export const noticingInvisible = {
  name: "Notice an invisible creature",
  keywords: "unseen invisibility see enemy",
  involves: { reaction: true },
  time: NO_ACTION,
  outcomes: { failure: "Notices nothing", success: "Senses something" },
  outcome: passOrFail("Senses that something is there, but cannot see it.", "Notices nothing."),
} as const;
