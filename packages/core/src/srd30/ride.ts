import * as leaps from "../common/helpers/ride-leaping.ts";
import * as riding from "../common/ride.ts";
import { choice, defineSkill, REACTION, type Situation, task } from "../engine/authoring.ts";
import { count } from "../engine/wording.ts";
import { mountsLeap } from "./helpers/ride-leap.ts";
import { rules } from "./rules.ts";

const inputs = {
  mount: choice(
    "Kind of mount",
    {
      familiar: "The kind the rider knows",
      different: ["Different: lizard, not horse", 2],
      "very-different": ["Very different: griffon, not horse", 5],
    },
    { hint: "Mules, donkeys and ponies count as horses.", personal: true },
  ),
  bareback: riding.bareback,
};

const ranksLost = ({ rows, ranks = Infinity }: Situation<typeof inputs>): number =>
  Math.min(ranks, rows.mount?.value ?? 0);

export const {
  skill,
  stayInSaddle,
  guideWithKnees,
  fightWithWarhorse,
  takeCover,
  softFall,
  leap,
  leapDistance,
  controlMount,
  fastMount,
} = defineSkill(
  rules,
  {
    id: "ride",
    subject: "mount horse horseback warhorse pony steed saddle",
    solo: true,
    ability: "dex",
    modifiers: [{ synergy: "handle-animal" }],
    everyTask: {
      inputs,
      bonus: [
        {
          id: "mount",
          label: "Ranks lost on an unfamiliar mount",
          formula: "−2 on a different mount and −5 on a very different one, but never below 0 ranks",
          value: (situation) => -ranksLost(situation),
        },
        riding.BAREBACK,
      ],
      notes: [
        {
          when: (setup) => setup.ranks === undefined && ranksLost(setup) > 0,
          reason: (setup) =>
            `An unfamiliar mount lowers only ranks, so this assumes at least ${ranksLost(setup)} ranks in Ride.`,
          assumes: (setup) => `at least ${count(ranksLost(setup), "rank")}`,
        },
      ],
    },
    gaps: ["The sources lack the 3.0 Mounted Combat feat, and the damage of a rider thrown by a leap."],
  },
  {
    stayInSaddle: task({
      ...riding.stayingInSaddle,
      inputs: { ...riding.saddleInputs, ...inputs },
      main: ["mount", "bareback", "militarySaddle"],
    }),
    guideWithKnees: task({ ...riding.guidingWithKnees, time: REACTION }),
    fightWithWarhorse: task({ ...riding.fightingWithWarhorse, time: { text: "Part of the attack", rounds: 0 } }),
    takeCover: riding.takeCover("one-half cover"),
    softFall: riding.softFall,
    leap: task({
      ...leaps.leaping,
      summary:
        "A DC 15 check keeps you on as your mount jumps. The distance comes from a Jump check, with your Ride bonus or the mount's Jump bonus, whichever is lower.",
      inputs: leaps.leapInputs,
      outcome: (roll) => leaps.leapt(roll),
    }),
    leapDistance: mountsLeap,
    controlMount: riding.controlMount,
    fastMount: task({
      ...riding.mountingFast,
      inputs: { moveAvailable: riding.moveAvailable },
      blocked: [riding.NEEDS_A_MOVE],
    }),
  },
);
