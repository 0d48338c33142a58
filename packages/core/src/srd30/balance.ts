import * as balancing from "../common/balance.ts";
import { FALL, PROGRESS_FIELDS, UNTIL_A_FALL } from "../common/helpers/losing-hold.ts";
import {
  choice,
  defineSkill,
  flag,
  MOVE_ACTION,
  REACTION,
  type Setup,
  type TermSpec,
  type Time,
  task,
} from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const inputs = {
  ...balancing.moveInputs,
  slipperiness: choice("Footing", { none: "Dry", severe: ["Slippery", 5, "ice"] }),
  sloped: flag("Angled"),
};

const SURFACE: TermSpec<typeof inputs>[] = [{ input: "slipperiness" }, { input: "sloped", value: 5 }];

const underAttack = balancing.underAttack(
  "Attackers gain +2, but the balancer keeps any Dexterity bonus to AC.",
  "Attackers gain +2, and the balancer loses any Dexterity bonus to AC.",
);

const AFTER_DAMAGE = {
  when: (setup: Setup<typeof inputs>) => setup.inputs.tookDamage,
  reason: "The check after damage is read like any other: only a failure by 5 or more is a fall.",
  inPrint: true,
};

const crossing = {
  reads: ["speed"],
  involves: { reaction: ({ tookDamage }: Setup<typeof inputs>["inputs"]) => tookDamage },
  noTake10: [balancing.JUST_HURT],
  bonus: [balancing.ACCELERATED],
  time: (setup: Setup<typeof inputs>): Time => (setup.inputs.tookDamage ? REACTION : MOVE_ACTION),
  inPrint: { time: "A move action" },
  retry: balancing.BALANCE_RETRY,
  long: UNTIL_A_FALL,
  fields: PROGRESS_FIELDS,
  outcomes: balancing.BALANCE_OUTCOMES,
  outcome: balancing.balanced,
} as const;

export const { skill, narrow, uneven } = defineSkill(
  rules,
  {
    id: "balance",
    ability: "dex",
    inAGroup: "each-alone",
    armorPenalty: 1,
    checkRetry: balancing.BALANCE_RETRY,
    checkMishap: FALL,
    modifiers: [{ synergy: "tumble" }],
    effects: [
      underAttack.effect,
      {
        id: "attackers-bonus",
        label: "Attackers' bonus",
        value: () => 2,
        text: (value) => `Attacks on someone who is balancing gain +${value}.`,
        inPrint: "",
      },
    ],
  },
  {
    narrow: task({
      ...crossing,
      name: "Cross a narrow surface",
      summary:
        "The DC is 10 for a width of 7 to 12 in, 15 for 2 to 6 in, and 20 for less, with +5 if angled and +5 if slippery. Success moves you at half speed, or at full speed if you took −5. A failure stops you, and missing by 5 or more is a fall.",
      keywords: "ledge beam tightrope plank bridge walk",
      inputs: { ...balancing.widthInputs, ...inputs },
      main: ["widthInches", "accelerated"],
      dc: [balancing.widthTerm(balancing.givenWidth), ...SURFACE],
      automatic: [balancing.wideEnough(balancing.givenWidth)],
      notes: [balancing.WIDTH_BANDS, balancing.TWO_MOVES, AFTER_DAMAGE, underAttack.note],
    }),

    uneven: task({
      ...crossing,
      name: "Cross an uneven floor",
      summary:
        "An uneven floor is DC 10, with +5 if angled and +5 if slippery. Success moves you at half speed, or at full speed if you took −5. A failure stops you, and missing by 5 or more is a fall.",
      keywords: 'flagstone footing "walk on ice"',
      inputs,
      main: ["accelerated", "slipperiness", "sloped"],
      dc: [10, ...SURFACE],
      notes: [balancing.TWO_MOVES, AFTER_DAMAGE, underAttack.note],
    }),
  },
);
