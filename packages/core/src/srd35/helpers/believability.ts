import { choice } from "../../engine/authoring.ts";

/** What a bluff adds to its target's Sense Motive check. */
export const believability = choice(
  "Believability",
  {
    welcome: ["Target wants to believe", -5],
    believable: ["Believable, and costs little", 0],
    doubtful: ["A little doubtful, or some risk", 5],
    hard: ["Hard to believe, or serious risk", 10],
    incredible: ["Almost incredible", 20],
  },
  { default: "believable" },
);
