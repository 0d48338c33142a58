import { FALL_FIELDS, fallInputs, LANDING_OUTCOMES, landing } from "../common/helpers/landing.ts";
import {
  isHigh,
  isRunning,
  JUMP_IN_PRINT,
  jumpRetry,
  lacksRunUp,
  MOVEMENT_NOTES,
  shortRunUp,
  TOO_LADEN_TO_RUN,
  withMovement,
} from "../common/jump.ts";
import {
  defineSkill,
  feetText,
  freeRetry,
  noRetry,
  PART_OF_MOVEMENT,
  type Roll,
  SIZES,
  type Standing,
  signed,
  task,
} from "../engine/authoring.ts";
import { toName } from "../engine/names.ts";
import { DISTANCE_DC, distanceAtDc, distanceInputs, feetJumped, hasDistance } from "./helpers/jump-distance.ts";
import { withSlowFall } from "./helpers/slow-fall.ts";
import { rules } from "./rules.ts";

const CITE = "3.5 SRD, Jump";
/** In feet, from Fine to Colossal. */
const REACH_BY_SIZE = [0.5, 1, 2, 4, 8, 16, 32, 64, 128];

const leapInputs = { ...distanceInputs, shortRunUp };

function speedModifier({ character: { speed } }: Standing): number {
  const steps = Math.floor(Math.abs(speed - 30) / 10 + 1e-9);
  return steps * (speed < 30 ? -6 : 4);
}

const heldForSpeed = (standing: Standing): number =>
  speedModifier({ ...standing, character: standing.character.sheet ?? standing.character });

function verticalReach({ character }: Standing): number {
  const index = SIZES.indexOf(character.size) - Number(character.actor.quadruped ?? false);
  return REACH_BY_SIZE[Math.max(0, index)] as number;
}

/** Without ranks, a jumper stays upright only by beating the DC by 5. */
const landed = <O extends { text: string }>({ trained, margin }: Pick<Roll, "trained" | "margin">, outcome: O): O =>
  trained || margin >= 5 ? outcome : { ...outcome, prone: true, text: `${outcome.text} Lands prone, being untrained.` };

const GRAB =
  ", just short. A DC 15 Reflex save grabs the far edge; getting up takes a move action and a DC 15 Climb check.";

function endingOf(roll: Roll<typeof leapInputs>, high: boolean): [id: string, words: string, lands: boolean] {
  if (!hasDistance(roll)) return ["jump", ".", true];
  if (roll.success) return ["clear", high ? ", and clears it." : " and clears it.", true];
  if (high) return ["short", ", and drops back on the spot.", false];
  return roll.margin <= -5 ? ["short", " and falls short.", true] : ["grab-edge", GRAB, false];
}

