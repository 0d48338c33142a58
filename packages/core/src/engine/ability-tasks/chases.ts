import { rolledOn } from "../ability-checks.ts";
import type { Character } from "../actor.ts";
import { opposedTask } from "../define.ts";
import { choice, optionalNumber } from "../inputs.ts";
import type { Roll, Situation } from "../situation.ts";
import type { OutcomeSpec } from "../task.ts";
import { hours, lengthy, noRetry } from "../time.ts";
import { feetText } from "../wording.ts";
import { ENDURANCE } from "./endurance.ts";

const side = choice("The character is", {
  pursuing: ["The pursuer", 0, "pursue, run down"],
  fleeing: ["The one who flees", 0, "flee, outrun, run away from"],
});

const CHASE_FIELDS = { caught: false };

const CHASE = {
  cite: "3.5 SRD, Evasion and Pursuit",
  retry: noRetry("No: one check settles the chase."),
  fields: CHASE_FIELDS,
  outcomes: { failure: "Loses the chase", success: "Wins the chase" },
  outcome({
    success,
    inputs,
  }: Pick<Roll<{ side: typeof side }>, "success" | "inputs">): OutcomeSpec<typeof CHASE_FIELDS> {
    const id = success ? "success" : "failure";
    if (inputs.side === "fleeing") return { id, text: success ? "Gets away." : "Is caught.", caught: !success };
    return { id, text: success ? "Catches the quarry." : "Loses the quarry.", caught: success };
  },
};

const chaseInputs = { side, rivalSpeedFeet: optionalNumber("Rival's speed", { unit: "ft", max: 1000 }) };

/** In whole feet, so that a speed given in metres equals its own. */
const speedOverRival = ({ character: { speed }, inputs }: Situation<typeof chaseInputs>): number =>
  Math.round(speed - (inputs.rivalSpeedFeet ?? speed));

const isSpeedKnown = ({ actor, race }: Character): boolean => actor.speed !== undefined || race !== undefined;
const speedGuess = ({ speed }: Character): string => `speed ${feetText(speed)}`;

export const chase = opposedTask({
  ...rolledOn("dex"),
  ...CHASE,
  name: "Chase or flee",
  summary:
    "Over a few rounds, the faster of two creatures wins a chase with no roll. At equal speeds they make opposed Dexterity checks: the pursuer wins and catches the other, or loses and is left behind.",
  keywords: 'pursuit evasion pursue outrun "run away" "run from" "run after" "catch up"',
  inputs: chaseInputs,
  reads: ["speed"],
  opposed: { who: "Rival", skill: "Dexterity" },
  otherSide: {
    ability: "dex",
    actsAlike: true,
    fills: {
      rivalSpeedFeet: (rival) => ({ value: rival.speed, assumes: isSpeedKnown(rival) ? [] : [speedGuess(rival)] }),
    },
  },
  blocked: [
    {
      when: (setup) => speedOverRival(setup) < 0,
      reason: "The slower one loses a chase, unless something else tips it.",
    },
  ],
  automatic: [{ when: (setup) => speedOverRival(setup) > 0, reason: "The faster one wins a chase." }],
  notes: [
    {
      when: ({ inputs }) => inputs.rivalSpeedFeet === undefined,
      reason: "The rival's speed was not given, so this assumes that the two are equally fast.",
      assumes: "equal speeds",
    },
    {
      when: ({ inputs, character }) => inputs.rivalSpeedFeet !== undefined && !isSpeedKnown(character),
      reason: ({ character }) => `No speed or race was given, so this assumes ${feetText(character.speed)}.`,
      assumes: ({ character }) => speedGuess(character),
    },
  ],
  time: { text: "A few rounds" },
});

export const longChase = opposedTask({
  ...rolledOn("con"),
  ...CHASE,
  name: "Outlast a rival in a long chase",
  summary:
    "A chase across country goes to whoever can keep going longest. Everyone in it makes a Constitution check. The quarry gets away only with the highest result of all.",
  keywords: "pursuit overland all day",
  inputs: { side },
  opposed: { who: "Rival", skill: "Constitution" },
  otherSide: { ability: "con", actsAlike: true },
  bonus: [ENDURANCE],
  notes: [
    {
      when: ({ character }) => character.hasFeat("endurance"),
      reason: "A long chase is read as running on, which Endurance helps.",
    },
  ],
  time: lengthy("Up to a day", hours(1)),
});
