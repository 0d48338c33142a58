import { FALL_FIELDS, fallInputs, LANDING_OUTCOMES, landing } from "../common/helpers/landing.ts";
import {
  distanceFeet,
  isRunning,
  JUMP_IN_PRINT,
  JUMP_KINDS,
  JUMP_OUTCOMES,
  jumpRetry,
  lacksRunUp,
  MOVEMENT_NOTES,
  shortRunUp,
  TOO_LADEN_TO_RUN,
  withMovement,
} from "../common/jump.ts";
import { choice, defineSkill, feetText, noRetry, PART_OF_MOVEMENT, type Roll, task } from "../engine/authoring.ts";
import { clears, JUMPS, type Jumper, jumped } from "./helpers/jump-distance.ts";
import { rules } from "./rules.ts";

const CITE = "3.0 SRD, Jump";

const leapInputs = { kind: choice("Kind of jump", { ...JUMP_KINDS, back: "Jump back" }), distanceFeet, shortRunUp };

type Leap = Roll<typeof leapInputs>;

const jumperIn = ({ character: { speed, heightInches, hasFeat } }: Leap): Jumper => ({
  speed,
  heightInches,
  hasRunFeat: hasFeat("run"),
});

/** Even a halfling is this tall. */
const SHORTEST_FEET = 2.5;

const anyoneIsTallEnough = ({ inputs: { kind, distanceFeet = Infinity } }: Pick<Leap, "inputs">): boolean =>
  distanceFeet <= SHORTEST_FEET * JUMPS[kind].timesHeight;

export const { skill, leap, down } = defineSkill(
  rules,
  {
    id: "jump",
    ability: "str",
    inAGroup: "each-alone",
    armorPenalty: 1,
    modifiers: [{ race: "halfling", value: 2 }, { synergy: "tumble" }],
    references: [
      {
        name: "The most that a jump can cover",
        columns: ["Kind of jump", "Cap"],
        rows: leapInputs.kind.rows.map(({ id, label }) => [label, `${JUMPS[id].timesHeight} × height`]),
      },
    ],
    gaps: ["The 3.0 speed of a monk whose race is slower than 30 ft is not at hand: give the speed."],
  },
  {
    leap: task({
      name: "Jump",
      summary:
        "A running jump covers 5 ft, plus 1 ft for each point of your result over 10, and a standing one 3 ft, plus 1 ft for every 2 points. A high jump clears 2 ft, plus 1 ft for every 4 points over 10, or every 8 with no run-up. A speed above or below 30 ft changes these in proportion, and your height caps them.",
      example: { distanceFeet: 10 },
      keywords: "leap vault gap chasm pit long high far",
      inputs: leapInputs,
      main: ["kind", "distanceFeet"],
      reads: ["speed", "heightInches", "feat:run", "armor"],
      blocked: [
        {
          when: lacksRunUp,
          reason: "A running jump needs a run-up of 20 ft. With less, take a standing one.",
          inPrint: false,
        },
        {
          when: (leap) => isRunning(leap) && leap.character.armor?.category === "heavy",
          reason: "No one can take a running jump in heavy armor.",
        },
        {
          when: (leap) => isRunning(leap) && leap.character.load.category === "heavy",
          reason: "A heavy load counts as heavy armor, in which no one can take a running jump.",
          inPrint: "A heavy load counts as heavy armor.",
        },
        TOO_LADEN_TO_RUN,
      ],
      notes: [
        {
          when: isRunning,
          reason: "Needs a run-up of 20 ft.",
          inPrint:
            "A running jump needs a run-up of 20 ft. With the Run feat it goes a quarter further, up to the cap.",
        },
        ...MOVEMENT_NOTES,
        {
          when: ({ character }) => character.actor.heightInches === undefined,
          reason: "No height was given, so nothing caps the distance.",
          assumes: (leap) => (anyoneIsTallEnough(leap) ? undefined : "no cap from height"),
        },
        {
          when: ({ character: { actor, race, level }, rules }) =>
            actor.speed === undefined && (!race || (level("monk") >= 3 && rules.races[race]?.speed !== 30)),
          reason: ({ character }) => `No speed was given, so this assumes ${feetText(character.speed)}.`,
          assumes: ({ character }) => `speed ${feetText(character.speed)}`,
        },
      ],
      time: PART_OF_MOVEMENT,
      retry: jumpRetry,
      inPrint: JUMP_IN_PRINT,
      succeeds: (roll) => clears(roll, jumperIn(roll)),
      fields: { feet: 0, capped: false, movementFeet: 0 },
      outcomes: JUMP_OUTCOMES,
      outcome: (roll) => withMovement(roll, jumped(roll, jumperIn(roll))),
    }),

    down: task({
      name: "Jump down",
      summary:
        "A fall deals 1d6 damage for every 10 ft, up to 20d6. If you jump down on purpose, a DC 15 check takes 10 ft off the height, and the first die of any damage is subdual.",
      keywords: "fall drop leap hop damage off from out into cliff",
      inputs: fallInputs,
      dc: [15],
      time: PART_OF_MOVEMENT,
      retry: noRetry("No: once for each drop."),
      fields: FALL_FIELDS,
      outcomes: LANDING_OUTCOMES,
      outcome: (roll) => landing(roll, CITE),
    }),
  },
);
