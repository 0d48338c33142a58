import * as balancing from "../common/balance.ts";
import { FALL, failsBadly, fall, HOLD_FIELDS, PROGRESS_FIELDS, UNTIL_A_FALL } from "../common/helpers/losing-hold.ts";
import {
  choice,
  count,
  defineSkill,
  flag,
  number,
  type OutcomeSpec,
  PART_OF_MOVEMENT,
  REACTION,
  type Roll,
  type Setup,
  type TermSpec,
  type Time,
  task,
} from "../engine/authoring.ts";
import { descent, downhill } from "./helpers/steep-ground.ts";
import { rules } from "./rules.ts";

const TERRAIN = "3.5 SRD, Terrain";

const footing = {
  obstruction: choice("Obstruction", {
    none: "Clear",
    light: ["Lightly obstructed: scree, light rubble", 2],
    severe: ["Severely obstructed: cave, dense rubble", 5],
  }),
  slipperiness: choice("Footing", {
    none: "Dry",
    light: ["Lightly slippery", 2, "wet"],
    severe: ["Severely slippery: ice", 5],
  }),
};
const FOOTING: TermSpec<typeof footing>[] = [{ input: "obstruction" }, { input: "slipperiness" }];
const SLOPED = { input: "sloped", value: 2 } as const;

const moveInputs = {
  ...balancing.moveInputs,
  chargeFeet: number("Length of a charge", { unit: "ft", max: 1000, onlyIf: { accelerated: [true] } }),
};
type Move = typeof moveInputs;

const checksNeeded = ({ inputs, character: { speed } }: Setup<Move>): number =>
  Math.max(1, speed && Math.ceil(inputs.chargeFeet / speed - 1e-9));

const underAttack = balancing.underAttack(
  "The balancer is not flat-footed, and keeps any Dexterity bonus to AC.",
  "The balancer is flat-footed, and loses any Dexterity bonus to AC.",
);

const CROSSING_NOTES = [
  balancing.TWO_MOVES,
  {
    when: ({ inputs }: Setup<Move>) => inputs.chargeFeet > 0,
    reason: (setup: Setup<Move>) => `This charge takes ${count(checksNeeded(setup), "check")}.`,
    inPrint: "A charge takes the −5, and one check for each length of the charger's speed or part of it.",
  },
  {
    when: ({ inputs }: Setup<Move>) => inputs.tookDamage,
    reason: "The check after damage is to stay standing, so any failure is read as a fall.",
    inPrint: true,
  },
  underAttack.note,
];

const CROSSING_FIELDS = { ...PROGRESS_FIELDS, checksNeeded: 1 };

const crossing = {
  reads: ["speed"],
  involves: {
    reaction: ({ tookDamage }: Setup<Move>["inputs"]) => tookDamage,
    running: ({ chargeFeet }: Setup<Move>["inputs"]) => chargeFeet > 0,
  },
  noTake10: [balancing.JUST_HURT],
  time: ({ inputs }: Setup<Move>): Time => (inputs.tookDamage ? REACTION : PART_OF_MOVEMENT),
  inPrint: { time: "Part of movement" },
  retry: balancing.BALANCE_RETRY,
  long: UNTIL_A_FALL,
  fields: CROSSING_FIELDS,
  outcomes: balancing.BALANCE_OUTCOMES,
  outcome: (roll: Roll<Move>): OutcomeSpec<typeof CROSSING_FIELDS> => ({
    checksNeeded: checksNeeded(roll),
    ...(roll.inputs.tookDamage && !roll.success ? fall(roll) : balancing.balanced(roll)),
  }),
} as const;

