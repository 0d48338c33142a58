import { rolledOn } from "../ability-checks.ts";
import { task } from "../define.ts";
import { number } from "../inputs.ts";
import type { Standing } from "../situation.ts";
import { passOrFail, type TaskSpec } from "../task.ts";
import { costlyRetry, NO_ACTION, noRetry } from "../time.ts";
import { ENDURANCE, wearsDown } from "./endurance.ts";

const STARVATION = "3.5 SRD, Starvation and Thirst";

/** Going without something: a while with no check, then one for each period, from DC 10 up. */
function goingWithout(input: string, period: string, periodsFree: (constitution: number) => number) {
  const earlierChecks = ({ inputs, character }: Standing & { readonly inputs: Readonly<Record<string, unknown>> }) =>
    Number(inputs[input]) - periodsFree(character.score("con")) - 1;
  return {
    ...rolledOn("con"),
    dc: [
      10,
      {
        id: "earlier-checks",
        label: "Earlier checks",
        formula: "+1 for each",
        value: (situation) => Math.max(0, earlierChecks(situation)),
      },
    ],
    bonus: [ENDURANCE],
    automatic: [
      { when: (setup) => earlierChecks(setup) < 0, reason: `This ${period} needs no check yet.`, inPrint: false },
    ],
    time: NO_ACTION,
    retry: costlyRetry(`Each ${period}, at a DC 1 higher.`),
  } satisfies Partial<TaskSpec<Record<never, never>>>;
}

const SO_FAR = { min: 1, max: 1000, hint: "Count this one." };

export const resistThirst = task({
  ...goingWithout("hoursWithout", "hour", (constitution) => 24 + constitution),
  name: "Withstand thirst",
  summary:
    "You can go without water for a day, and an hour more for each point of Constitution. Each hour after that takes a Constitution check, from DC 10 and rising by 1. A failure deals 1d6 nonlethal damage and leaves you fatigued.",
  keywords: 'dehydration thirsty "without water" "no water" "hold out thirst" "dying of thirst"',
  cite: STARVATION,
  inputs: { hoursWithout: number("Hours of thirst", { ...SO_FAR, unit: "hours", default: 36 }) },
  ...wearsDown("it heals, which takes water first"),
});

export const resistHunger = task({
  ...goingWithout("daysWithout", "day", () => 3),
  name: "Withstand hunger",
  summary:
    "You can go without food for 3 days. Each day after that takes a Constitution check, from DC 10 and rising by 1. A failure deals 1d6 nonlethal damage and leaves you fatigued.",
  keywords: 'starvation starve starving hungry "without food" "no food" "hold out hunger" "dying of hunger"',
  cite: STARVATION,
  inputs: { daysWithout: number("Days of hunger", { ...SO_FAR, unit: "days", default: 4 }) },
  ...wearsDown("it heals, which takes food first"),
});

export const resistSuffocation = task({
  ...goingWithout("roundsWithout", "round", (constitution) => 2 * constitution),
  name: "Withstand suffocation",
  summary:
    "With no air, your breath lasts 2 rounds for each point of Constitution. Each round after that takes a Constitution check, from DC 10 and rising by 1. Fail, and you fall unconscious and are dead two rounds later.",
  keywords: "suffocate airless",
  cite: "3.5 SRD, Suffocation",
  inputs: { roundsWithout: number("Airless rounds", { ...SO_FAR, unit: "rounds", default: 21 }) },
  outcomes: { failure: "Starts to suffocate", success: "Holds out" },
  outcome: passOrFail(
    "Holds out for another round.",
    "Starts to suffocate: unconscious at 0 hit points now, dying next round, and dead the round after.",
  ),
});

export const surviveBurial = task({
  ...rolledOn("con"),
  name: "Survive being buried",
  summary:
    "Under a cave-in or an avalanche you take 1d6 nonlethal damage a minute. If that knocks you out, make a DC 15 Constitution check. Fail, and the damage is lethal from then on.",
  keywords: "cave-in collapse avalanche landslide",
  cite: "3.5 SRD, Cave-Ins and Collapses",
  dc: [15],
  time: NO_ACTION,
  retry: noRetry("No: once, on falling unconscious."),
  outcomes: { failure: "Damage turns lethal", success: "Stays alive" },
  outcome: passOrFail("Stays alive under the rubble.", "Takes 1d6 lethal damage each minute, until dug out or dead."),
});
