import { grappleOf } from "../character/resisting.ts";
import {
  choice,
  costlyRetry,
  FULL_ROUND,
  flag,
  freeRetry,
  minutes,
  noRetry,
  opposedTask,
  passOrFail,
  type Retry,
  STANDARD_ACTION,
  task,
} from "../engine/authoring.ts";
import { answeredWithSynergy, BINDERS_EDGE, OPPONENT_SYNERGY, ROPE_BONUSES, ropeInputs } from "./helpers/binding.ts";

const activelyOpposed = flag("Actively opposed");

const IF_UNOPPOSED = "Yes, while no one actively opposes the escape.";

const unlessOpposed = ({ inputs }: { readonly inputs: { readonly activelyOpposed: boolean } }): Retry =>
  inputs.activelyOpposed ? noRetry("Not while someone actively opposes the escape.") : freeRetry(IF_UNOPPOSED);

export const escapeRopes = (source: string) =>
  opposedTask({
    name: "Escape from ropes",
    summary:
      "Your Escape Artist check is set against the binder's Use Rope check, which gains +10. Each try takes 1 minute.",
    keywords: 'tied bound untie bonds wriggle slip get out break free "untie myself"',
    inputs: {
      silkRope: { ...ropeInputs.silkRope, upToCharacter: false },
      animatedRope: flag("Binder's animate rope spell"),
      opponentSynergy: flag("Binder has 5 ranks in Escape Artist"),
      activelyOpposed,
    },
    main: ["silkRope"],
    bonus: [{ synergy: "use-rope" }],
    opposed: {
      who: "Binder",
      skill: "use-rope",
      terms: [BINDERS_EDGE, ...ROPE_BONUSES, OPPONENT_SYNERGY].map((term) => ({
        ...term,
        cite: `${source}, Use Rope`,
      })),
    },
    otherSide: { ...answeredWithSynergy("use-rope.bind", "escape-artist"), madeEarlier: true },
    notes: [
      {
        reason: "The binder rolls once, and that result stands for later tries. It is not active opposition.",
        explainsTarget: true,
      },
    ],
    time: minutes(1),
    retry: unlessOpposed,
    inPrint: { retry: IF_UNOPPOSED },
    outcomes: { failure: "Stays tied", success: "Gets free" },
    outcome: passOrFail("Slips out of the ropes.", "Stays tied."),
  });

export const escapeRestraint = task({
  name: "Escape manacles, a net or a spell",
  summary:
    "Getting out of a net or an entangling spell is DC 20, and takes a full round. A snare spell is DC 23, manacles are DC 30 and masterwork manacles DC 35, at 1 minute a try.",
  example: { restraint: "net" },
  keywords: "shackles entangle snare slip wriggle get out break free",
  inputs: {
    restraint: choice(
      "Restraint",
      {
        manacles: ["Manacles", 30, "handcuffs"],
        "masterwork-manacles": ["Masterwork manacles", 35],
        net: ["A net", 20],
        spell: ["A rope or plant spell", 20],
        snare: ["A snare spell", 23],
      },
      { hint: "The rope and plant spells are animate rope, command plants, control plants and entangle." },
    ),
    activelyOpposed,
  },
  dc: [{ input: "restraint" }],
  notes: [
    {
      when: ({ inputs }) => inputs.restraint === "snare",
      reason: "A snare is read as taking 1 minute, like other bonds.",
    },
  ],
  time: ({ inputs }) => (["net", "spell"].includes(inputs.restraint) ? FULL_ROUND : minutes(1)),
  retry: unlessOpposed,
  inPrint: {
    time: "A full-round action for a net or a rope or plant spell, and otherwise 1 minute",
    retry: IF_UNOPPOSED,
  },
  outcomes: { failure: "Stays held", success: "Gets free" },
  outcome: passOrFail("Gets free.", "Stays held."),
});

export const squeezing = {
  name: "Squeeze through a tight space",
  summary: "A DC 30 check gets you through a gap that is too narrow for your shoulders. It takes at least 1 minute.",
  keywords: "narrow gap bars crawl",
  inputs: { activelyOpposed },
  dc: [30],
  time: { ...minutes(1), text: "1 minute, or more for a long space" },
  retry: unlessOpposed,
  inPrint: { retry: IF_UNOPPOSED },
  outcomes: { failure: "Does not get through", success: "Squeezes through" },
  outcome: passOrFail("Squeezes through.", "Does not get through."),
};

export const grappling = {
  name: "Escape a grapple",
  keywords: 'grab hold pin wrestle break free "get out"',
  opposed: { who: "Grappler", skill: "grapple" },
  otherSide: { ability: "str" as const, fills: { opponentBonus: grappleOf } },
  combat: true,
  time: STANDARD_ACTION,
  retry: costlyRetry("Yes, with another standard action, but a grappler's active opposition rules out taking 20."),
};
