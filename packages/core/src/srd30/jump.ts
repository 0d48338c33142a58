import { FALL_FIELDS, fallInputs, LANDING_OUTCOMES, landing } from "../common/helpers/landing.ts";
import {
  distanceFeet,
  isHigh,
  isRunning,
  JUMP_IN_PRINT,
  JUMP_KINDS,
  jumpRetry,
  TOO_LADEN_TO_RUN,
} from "../common/jump.ts";
import {
  choice,
  defineSkill,
  feetText,
  givenFeetText,
  noRetry,
  numeral,
  PART_OF_MOVEMENT,
  type Roll,
  type Step,
  task,
} from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const CITE = "3.0 SRD, Jump";

const JUMPS = {
  running: { minimum: 5, pointsPerFoot: 1, timesHeight: 6 },
  standing: { minimum: 3, pointsPerFoot: 2, timesHeight: 2 },
  "running-high": { minimum: 2, pointsPerFoot: 4, timesHeight: 1.5 },
  "standing-high": { minimum: 2, pointsPerFoot: 8, timesHeight: 1 },
  back: { minimum: 1, pointsPerFoot: 8, timesHeight: 1 },
};

const ENDINGS = { jump: ".", clear: " and clears it.", short: " and falls short." };

const leapInputs = { kind: choice("Kind of jump", { ...JUMP_KINDS, back: "Jump back" }), distanceFeet };

type Leap = Roll<typeof leapInputs>;

/** The distance in feet after each rule in turn. The last is what is jumped. */
function distances(leap: Leap): Record<"rolled" | "scaled" | "run" | "feet", number> {
  const { inputs, total, character } = leap;
  const { minimum, pointsPerFoot, timesHeight } = JUMPS[inputs.kind];
  const rolled = minimum + Math.floor(Math.max(0, total - 10) / pointsPerFoot);
  const scaled = (rolled * character.speed) / 30;
  const run = isRunning(leap) && character.hasFeat("run") ? scaled * 1.25 : scaled;
  return { rolled, scaled, run, feet: Math.min(run, ((character.heightInches ?? Infinity) * timesHeight) / 12) };
}

const step = (label: string, value: number): Step => ({ label, value, unit: "ft", cite: CITE });

function stepsOf(leap: Leap): Step[] {
  const { minimum, pointsPerFoot, timesHeight } = JUMPS[leap.inputs.kind];
  const { rolled, scaled, run, feet } = distances(leap);
  const steps = [
    step("Minimum distance", minimum),
    step(`${leap.total - 10} over 10, at ${pointsPerFoot} for each 1 ft`, rolled - minimum),
    step(`Speed ${givenFeetText(leap.character.speed)}, against 30 ft`, scaled - rolled),
    step("Run: a quarter more", run - scaled),
    step(`Capped at ${numeral(timesHeight)} × height`, feet - run),
  ];
  return steps.filter(({ value }) => value !== 0);
}

/** Even a halfling is this tall. */
const SHORTEST_FEET = 2.5;

const anyoneIsTallEnough = ({ inputs: { kind, distanceFeet = Infinity } }: Pick<Leap, "inputs">): boolean =>
  distanceFeet <= SHORTEST_FEET * JUMPS[kind].timesHeight;

function endingOf({ inputs, success }: Leap): keyof typeof ENDINGS {
  if (inputs.distanceFeet === undefined) return "jump";
  return success ? "clear" : "short";
}

function directionOf(leap: Leap): string {
  if (isHigh(leap)) return " high";
  return leap.inputs.kind === "back" ? " back" : "";
}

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
      reads: ["speed", "heightInches", "feat:run", "armor"],
      blocked: [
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
        { reason: "The distance counts against the round's movement." },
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
      // The nudge lets a jump that equals the gap clear it, whatever floats make of thirds.
      succeeds: (roll) =>
        roll.inputs.distanceFeet === undefined ? undefined : distances(roll).feet + 1e-9 >= roll.inputs.distanceFeet,
      fields: { feet: 0, capped: false },
      outcomes: { short: "Falls short", jump: "Jumps", clear: "Clears it" },
      outcome(roll) {
        const { feet, run } = distances(roll);
        const id = endingOf(roll);
        roll.steps?.push(...stepsOf(roll));
        return {
          id,
          text: `Jumps ${feetText(feet)}${directionOf(roll)}${ENDINGS[id]}`,
          feet,
          capped: feet < run,
        };
      },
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
