import { noRetry, passOrFail, REACTION, type Time, task } from "../engine/authoring.ts";
import { BLUFF_FIELDS, type BluffOutcome, type BluffRoll, onlyReluctant, RELUCTANCE } from "./helpers/reluctance.ts";

export const ONE_TRY = noRetry("No, but each new bluff allows a new check.");
const A_MINUTE_OR_MORE: Time = { text: "At least 1 minute", rounds: 10 };

function lieHeard(roll: BluffRoll): BluffOutcome {
  if (!roll.success) return { id: "failure", text: "Is taken in." };
  return onlyReluctant(roll)
    ? { id: "reluctant", text: "Does not see through the bluff, but will not take the risk.", reluctant: true }
    : { id: "success", text: "Sees through the bluff.", seenThrough: true };
}

export const DETECT_LIE = {
  name: "See through a lie",
  summary:
    "Your Sense Motive check is set against the liar's Bluff check, and you gain a bonus if the story is unlikely or asks you to run a risk. Win, and you are not taken in. You get one check for each lie.",
  keywords: "bluff con truth telling believe honest",
  main: ["believability", "risky"],
  opposed: { who: "Bluffer", skill: "bluff" },
  otherSide: { answeredBy: "bluff.lie" },
  notes: [RELUCTANCE],
  time: REACTION,
  retry: ONE_TRY,
  fields: BLUFF_FIELDS,
  outcomes: { failure: "Taken in", reluctant: "Will not risk it", success: "Sees through it" },
  outcome: lieHeard,
} as const;

export const hunch = task({
  name: "Get a hunch",
  summary:
    "After a minute or more with someone, a DC 20 check gives you a feeling that something is amiss, or that they can be trusted.",
  keywords: "trust impostor gut feeling",
  dc: [20],
  time: A_MINUTE_OR_MORE,
  retry: ONE_TRY,
  outcomes: { failure: "No feeling", success: "Gets a hunch" },
  outcome: passOrFail("Senses that something is wrong, or that someone can be trusted.", "Gets no feeling either way."),
});

export const SENSE_ENCHANTMENT = {
  name: "Sense an enchantment",
  keywords: 'detect charm enchanted dominate mind control "detect spell" "under spell"',
  time: A_MINUTE_OR_MORE,
  retry: ONE_TRY,
  outcomes: { failure: "Cannot tell", success: "Can tell" },
  outcome: passOrFail("Can tell if an enchantment sways the person, even one they do not know of.", "Cannot tell."),
};
