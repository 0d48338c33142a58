import { rolledOn } from "../ability-checks.ts";
import type { Character } from "../actor.ts";
import { task } from "../define.ts";
import { dmDc } from "../general-tasks.ts";
import { flag, number } from "../inputs.ts";
import { costlyRetry, hours, rounds } from "../time.ts";
import { feetText } from "../wording.ts";
import { ENDURANCE, wearsDown } from "./endurance.ts";

const MOVEMENT = "3.5 SRD, Movement";
const HOURS_IN_A_DAYS_WALK = 8;

export const forcedMarch = task({
  ...rolledOn("con"),
  name: "Make a forced march",
  summary:
    "A day's walk is 8 hours, and each hour past that takes a Constitution check. The DC is 10, plus 2 for each extra hour. A failure deals 1d6 nonlethal damage and leaves you fatigued.",
  keywords: "marching travel overland",
  cite: MOVEMENT,
  inputs: {
    hoursMarched: number("Hours marched", {
      unit: "hours",
      min: 1,
      max: 100,
      default: 9,
      hint: "Today, with this one.",
    }),
    ridden: flag("A mount with a rider"),
  },
  dc: [
    10,
    {
      id: "extra-hours",
      label: "Extra hours",
      formula: "+2 for each hour past the eighth",
      value: ({ inputs }) => 2 * Math.max(0, inputs.hoursMarched - HOURS_IN_A_DAYS_WALK),
    },
  ],
  bonus: [ENDURANCE],
  blocked: [
    {
      when: ({ inputs }) => inputs.ridden && inputs.hoursMarched > HOURS_IN_A_DAYS_WALK,
      reason: "A ridden mount always fails: each extra hour deals it 1d6 lethal damage, and it is fatigued.",
    },
  ],
  automatic: [
    {
      when: ({ inputs }) => inputs.hoursMarched <= HOURS_IN_A_DAYS_WALK,
      reason: "The first 8 hours of a day's walk need no check.",
      inPrint: false,
    },
  ],
  notes: [{ reason: "The ninth hour is read as the first extra one, at DC 12." }],
  time: hours(1),
  retry: costlyRetry("Each hour, at a DC 2 higher."),
  ...wearsDown("it heals"),
});

/** A run is four times the speed. Heavy armor or a heavy load makes it three, and the Run feat adds one. */
function runningFeet({ speed, armor, load, hasFeat }: Character): number {
  const isBurdened = armor?.category === "heavy" || load.category === "heavy";
  return speed * ((isBurdened ? 3 : 4) + Number(hasFeat("run")));
}

export const keepRunning = task({
  ...rolledOn("con"),
  name: "Keep running",
  summary:
    "With Constitution 9 or more you can run for a minute. To run on, make a Constitution check each round, assumed to start at DC 10 and rise by 1 each time. If you fail, you must stop and rest for a minute.",
  keywords: "sprint winded stamina",
  cite: MOVEMENT,
  inputs: {
    earlierChecks: number("Earlier checks", { max: 100, hint: "In this run." }),
    dc: { ...dmDc(10), label: "DC of the first check" },
  },
  reads: ["speed", "armor", "feat:run"],
  involves: { running: true },
  dc: [
    { input: "dc", label: "First check" },
    {
      input: "earlierChecks",
      when: ({ inputs }) => inputs.earlierChecks > 0,
      condition: "",
      assumed: true,
      assumes: "+1 for each earlier check",
    },
  ],
  bonus: [ENDURANCE],
  blocked: [
    {
      when: ({ character: { load } }) => load.category === "overloaded" || load.category === "immovable",
      reason: "No one can run with more than their heaviest load.",
      cite: "3.5 SRD, Carrying Capacity",
    },
  ],
  notes: [
    {
      reason: "The sources name this check but lack its DC, so it follows the check to hold one's breath.",
      assumes: ({ inputs }) => (inputs.dc === 10 ? "a first DC of 10" : undefined),
    },
  ],
  time: rounds(1),
  retry: costlyRetry("Each round, until a failure ends the run."),
  fields: { feet: 0 },
  outcomes: { failure: "Must rest", success: "Runs on" },
  outcome({ success, character }) {
    if (!success) return { id: "failure", text: "Must stop, and rest for a minute before running again." };
    const feet = runningFeet(character);
    return { id: "success", text: `Runs on for another round, up to ${feetText(feet)}.`, feet };
  },
});