export const { skill, narrow, uneven, crossRoof, runDownhill } = defineSkill(
  rules,
  {
    id: "balance",
    ability: "dex",
    inAGroup: "each-alone",
    armorPenalty: 1,
    checkRetry: balancing.BALANCE_RETRY,
    checkMishap: FALL,
    modifiers: [{ feat: "agile", value: 2 }, { synergy: "tumble" }],
    effects: [underAttack.effect],
  },
  {
    narrow: task({
      ...crossing,
      name: "Cross a narrow surface",
      summary:
        "The DC is 10 for a width of 7 to 12 in, 15 for 2 to 6 in, and 20 for less. Add 2 for a slope, and 2 or 5 each for slippery or cluttered footing. Success moves you at half speed, or at full speed if you took −5; a failure stops you, and missing by 5 or more is a fall.",
      keywords: "ledge beam tightrope plank bridge walk",
      inputs: {
        ...balancing.widthInputs,
        ...moveInputs,
        ...footing,
        sloped: flag("Sloped or angled"),
        railing: flag("Has a railing"),
      },
      main: ["widthInches", "accelerated"],
      dc: [balancing.widthTerm(balancing.givenWidth), ...FOOTING, SLOPED],
      bonus: [balancing.ACCELERATED, { input: "railing", value: 5, type: "circumstance", cite: TERRAIN }],
      automatic: [balancing.wideEnough(balancing.givenWidth)],
      notes: [balancing.WIDTH_BANDS, ...CROSSING_NOTES],
    }),

    uneven: task({
      name: "Run over a difficult floor",
      summary:
        "Running or charging over an uneven or sloping floor takes a DC 10 check, and walking takes none. A failure costs you the run, and missing by 5 or more is a fall.",
      keywords: 'uneven flagstone hewn stone sloped ice charge "walk on ice"',
      involves: { running: ({ running }) => running },
      inputs: {
        running: flag("Running or charging", { default: true, upToCharacter: "At a walk" }),
        ...footing,
        sloped: flag("Sloped as well", { hint: "Leave off where the slope alone makes the floor difficult." }),
      },
      dc: [10, ...FOOTING, SLOPED],
      automatic: [
        { when: ({ inputs }) => !inputs.running, reason: "Only a run or a charge needs a check here.", inPrint: false },
      ],
      notes: [
        {
          when: ({ inputs }) => inputs.obstruction !== "none" || inputs.slipperiness !== "none" || inputs.sloped,
          reason: "The modifiers for a narrow surface are read as applying to a difficult floor too.",
        },
      ],
      time: PART_OF_MOVEMENT,
      retry: balancing.BALANCE_RETRY,
      fields: HOLD_FIELDS,
      outcomes: { fall: "Falls", failure: "Loses the run", success: "Crosses" },
      outcome(roll) {
        if (roll.success) return { id: "success", text: "Crosses without slowing." };
        return failsBadly(roll)
          ? fall({ ...roll, inputs: {} })
          : { id: "failure", text: "Loses the run or charge, and is free to do something else." };
      },
    }),

    crossRoof: task({
      ...crossing,
      name: "Cross a pitched roof",
      summary:
        "Going up and over the peak is DC 10, along the slope DC 15, and along the peak DC 20. Success moves you at half speed. A failure stops you, and missing by 5 or more is a fall.",
      keywords: "rooftop ridge",
      cite: TERRAIN,
      inputs: {
        route: choice("Route", {
          "along-slope": ["Along the slope", 15],
          "along-peak": ["Along the peak", 20],
          "over-peak": ["Up and over the peak", 10],
        }),
        ...moveInputs,
        ...footing,
      },
      main: ["route", "accelerated"],
      dc: [{ input: "route" }, ...FOOTING],
      bonus: [{ ...balancing.ACCELERATED, cite: "3.5 SRD, Balance" }],
      notes: CROSSING_NOTES,
    }),

    runDownhill: task({
      ...downhill,
      name: "Run down a steep slope",
      involves: { running: true },
      summary:
        "Running or charging down a steep slope takes a DC 10 check. If you fail, you stumble to a halt 5 or 10 ft further on. Miss by 5 or more and you land prone there.",
      inputs: { stairs: flag("Steep stairs"), ...footing },
      dc: [...downhill.dc, ...FOOTING],
      outcome: (roll) => descent(roll, roll.inputs.stairs),
    }),
  },
);
