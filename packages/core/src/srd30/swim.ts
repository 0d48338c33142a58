import { readCharacter } from "../character/character.ts";
import {
  GOING_UNDER,
  resistingFatigue,
  roundsUnderwater,
  SWIM_RETRY,
  swimInputs,
  swimming,
  swum,
} from "../common/swim.ts";
import { defineSkill, optionalNumber, type Situation, type Standing, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const POUNDS_PER_POINT = 5;

const gearPounds = optionalNumber("Gear", {
  keywords: "carrying",
  unit: "lb",
  max: 10_000,
  hint: "Worn and carried. If left out: what a built character carries, or none for a printed total.",
  personal: true,
  upToCharacter: "With no gear",
});

const carriedPenalty = ({ character }: Standing): number =>
  Math.floor(character.carriedPounds / POUNDS_PER_POINT + 1e-9);

/** The weight given is also the load that slows a built character. */
function ladenSpeed({ inputs, character, printed, rules }: Situation<{ gearPounds: typeof gearPounds }>): number {
  if (inputs.gearPounds === undefined || printed !== undefined) return character.speed;
  return readCharacter({ ...character.actor, carriedPounds: inputs.gearPounds }, rules).speed;
}

export const { skill, swim, resistFatigue } = defineSkill(
  rules,
  {
    id: "swim",
    ability: "str",
    inAGroup: "each-alone",
    checkRetry: SWIM_RETRY,
    checkMishap: GOING_UNDER,
    modifiers: [
      {
        id: "carried",
        label: "Gear carried",
        reads: "carriedPounds",
        formula: "−1 for each 5 lb",
        value: (standing) => -carriedPenalty(standing),
      },
    ],
    everyTask: {
      inputs: { gearPounds },
      bonus: [
        // The skill's own modifiers cannot see an input, so a given weight has to cancel the carried one.
        {
          id: "carried-replaced",
          label: "Gear carried, replaced by the weight given",
          formula: "",
          condition: "",
          value: carriedPenalty,
          when: ({ inputs, printed }) => inputs.gearPounds !== undefined && printed === undefined,
        },
        { input: "gearPounds", value: -1, per: POUNDS_PER_POINT, formula: "" },
      ],
      notes: [
        {
          when: ({ inputs, printed }) => inputs.gearPounds === undefined && printed !== undefined,
          reason: "No weight of gear was given, so nothing comes off the printed total.",
          assumes: "no weight of gear",
        },
        {
          when: ({ character }) => character.swimSpeed > 0,
          reason: "The 3.0 sources have no rule for a swim speed, so it changes nothing here.",
        },
      ],
    },
    gaps: ["The sources lack the 3.0 rules for holding one's breath, drowning and swim speeds."],
  },
  {
    swim: task({
      ...swimming,
      summary:
        "Calm water is DC 10, rough water 15 and stormy water 20, and you take −1 for every 5 lb of gear and for each round in a row underwater. Success moves you a quarter of your speed, or half in a full round. A failure gets you nowhere, and missing by 5 or more starts you drowning.",
      inputs: { ...swimInputs, roundsUnderwater, gearPounds },
      main: ["water", "gearPounds", "roundsUnderwater"],
      bonus: [{ input: "roundsUnderwater", value: -1 }],
      notes: [
        {
          when: ({ character }) => character.hasFeat("endurance"),
          reason: "Endurance is read as helping the hourly check against fatigue, and not one round's swimming.",
        },
      ],
      outcome: (roll) => swum(roll, "Goes under, and starts to drown.", ladenSpeed(roll) / 4),
    }),

    resistFatigue: task({ ...resistingFatigue("subdual"), inputs: { gearPounds } }),
  },
);
