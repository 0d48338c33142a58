import {
  choice,
  flag,
  freeRetry,
  minutes,
  noRetry,
  opposedTask,
  passOrFail,
  type Time,
  task,
} from "../engine/authoring.ts";
import { answeredWithSynergy, BINDERS_EDGE, OPPONENT_SYNERGY, ROPE_BONUSES, ropeInputs } from "./helpers/binding.ts";

export const goodRope = { inputs: ropeInputs, bonus: ROPE_BONUSES };

export const tying = {
  name: "Tie a knot",
  summary:
    "A firm knot is DC 10. A slipknot or other trick knot is DC 15, and so is roping yourself with one hand. Silk rope gives +2.",
  inputs: {
    ...ropeInputs,
    knot: choice("Knot", {
      firm: ["A firm knot", 10],
      special: ["A special knot, such as a slipknot", 15, "slipknot"],
      "one-handed": ["Around oneself, with one hand", 15],
    }),
  },
  main: ["knot", "silkRope"],
  dc: [{ input: "knot" }],
  retry: freeRetry(),
  outcomes: { failure: "Not tied", success: "Ties the knot" },
  outcome: passOrFail("Ties the knot.", "Fails to tie the knot."),
} as const;

export const splice = task({
  name: "Splice two ropes",
  summary: "Joining two ropes into one takes 5 minutes and a DC 15 check.",
  keywords: "join",
  dc: [15],
  time: minutes(5),
  retry: freeRetry(),
  outcomes: { failure: "Not joined", success: "Joins the ropes" },
  outcome: passOrFail("Joins the ropes.", "Fails to join the ropes."),
});

export const bind = (source: string, time: Time) =>
  opposedTask({
    name: "Tie someone up",
    summary:
      "Your Use Rope check, at +10, is set against the captive's Escape Artist check. Nobody rolls until the captive tries to get loose.",
    example: { opponentBonus: 10 },
    keywords: "bind prisoner captive",
    inputs: { ...ropeInputs, opponentSynergy: flag("Captive has 5 ranks in Use Rope") },
    main: ["silkRope"],
    bonus: [BINDERS_EDGE, { synergy: "escape-artist" }],
    opposed: {
      who: "Captive",
      skill: "escape-artist",
      terms: [{ ...OPPONENT_SYNERGY, cite: `${source}, Escape Artist` }],
    },
    otherSide: answeredWithSynergy("escape-artist.escape-ropes", "use-rope"),
    notes: [{ reason: "Roll only when the captive tries to escape." }],
    time,
    retry: noRetry("No: the result is unknown until the captive tests the bonds."),
    outcomes: { failure: "Captive slips free", success: "Captive stays tied" },
    outcome: passOrFail("Keeps the captive tied.", "Fails to hold the captive, who slips free."),
  });
