import { FALL_FIELDS, fallInputs, landing } from "../common/falling.ts";
import { distanceFeet, isHigh, isRunning, JUMP_KINDS, jumpRetry } from "../common/jumping.ts";
import {
  choice,
  defineSkill,
  feetText,
  freeRetry,
  noRetry,
  type OutcomeSpec,
  PART_OF_MOVEMENT,
  type Roll,
  SIZES,
  type Situation,
  type Standing,
  task,
} from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const CITE = "3.5 SRD, Jump";
const REACH_BY_SIZE = [0.5, 1, 2, 4, 8, 16, 32, 64, 128];
const PRONE = " Lands prone, being untrained.";

const leapInputs = { kind: choice("Kind of jump", JUMP_KINDS), distanceFeet };
const LEAP_FIELDS = { feet: 0, peakFeet: 0, reachFeet: 0, prone: false, reflexDc: 0 };
type Leap = Situation<typeof leapInputs>;

function speedModifier({ character: { speed } }: Standing): number {
  const steps = Math.floor(Math.abs(speed - 30) / 10 + 1e-9);
  return steps * (speed < 30 ? -6 : 4);
}

const runningRate = ({ inputs }: Leap): number => (isHigh(inputs.kind) ? 4 : 1);
const pointsPerFoot = (leap: Leap): number => runningRate(leap) * (isRunning(leap.inputs.kind) ? 1 : 2);

/** Results are whole numbers, so part of a point needs the next whole one. */
const dcAt = ({ inputs }: Leap, rate: number): number =>
  Math.max(0, Math.ceil((inputs.distanceFeet ?? 0) * rate - 1e-9));

function verticalReach({ character }: Standing): number {
  const index = SIZES.indexOf(character.size) - Number(character.actor.quadruped ?? false);
  return REACH_BY_SIZE[Math.max(0, index)] as number;
}

const landsProne = ({ trained, margin }: Pick<Roll, "trained" | "margin">): boolean => !trained && margin < 5;

export const { skill, leap, down, hopUp } = defineSkill(
  rules,
  {
    id: "jump",
    ability: "str",
    armorPenalty: 1,
    modifiers: [
      { label: "Speed", value: speedModifier, reads: "speed" },
      { race: "halfling", value: 2 },
      { feat: "acrobatic", value: 2 },
      { synergy: "tumble" },
    ],
  },
  {
    leap: task({
      name: "Jump",
      keywords: "leap gap chasm pit long high far reach",
      inputs: leapInputs,
      reads: ["size", "quadruped"],
      dc: [
        {
          id: "distance",
          label: "Distance",
          value: (leap) => dcAt(leap, 1),
          when: ({ inputs }) => inputs.distanceFeet !== undefined && !isHigh(inputs.kind),
        },
        {
          id: "height",
          label: "Height, at 4 per foot",
          value: (leap) => dcAt(leap, 4),
          when: ({ inputs }) => inputs.distanceFeet !== undefined && isHigh(inputs.kind),
        },
        {
          id: "standing",
          label: "No run-up doubles the DC",
          value: (leap) => dcAt(leap, pointsPerFoot(leap)) - dcAt(leap, runningRate(leap)),
          when: ({ inputs }) => inputs.distanceFeet !== undefined,
        },
      ],
      bonus: [{ feat: "run", value: 4, when: ({ inputs }) => isRunning(inputs.kind) }],
      notes: [
        { when: ({ inputs }) => isRunning(inputs.kind), reason: "Needs a straight run-up of 20 ft." },
        {
          reason:
            "The distance counts against the round's movement. If that runs out in mid-air, the next action is a move.",
        },
        {
          when: ({ inputs }) => isHigh(inputs.kind),
          reason: "Pulling up onto what was reached takes a move action and a DC 15 Climb check.",
        },
        {
          when: ({ inputs, trained }) => !trained && inputs.distanceFeet === undefined,
          reason: "This is the longest jump that the result allows. Untrained, only one 5 points easier lands upright.",
        },
        {
          when: ({ printed, character }) => printed !== undefined && character.speed !== 30,
          reason: "A printed total already holds the modifier for speed.",
        },
      ],
      time: PART_OF_MOVEMENT,
      retry: ({ inputs }) => jumpRetry(inputs),
      fields: LEAP_FIELDS,
      outcome(roll) {
        const { kind, distanceFeet: needed } = roll.inputs;
        const high = isHigh(kind);
        const rate = pointsPerFoot(roll);
        // What raised the DC above the distance's own comes off the result.
        const points = Math.max(0, needed === undefined ? roll.total : dcAt(roll, rate) + roll.margin);
        const feet = points / rate;
        const reachFeet = high ? feet + verticalReach(roll) : 0;
        const jumps = `Jumps ${feetText(feet)}${high ? ` high, reaching ${feetText(reachFeet)}` : ""}`;
        const ends = (id: string, ending: string, prone = landsProne(roll)): OutcomeSpec<typeof LEAP_FIELDS> => ({
          id,
          text: jumps + ending + (prone ? PRONE : ""),
          feet,
          peakFeet: high ? feet : feet / 4,
          reachFeet,
          prone,
          reflexDc: id === "grab-edge" ? 15 : 0,
          steps: () => [{ label: `A result of ${points}, at ${rate} per foot`, value: feet, unit: "ft", cite: CITE }],
        });
        if (needed === undefined) return ends("jump", ".");
        if (roll.success) return ends("clear", high ? ", and clears it." : " and clears it.");
        if (high) return ends("short", ", and drops back on the spot.", false);
        if (roll.margin <= -5) return ends("short", " and falls short.");
        const grab = "A DC 15 Reflex save grabs the far edge; getting up takes a move action and a DC 15 Climb check.";
        return ends("grab-edge", `, just short. ${grab}`, false);
      },
    }),

    hopUp: task({
      name: "Hop up",
      keywords: "table counter boulder waist",
      dc: [10],
      notes: [{ reason: "Onto something up to waist height. It needs no run-up, and counts as 10 ft of movement." }],
      time: PART_OF_MOVEMENT,
      retry: freeRetry(),
      fields: { movementFeet: 0, prone: false },
      outcome(roll) {
        const prone = landsProne(roll);
        const text = `${roll.success ? "Hops up" : "Does not get up"}.${prone ? PRONE : ""}`;
        return { id: roll.success ? "success" : "failure", text, movementFeet: roll.success ? 10 : 0, prone };
      },
    }),

    down: task({
      name: "Jump down",
      keywords: "fall drop ledge damage",
      inputs: fallInputs,
      dc: [15],
      time: PART_OF_MOVEMENT,
      retry: noRetry("No: once for each drop."),
      fields: { ...FALL_FIELDS, prone: false },
      outcome(roll) {
        const fall = landing({ ...roll.inputs, deliberate: true }, roll.success, CITE);
        const prone = landsProne(roll);
        return { ...fall, text: fall.text + (prone ? PRONE : ""), prone };
      },
    }),
  },
);
