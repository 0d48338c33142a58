import {
  costlyRetry,
  FREE_ACTION,
  flag,
  MOVE_ACTION,
  noRetry,
  type OutcomeSpec,
  REACTION,
  type Roll,
  task,
} from "../engine/authoring.ts";

const SADDLE_BONUS = 2;
export const ONCE_A_ROUND = costlyRetry("Not until the next round.");

export const bareback = flag("Bareback", { keywords: "no saddle", upToCharacter: "With a saddle" });
export const BAREBACK = { input: "bareback", value: -5 } as const;

export const saddleInputs = {
  militarySaddle: flag("Military saddle", { onlyIf: { bareback: [false] }, personal: true, upToCharacter: true }),
};
export const SADDLE = { input: "militarySaddle", value: SADDLE_BONUS, condition: "", type: "circumstance" } as const;

export const stayingInSaddle = {
  name: "Stay in the saddle",
  summary:
    "When your mount rears or bolts, or you are hurt, a DC 5 check keeps you from falling off. Riding bareback gives −5, and a military saddle +2.",
  example: { bareback: true },
  keywords: "rear bolt thrown horse damage",
  inputs: saddleInputs,
  dc: [5],
  bonus: [SADDLE],
  combat: true,
  time: REACTION,
  retry: noRetry("No: once each time the mount rears or bolts, or the rider is hurt."),
  fields: { falls: false },
  outcomes: { failure: "Falls off", success: "Stays on" },
  outcome: ({ success }: Pick<Roll, "success">): OutcomeSpec<{ falls: boolean }> =>
    success ? { id: "success", text: "Stays in the saddle." } : { id: "failure", text: "Falls off.", falls: true },
};

export const guidingWithKnees = {
  name: "Guide with the knees",
  summary:
    "A DC 5 check as your turn begins leaves both your hands free for the round. If you fail, one hand stays on the reins. Riding bareback gives −5.",
  inputs: { bareback },
  example: { bareback: true },
  keywords: "hands free",
  dc: [5],
  notes: [{ reason: "Roll at the start of the rider's turn." }],
  combat: true,
  retry: ONCE_A_ROUND,
  fields: { freeHands: 0 },
  outcomes: { failure: "Needs one hand", success: "Both hands free" },
  outcome: ({ success }: Pick<Roll, "success">): OutcomeSpec<{ freeHands: number }> =>
    success
      ? { id: "success", text: "Has both hands free this round.", freeHands: 2 }
      : { id: "failure", text: "Needs one hand for the mount this round.", freeHands: 1 },
};

export const fightingWithWarhorse = {
  name: "Fight alongside a warhorse",
  summary: "A DC 10 check lets you make your own attacks in a round when your war-trained mount attacks too.",
  keywords: "attack mount",
  dc: [10],
  notes: [{ reason: "For a war-trained mount. A failure is read as giving up the rider's attacks for the mount's." }],
  combat: true,
  retry: ONCE_A_ROUND,
  fields: { riderAttacks: false },
  outcomes: { failure: "Cannot also attack", success: "Both attack" },
  outcome: ({ success }: Pick<Roll, "success">): OutcomeSpec<{ riderAttacks: boolean }> =>
    success
      ? { id: "success", text: "Directs the mount's attack, and attacks as usual too.", riderAttacks: true }
      : { id: "failure", text: "Cannot both direct the mount's attack and attack." },
};

/** `cover` is the edition's name for what the mount gives. */
export const takeCover = (cover: string) =>
  task({
    name: "Use the mount as cover",
    summary: `A DC 15 check lets you hang down the mount's side at once, for ${cover}. From there you can neither attack nor cast.`,
    keywords: "hang alongside",
    dc: [15],
    combat: true,
    time: REACTION,
    retry: noRetry("No: once for each threat."),
    fields: { cover: false },
    outcomes: { failure: "No cover", success: "Gains cover" },
    outcome: ({ success }) =>
      success
        ? { id: "success", text: `Gains ${cover}, and cannot attack or cast spells while it lasts.`, cover: true }
        : { id: "failure", text: "Gains no cover." },
  });

export const softFall = task({
  name: "Fall softly from a mount",
  summary: "When you come off a mount, a DC 15 check lands you unhurt. Otherwise the fall deals 1d6 damage.",
  keywords: "killed damage land",
  dc: [15],
  time: REACTION,
  retry: noRetry("No: once for each fall."),
  fields: { damage: "" },
  outcomes: { failure: "Takes damage", success: "Lands unhurt" },
  outcome: ({ success }) =>
    success
      ? { id: "success", text: "Lands unhurt." }
      : { id: "failure", text: "Takes 1d6 falling damage.", damage: "1d6" },
});

export const controlMount = task({
  name: "Control a mount in battle",
  summary:
    "A mount with no training for war needs a DC 20 check, as a move action, in each round of a fight. If you fail, it takes up your whole round.",
  keywords: "frightened horse calm pony combat",
  inputs: { warTrained: flag("Warhorse or warpony") },
  dc: [20],
  automatic: [{ when: ({ inputs }) => inputs.warTrained, reason: "A warhorse or warpony needs no check." }],
  combat: true,
  time: MOVE_ACTION,
  retry: ONCE_A_ROUND,
  fields: { losesRound: false },
  outcomes: { failure: "Loses the round", success: "Keeps control" },
  outcome: ({ success }) =>
    success
      ? { id: "success", text: "Controls the mount, and can still act." }
      : { id: "failure", text: "Can do nothing else this round.", losesRound: true },
});

export const moveAvailable = flag("A move action is left", { default: true });

export const NEEDS_A_MOVE = {
  when: ({ inputs }: { readonly inputs: { readonly moveAvailable: boolean } }) => !inputs.moveAvailable,
  reason: "A fast mount or dismount needs a move action to fall back on.",
};

export const mountingFast = {
  name: "Mount or dismount quickly",
  summary:
    "A DC 20 check gets you on or off as a free action. If you fail it costs a move action, so you must have one left. Armor hinders this check.",
  keywords: 'fast free action "leap onto" "jump onto" "vault onto" "leap off" "jump off"',
  dc: [20],
  armorPenalty: 1,
  notes: [{ reason: "Ordinary riding needs no check, and an ordinary mount or dismount takes a move action." }],
  time: FREE_ACTION,
  retry: costlyRetry("No: a failure spends the move action."),
  fields: { usesMove: false },
  outcomes: { failure: "Takes a move action", success: "Takes a free action" },
  outcome: ({ success }: Pick<Roll, "success">): OutcomeSpec<{ usesMove: boolean }> =>
    success
      ? { id: "success", text: "Mounts or dismounts as a free action." }
      : { id: "failure", text: "Mounts or dismounts as a move action.", usesMove: true },
};
