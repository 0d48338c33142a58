import {
  costlyRetry,
  type EffectSpec,
  feetText,
  flag,
  hours,
  lengthy,
  noRetry,
  number,
  type OutcomeSpec,
  type Outcomes,
  REACTION,
  type Roll,
  task,
} from "../engine/authoring.ts";
import { FALL_FIELDS, fallInputs, LANDING_OUTCOMES, landing } from "./helpers/landing.ts";
import {
  PERFORMANCE_FIELDS,
  PERFORMANCE_OUTCOMES,
  POOR_VENUE,
  performance,
  performanceTiers,
  prosperousCity,
  ROUTINE_DC,
} from "./helpers/performance.ts";

export const needsFullSpeed = {
  reads: ["armor", "carriedPounds", "race"],
  blocked: [
    {
      when: ({ character }: Pick<Roll, "character">) => character.slowed,
      reason: "No one can tumble while armor or a load has reduced their speed.",
    },
  ],
} as const;

const dodgeBonus = (id: string, label: string, usual: number, trained: number): EffectSpec => ({
  id,
  label,
  value: ({ ranks = 0 }) => (ranks >= 5 ? trained : usual),
  text: (value) =>
    `${label} gives a +${value} dodge bonus to AC${value === usual ? `; 5 ranks would make it +${trained}` : ""}.`,
  inPrint: `${label} gives a +${trained} dodge bonus to AC with 5 ranks, in place of +${usual}.`,
});

export const DODGE_BONUSES = [
  dodgeBonus("fighting-defensively", "Fighting defensively", 2, 3),
  dodgeBonus("total-defense", "Total defense", 4, 6),
];

export const softenFall = task({
  name: "Soften a fall",
  summary:
    "A fall deals 1d6 damage for every 10 ft, up to 20d6. A DC 15 check takes 10 ft off the height before you count.",
  keywords: "falling damage land roll reduce",
  inputs: { ...fallInputs, deliberate: flag("Jumped on purpose") },
  dc: [15],
  notes: [
    {
      when: ({ inputs }) => !inputs.deliberate,
      reason: ({ rules }) =>
        `Only a drop made on purpose turns its first die ${rules.nonlethal}; a good landing alone does not.`,
    },
  ],
  time: REACTION,
  retry: noRetry("No: once for each fall."),
  fields: FALL_FIELDS,
  outcomes: LANDING_OUTCOMES,
  outcome: (roll) => landing(roll, `${roll.rules.source}, Tumble`),
});

export const entertain = task({
  name: "Entertain with acrobatics",
  summary:
    "Your tumbling earns money as a performance would. A result of 10 brings 1d10 cp a day. In a prosperous city every 5 points more pays better, up to 3d6 gp at 30.",
  dcName: "a routine performance",
  keywords: "perform audience earn",
  inputs: { prosperousCity },
  dc: [{ id: "base", label: "A routine performance", value: ROUTINE_DC }],
  notes: [POOR_VENUE],
  time: lengthy("A day's performance", hours(2)),
  retry: noRetry("No: an audience that was bored once does not want to see more."),
  fields: PERFORMANCE_FIELDS,
  tiers: performanceTiers,
  outcomes: PERFORMANCE_OUTCOMES,
  outcome: performance,
});

export const TUMBLE_FIELDS = { feet: 0, provokes: false, stopped: false };

export const PAST_OUTCOMES: Outcomes = { failure: "Provokes an attack", success: "Passes safely" };

export const THROUGH_OUTCOMES: Outcomes = { failure: "Stopped and attacked", success: "Passes safely" };

export const earlierFoes = number("Earlier foes", {
  max: 50,
  counts: "earlier-creatures",
  hint: "Those already passed or gone through in this move.",
});

export const USUALLY_ONCE = costlyRetry("Usually no: a fall, a move and an audience each allow one try.");

export const ONCE_PER_FOE = costlyRetry("No: one check for each foe, and failure draws an attack.");

type FoeRoll = Pick<Roll, "success" | "character"> & { readonly inputs: { readonly accelerated?: unknown } };

const reach = ({ character, inputs }: FoeRoll): number => character.speed / (inputs.accelerated ? 1 : 2);

/** Passing one foe at half speed, with a check for each. */
export function pastOneFoe(roll: FoeRoll): OutcomeSpec<typeof TUMBLE_FIELDS> {
  const feet = reach(roll);
  const move = `Tumbles past, moving up to ${feetText(feet)},`;
  return roll.success
    ? { id: "success", text: `${move} and provokes no attack of opportunity.`, feet }
    : { id: "failure", text: `${move} but provokes an attack of opportunity.`, feet, provokes: true };
}

export function throughOneFoe(roll: FoeRoll): OutcomeSpec<typeof TUMBLE_FIELDS> {
  const feet = reach(roll);
  return roll.success
    ? {
        id: "success",
        text: `Tumbles through, moving up to ${feetText(feet)}, and provokes no attack of opportunity.`,
        feet,
      }
    : {
        id: "failure",
        text: "Stops short of the foe's space, and provokes its attack of opportunity.",
        provokes: true,
        stopped: true,
      };
}
