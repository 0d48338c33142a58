import { loadLimits } from "../character/load.ts";
import * as climbing from "../common/climb.ts";
import {
  FALL,
  failsBadly,
  fall,
  fallFeet,
  HOLD_FIELDS,
  PROGRESS_FIELDS,
  progress,
  UNTIL_A_FALL,
} from "../common/helpers/losing-hold.ts";
import {
  choice,
  count,
  defineSkill,
  flag,
  NO_ACTION,
  noRetry,
  number,
  numeral,
  optionalNumber,
  PART_OF_MOVEMENT,
  REACTION,
  type Situation,
  type Standing,
  task,
} from "../engine/authoring.ts";
import { THINGS_TO_CLIMB } from "./helpers/climb-things.ts";
import { rules } from "./rules.ts";

const { smooth, ...climbable } = climbing.SURFACES;
const surface = choice(
  "Surface",
  {
    ...climbable,
    "pull-up": ["Pulling up from a hang", 15],
    pitons: ["Pitons, or holds cut in ice", 15],
    "wooden-wall": ["Planks: a wooden wall, an upper story", 21],
    "city-wall": ["A city wall", 30],
    smooth,
  },
  climbing.SURFACE_OPTIONS,
);
const inputs = { surface, fallFeet, ...climbing.wallInputs };

const climbInputs = {
  ...inputs,
  accelerated: flag("Climbing fast", { keywords: "accelerated, quickly", upToCharacter: "Climbing at the usual pace" }),
  distanceFeet: number("Length needing pitons", { unit: "ft", max: 10_000, onlyIf: { surface: ["pitons"] } }),
};
type Climbing = Situation<typeof climbInputs>;

const hasClimbSpeed = ({ character }: Standing): boolean => character.climbSpeed > 0;

const heavyLoad = ({ character }: Standing): number =>
  loadLimits(character.score("str"), character.size, character.actor.quadruped ?? false).heavy;

const pitonsNeeded = ({ inputs }: Climbing): number => Math.max(0, Math.ceil(inputs.distanceFeet / 3 - 1e-9));

function feetClimbed({ inputs: { accelerated }, character: { speed, climbSpeed } }: Climbing): number {
  if (!climbSpeed) return speed / (accelerated ? 2 : 4);
  return accelerated ? Math.min(2 * climbSpeed, speed) : climbSpeed;
}

const onSurface = { bonus: [climbing.ROPE_SYNERGY], blocked: [climbing.TOO_SMOOTH] };