export const { skill, leap, down, hopUp } = defineSkill(
  rules,
  {
    id: "jump",
    ability: "str",
    inAGroup: "each-alone",
    armorPenalty: 1,
    modifiers: [
      {
        label: "Speed",
        formula: "+4 for each 10 ft above 30 ft, −6 for each 10 ft below",
        value: speedModifier,
        reads: "speed",
      },
      { race: "halfling", value: 2 },
      { feat: "acrobatic", value: 2 },
      { synergy: "tumble" },
    ],
    references: [
      {
        name: "Reach without a jump, to add to a high jump. A quadruped counts as one size smaller",
        columns: ["Size", "Reach"],
        rows: SIZES.map((size, index) => [toName(size), feetText(REACH_BY_SIZE[index] ?? 0)]),
      },
    ],
    everyTask: {
      notes: [
        {
          when: ({ printed, character: { actor, race } }) =>
            printed === undefined && actor.speed === undefined && !race,
          reason: ({ character }) => `No speed or race was given, so this assumes ${feetText(character.speed)}.`,
          assumes: ({ character }) => `speed ${feetText(character.speed)}`,
        },
        {
          when: (standing) => standing.printed !== undefined && heldForSpeed(standing) !== 0,
          reason: "A printed total already holds the modifier for speed.",
          assumes: (standing) => `the total holds the ${signed(heldForSpeed(standing))} for speed`,
        },
      ],
    },
  },
  {
    leap: task({
      name: "Jump",
      summary:
        "With a run-up of 20 ft, a long jump covers 1 ft for each point of your result, and a high jump 1 ft for every 4 points. From a standstill you go half as far. Miss a gap by less than 5 and a DC 15 Reflex save catches the far edge.",
      example: { distanceFeet: 15 },
      keywords: "leap vault gap chasm pit long high far reach",
      inputs: leapInputs,
      main: ["kind", "distanceFeet"],
      reads: ["size", "quadruped"],
      dc: DISTANCE_DC,
      inputsAtDc: distanceAtDc,
      bonus: [{ feat: "run", value: 4, condition: "with a run-up", when: isRunning }],
      blocked: [TOO_LADEN_TO_RUN],
      notes: [
        {
          when: isRunning,
          reason: "Needs a straight run-up of 20 ft.",
          inPrint: "The run-up must be straight. Halfway across, a long jump is a quarter as high as it is long.",
        },
        { when: lacksRunUp, reason: "With less than 20 ft to run, this is a standing jump.", inPrint: true },
        ...MOVEMENT_NOTES,
        { reason: "If the round's movement runs out in mid-air, the next action is a move." },
        {
          when: isHigh,
          reason: "Pulling up onto what was reached takes a move action and a DC 15 Climb check.",
          inPrint: true,
        },
        {
          when: (leap) => !leap.trained && !hasDistance(leap),
          reason: "This is the longest jump that the result allows. Untrained, only one 5 points easier lands upright.",
          inPrint: "With no ranks, a jumper lands prone unless they beat the DC by 5.",
        },
      ],
      time: PART_OF_MOVEMENT,
      retry: jumpRetry,
      inPrint: JUMP_IN_PRINT,
      fields: { feet: 0, peakFeet: 0, reachFeet: 0, prone: false, reflexDc: 0, movementFeet: 0 },
      outcomes: { short: "Falls short", "grab-edge": "May grab the edge", jump: "Jumps", clear: "Clears it" },
      outcome(roll) {
        const high = isHigh(roll);
        const feet = feetJumped(roll);
        const reachFeet = high ? feet + verticalReach(roll) : 0;
        const [id, ending, lands] = endingOf(roll, high);
        const jump = {
          id,
          text: `Jumps ${feetText(feet)}${high ? ` high, reaching ${feetText(reachFeet)}` : ""}${ending}`,
          feet,
          peakFeet: high ? feet : feet / 4,
          reachFeet,
          prone: false,
          reflexDc: id === "grab-edge" ? 15 : 0,
        };
        return withMovement(roll, lands ? landed(roll, jump) : jump);
      },
    }),

    hopUp: task({
      name: "Hop up",
      summary: "A DC 10 check puts you on top of something waist high, with no run-up. It uses 10 ft of your movement.",
      keywords: "table counter boulder waist",
      dc: [10],
      notes: [
        {
          reason: "Onto something up to waist height. It needs no run-up, and counts as 10 ft of movement.",
          inPrint: false,
        },
      ],
      time: PART_OF_MOVEMENT,
      retry: freeRetry(),
      fields: { movementFeet: 0, prone: false },
      outcomes: { failure: "Does not get up", success: "Hops up" },
      outcome: (roll) =>
        landed(
          roll,
          roll.success
            ? { id: "success", text: "Hops up.", movementFeet: 10 }
            : { id: "failure", text: "Does not get up." },
        ),
    }),

    down: withSlowFall(
      task({
        name: "Jump down",
        summary:
          "A fall deals 1d6 damage for every 10 ft, up to 20d6. If you jump down on purpose, a DC 15 check takes 10 ft off the height, and the first die of any damage is nonlethal. With no ranks, you land prone unless you beat the DC by 5.",
        keywords: "fall drop leap hop damage off from out into cliff",
        inputs: fallInputs,
        dc: [15],
        time: PART_OF_MOVEMENT,
        retry: noRetry("No: once for each drop."),
        fields: { ...FALL_FIELDS, prone: false },
        outcomes: LANDING_OUTCOMES,
        outcome: (roll) => landed(roll, landing(roll, CITE)),
      }),
    ),
  },
);
