// What the patches do, in words. The list of differences cannot read that from a function.

import { ASSUMED_SAVE_BASE } from "../character/resisting.ts";
import type { Layer } from "../layers/layer.ts";

const SAVE_SCORE = `a save score that is not given is assumed to be ${ASSUMED_SAVE_BASE} + the save bonus`;
const ATTITUDE = "the target adds modifiers for attitude and situation, which the DM sets";

export const SUMMARIES = {
  "balance.narrow": ["the table's widths double for each size above Medium, and halve for each size below"],
  "bluff.lie": [ATTITUDE, "the book's modifiers for doubt and risk do not apply"],
  "concentration.defensive": [
    "the highest Reflex Save Score among the threatening foes replaces the base DC of 15",
    SAVE_SCORE,
  ],
  // The campaign only repeats 3.5 here.
  "concentration.grappling": [],
  "diplomacy.convince": [ATTITUDE],
  "tumble.past": ["the foe's Reflex Save Score replaces the base DC of 15", SAVE_SCORE],
  "tumble.through": ["the foe's Reflex Save Score + 10 replaces the base DC of 25", SAVE_SCORE],
} satisfies Layer["summaries"];

const ANY_ACTION = "it covers powers, spell-like abilities and skills too, and a failure wastes the action";
const EACH_FOE = "the move is at half speed, with a check for each foe, at +2 DC for each earlier one";

/** The campaign takes 3.5 for granted, so it changes more of 3.0. */
export const SUMMARIES_30 = {
  ...SUMMARIES,
  "concentration.defensive": [...SUMMARIES["concentration.defensive"], ANY_ACTION],
  "concentration.grappling": [ANY_ACTION, "Combat Casting gives its +4 here too"],
  "tumble.past": [...SUMMARIES["tumble.past"], EACH_FOE],
  "tumble.through": [...SUMMARIES["tumble.through"], EACH_FOE, "a failure stops the move short of the foe"],
};