export const { skill, climb, holdOn, catchSelf, catchOther } = defineSkill(
  rules,
  {
    id: "climb",
    ability: "str",
    armorPenalty: 1,
    checkRetry: climbing.CLIMB_RETRY,
    checkMishap: FALL,
    modifiers: [
      { race: "halfling", value: 2 },
      { feat: "athletic", value: 2 },
      { familiar: "lizard", value: 3 },
      { id: "climb-speed", label: "Climb speed", value: 8, type: "racial", condition: "", when: hasClimbSpeed },
    ],
    everyTask: {
      ...climbing.climbersKit,
      reads: ["climbSpeed"],
      alwaysTake10: [{ when: hasClimbSpeed, reason: "A creature with a climb speed can always take 10." }],
    },
    references: [THINGS_TO_CLIMB],
    effects: [
      {
        id: "haul",
        label: "Hauling with a rope",
        value: (standing) => 2 * heavyLoad(standing),
        text: (pounds) => `Can raise or lower ${numeral(pounds)} lb on a rope: twice the maximum load.`,
        inPrint: "With a rope, you can raise or lower twice your maximum load.",
      },
    ],
  },
  {
    climb: task({
      ...onSurface,
      name: "Climb",
      summary:
        "The surface sets the DC, from 0 for a steep slope to 25 for a brick wall. Success moves you a quarter of your speed, or half if you took −5. A failure gets you nowhere, and missing by 5 or more is a fall.",
      keywords: "wall cliff rope clamber shimmy tree scale piton",
      inputs: climbInputs,
      main: ["surface", "accelerated", "fallFeet"],
      reads: ["speed"],
      dc: climbing.SURFACE_DC,
      bonus: [{ input: "accelerated", value: -5 }, climbing.ROPE_SYNERGY],
      automatic: [
        {
          when: (setup) => hasClimbSpeed(setup) && setup.dc <= 0 && !setup.inputs.accelerated,
          reason: "A creature with a climb speed needs a check only above DC 0.",
        },
      ],
      notes: [
        { reason: "Climbing takes both hands and allows no shield. One hand is enough to cling in place." },
        {
          reason: (setup) =>
            hasClimbSpeed(setup)
              ? "With a climb speed, the climber keeps any Dexterity bonus to AC and is no easier to hit, but cannot run."
              : "The climber loses any Dexterity bonus to AC.",
          inPrint:
            "A climber loses any Dexterity bonus to AC. One with a climb speed keeps it, and climbs fast at twice that speed, or at land speed if that is less.",
        },
        {
          when: (setup) => pitonsNeeded(setup) > 0,
          reason: (setup) =>
            `Needs ${count(pitonsNeeded(setup), "piton")}, one for each 3 ft or part of it, at 1 minute each.`,
          inPrint: "Pitons take 1 minute each to drive, and one is needed for every 3 ft.",
        },
      ],
      time: PART_OF_MOVEMENT,
      retry: climbing.CLIMB_RETRY,
      long: { ...UNTIL_A_FALL, isUpward: true },
      fields: { ...PROGRESS_FIELDS, pitons: 0 },
      outcomes: climbing.CLIMB_OUTCOMES,
      outcome: (roll) => ({ pitons: pitonsNeeded(roll), ...progress(roll, "Climbs", feetClimbed(roll)) }),
    }),

    holdOn: task({
      ...onSurface,
      name: "Hold on after damage",
      summary:
        "Each time you are hurt while climbing, check against the surface's DC. Any failure is a fall, which deals 1d6 damage for every 10 ft.",
      keywords: "hit attacked grip",
      inputs,
      main: ["surface", "fallFeet"],
      dc: climbing.SURFACE_DC,
      combat: true,
      time: REACTION,
      retry: noRetry("No: once each time damage is taken."),
      fields: HOLD_FIELDS,
      outcomes: { fall: "Falls", success: "Holds on" },
      outcome: (roll) => (roll.success ? { id: "success", text: "Holds on." } : fall(roll)),
    }),

    catchSelf: task({
      ...onSurface,
      name: "Stop your own fall",
      summary:
        "To grab hold as you fall, check against the wall's DC plus 20, or a slope's DC plus 10. You get one try.",
      example: { surface: "slope" },
      keywords: "catch grab falling",
      involves: { reaction: true },
      inputs: { ...inputs, sloped: flag("Under 60 degrees", { hint: "A slope, whatever its surface." }) },
      main: ["surface", "sloped", "fallFeet"],
      dc: [
        ...climbing.SURFACE_DC,
        {
          id: "wall",
          label: "On a wall",
          value: 20,
          condition: "",
          when: ({ inputs }) => !inputs.sloped && inputs.surface !== "slope",
        },
        {
          id: "slope",
          label: "On a slope",
          value: 10,
          condition: "",
          when: ({ inputs }) => inputs.sloped || inputs.surface === "slope",
        },
      ],
      time: NO_ACTION,
      retry: noRetry("No: once for each fall."),
      fields: HOLD_FIELDS,
      outcomes: { fall: "Keeps falling", success: "Stops the fall" },
      outcome: (roll) => (roll.success ? { id: "success", text: "Stops the fall." } : fall(roll)),
    }),

    catchOther: task({
      ...onSurface,
      name: "Catch a falling climber",
      summary:
        "After a melee touch attack, check at 10 above the wall's DC to stop someone who falls past you. Miss by 5 or more and you fall too. You also fall if they weigh more than your heavy load.",
      example: { surface: "ledges" },
      keywords: "grab save ally friend",
      involves: { reaction: true },
      inputs: {
        ...inputs,
        fallerPounds: optionalNumber("Faller's weight, with gear", { unit: "lb", max: 100_000 }),
      },
      main: ["surface", "fallerPounds", "fallFeet"],
      reads: ["abilities", "size", "quadruped"],
      dc: [...climbing.SURFACE_DC, { id: "catch", label: "Catching another", value: 10 }],
      notes: [
        {
          reason:
            "First hit with a melee touch attack. The faller must be above or adjacent, and in reach, and may give up any Dexterity bonus to AC.",
        },
        {
          reason: (setup) =>
            `Can hold ${numeral(heavyLoad(setup))} lb${setup.character.actor.abilities?.str === undefined ? ", assuming Strength 10" : ""}. The catcher's own gear is not counted.`,
          assumes: ({ inputs, character }) =>
            inputs.fallerPounds && character.actor.abilities?.str === undefined ? "Strength 10" : undefined,
        },
      ],
      time: NO_ACTION,
      retry: noRetry("No: once for each fall."),
      succeeds: (roll) => roll.success && (roll.inputs.fallerPounds ?? 0) <= heavyLoad(roll),
      fields: { caught: false, ...HOLD_FIELDS },
      outcomes: {
        fall: "Also falls",
        "too-heavy": "Pulled off by weight",
        failure: "Misses, but holds on",
        success: "Catches the faller",
      },
      outcome(roll) {
        if (roll.success) return { id: "success", text: "Catches the faller.", caught: true };
        if (roll.margin >= 0) return { ...fall(roll, "Cannot bear the weight, so falls"), id: "too-heavy" };
        return failsBadly(roll)
          ? fall(roll, "Does not stop the faller, and also falls")
          : { id: "failure", text: "Does not stop the faller, but holds on." };
      },
    }),
  },
);
