import { leapingFar, MOUNT_JUMPS_NO_WORSE, mountJumpBonus } from "../../common/helpers/ride-leaping.ts";
import { distanceFeet, JUMP_KINDS } from "../../common/jump.ts";
import { choice, optionalNumber, type Situation, task } from "../../engine/authoring.ts";
import { clears, type Jumper, jumped } from "./jump-distance.ts";

/** The speed for which Jump's table is written. */
const USUAL_SPEED = 30;

const inputs = {
  distanceFeet,
  mountJumpBonus,
  mountSpeedFeet: optionalNumber("Mount's speed", { unit: "ft", max: 1000 }),
  kind: choice("Kind of jump", JUMP_KINDS),
  mountHeightInches: optionalNumber("Mount's height", { unit: "in", min: 1, max: 2400 }),
};

const mountIn = ({ inputs: given }: Situation<typeof inputs>): Jumper => ({
  speed: given.mountSpeedFeet ?? USUAL_SPEED,
  heightInches: given.mountHeightInches,
  hasRunFeat: false,
});

export const mountsLeap = task({
  ...leapingFar,
  summary:
    "The mount jumps on your Ride bonus or its own Jump bonus, whichever is lower. At a run it covers 5 ft, plus 1 ft for each point over 10, in proportion to its speed against 30 ft. Staying on is a separate check.",
  example: { distanceFeet: 20, mountSpeedFeet: 60 },
  inputs,
  notes: [
    MOUNT_JUMPS_NO_WORSE,
    {
      when: (setup) => setup.inputs.mountSpeedFeet === undefined,
      reason: "The mount's speed was not given, so this assumes 30 ft.",
      assumes: "mount's speed 30 ft",
    },
    {
      when: (setup) => setup.inputs.mountHeightInches === undefined,
      reason: "The mount's height was not given, so nothing caps the distance.",
      assumes: "no cap from height",
    },
  ],
  succeeds: (roll) => clears(roll, mountIn(roll)),
  fields: { feet: 0, capped: false },
  outcome: (roll) => jumped(roll, mountIn(roll)),
});
