import { d6, fallingDice } from "../common/helpers/falling.ts";
import { fallFeet } from "../common/helpers/losing-hold.ts";
import * as leaps from "../common/helpers/ride-leaping.ts";
import * as riding from "../common/ride.ts";
import {
  choice,
  defineSkill,
  FREE_ACTION,
  flag,
  MOVE_ACTION,
  modifier,
  noRetry,
  number,
  opposedTask,
  REACTION,
  SIZES,
  type Standing,
  task,
} from "../engine/authoring.ts";
import { mountsLeap } from "./helpers/ride-leap.ts";
import { descent, downhill } from "./helpers/steep-ground.ts";
import { rules } from "./rules.ts";

const mountSize = choice("Mount's size", {
  fitting: "At most one size above the rider",
  small: "Small",
  medium: "Medium",
  large: "Large",
  huge: "Huge",
  gargantuan: "Gargantuan",
  colossal: "Colossal",
});

const SIZE_IN_A_TRIP = {
  id: "size",
  label: "Size",
  type: "size",
  formula: "+4 for each size above Medium, −4 for each below",
  value: ({ character }: Standing) => 4 * (SIZES.indexOf(character.size) - SIZES.indexOf("medium")),
};

export const {
  skill,
  stayInSaddle,
  guideWithKnees,
  fightWithWarhorse,
  takeCover,
  softFall,
  leap,
  leapDistance,
  spur,
  controlMount,
  fastMount,
  negateHit,
  resistTrip,
  runDownhill,
} = defineSkill(
  rules,
  {
    id: "ride",
    subject: "mount horse horseback warhorse pony steed saddle",
    solo: true,
    ability: "dex",
    modifiers: [{ feat: "animal-affinity", value: 2 }, { synergy: "handle-animal" }],
    everyTask: {
      inputs: { illSuited: flag("Ill suited as a mount"), bareback: riding.bareback },
      bonus: [{ input: "illSuited", value: -5 }, riding.BAREBACK],
    },
  },
  {
    stayInSaddle: task({
      ...riding.stayingInSaddle,
      inputs: { bareback: riding.bareback, ...riding.saddleInputs },
      notes: [
        {
          reason: ({ inputs }) =>
            `A rider knocked unconscious makes no check, and stays on ${inputs.militarySaddle ? 75 : 50}% of the time.`,
          inPrint:
            "A rider knocked unconscious makes no check, and stays on 50% of the time, or 75% in a military saddle.",
        },
      ],
    }),
    guideWithKnees: task({ ...riding.guidingWithKnees, time: FREE_ACTION }),
    fightWithWarhorse: task({ ...riding.fightingWithWarhorse, time: FREE_ACTION }),
    takeCover: riding.takeCover("cover"),
    softFall: riding.softFall,

    leap: task({
      ...leaps.leaping,
      summary:
        "A DC 15 check keeps you on as your mount jumps, and a failure throws you for at least 1d6 damage. The distance comes from a Jump check, with your Ride bonus or the mount's Jump bonus, whichever is lower.",
      inputs: { ...leaps.leapInputs, fallFeet },
      outcome: (roll) => leaps.leapt(roll, d6(Math.max(1, fallingDice(roll.inputs.fallFeet ?? 0)))),
    }),

    leapDistance: mountsLeap,

    spur: task({
      name: "Spur a mount",
      summary:
        "A DC 15 check, as a move action, makes your mount 10 ft faster for 1 round. The mount takes 1 damage, and that doubles with each round in a row.",
      keywords: "faster speed gallop",
      inputs: { earlierRounds: number("Rounds just spurred", { unit: "rounds", max: 20, hint: "In a row." }) },
      dc: [15],
      time: MOVE_ACTION,
      retry: riding.ONCE_A_ROUND,
      fields: { extraFeet: 0, mountDamage: 0 },
      outcomes: { failure: "No faster", success: "Goes faster" },
      outcome({ success, inputs }) {
        if (!success) return { id: "failure", text: "Gets no more speed from the mount." };
        const mountDamage = 2 ** inputs.earlierRounds;
        const text = `Adds 10 ft to the mount's speed for 1 round, and deals it ${mountDamage} damage.`;
        return { id: "success", text, extraFeet: 10, mountDamage };
      },
    }),

    controlMount: riding.controlMount,

    fastMount: task({
      ...riding.mountingFast,
      summary:
        "A DC 20 check gets you on or off as a free action, if the mount is at most one size above you. If you fail it costs a move action, so you must have one left. Armor hinders this check.",
      inputs: { moveAvailable: riding.moveAvailable, mountSize },
      reads: ["size"],
      blocked: [
        riding.NEEDS_A_MOVE,
        {
          when: ({ inputs, character }) =>
            inputs.mountSize !== "fitting" && SIZES.indexOf(inputs.mountSize) > SIZES.indexOf(character.size) + 1,
          reason: "A fast mount or dismount needs a mount at most one size larger than the rider.",
        },
      ],
    }),

    negateHit: task({
      name: "Negate a hit on the mount",
      summary:
        "With the Mounted Combat feat, once a round, you can turn a hit on your mount into a miss. Your Ride check must be higher than the attack roll.",
      dcName: "beating the attack roll",
      keywords: "mounted combat protect",
      cite: "3.5 SRD, Mounted Combat",
      inputs: { attackRoll: modifier("Attack roll", { default: 15 }) },
      dc: [{ input: "attackRoll" }, { id: "beat", label: "Must be beaten, not met", value: 1 }],
      needs: [{ feat: "mounted-combat", reason: "Negating a hit needs the Mounted Combat feat." }],
      combat: true,
      time: REACTION,
      retry: noRetry("No: once a round."),
      fields: { negated: false },
      outcomes: { failure: "The hit stands", success: "Negates the hit" },
      outcome: ({ success }) =>
        success
          ? { id: "success", text: "Turns the hit into a miss.", negated: true }
          : { id: "failure", text: "Does not stop the hit." },
    }),

    resistTrip: opposedTask({
      name: "Resist a trip while mounted",
      summary:
        "When someone tries to trip you in the saddle, you may resist with a Ride check in place of Strength or Dexterity. If you lose, you are pulled off.",
      keywords: "unhorse pulled",
      cite: "3.5 SRD, Trip",
      inputs: riding.saddleInputs,
      reads: ["size"],
      bonus: [SIZE_IN_A_TRIP, { ...riding.SADDLE, cite: "3.5 SRD, Ride" }],
      opposed: { who: "Attacker", skill: "trip" },
      otherSide: { ability: "str", terms: [SIZE_IN_A_TRIP] },
      notes: [
        {
          reason:
            "Stands in for the rider's Strength or Dexterity check. The attacker's bonus should hold their modifier for size.",
        },
      ],
      combat: true,
      time: REACTION,
      retry: noRetry("No: once for each trip attack."),
      fields: riding.stayingInSaddle.fields,
      outcomes: riding.stayingInSaddle.outcomes,
      outcome: riding.stayingInSaddle.outcome,
    }),

    runDownhill: task({
      ...downhill,
      name: "Gallop down a steep slope",
      summary:
        "Running or charging a mount down a steep slope takes a DC 10 check. If you fail, it stumbles to a halt 5 or 10 ft further on. Miss by 5 or more and it falls there.",
      outcome: (roll) => descent(roll),
    }),
  },
);
