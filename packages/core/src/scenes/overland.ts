// A trail, checked by the mile, and a journey, checked by the hour. Each check comes at the start of its leg.
import type { Attempt } from "../checks/check.ts";
import type { Overland } from "../engine/long-task.ts";
import { ROUNDS_IN, type TimeUnit, timeText } from "../engine/time.ts";
import { count, numeral } from "../engine/wording.ts";
import { type Course, type Ending, MOST_CHECKS, medianRounds, type Run, roundUp } from "./course.ts";

const FEET_IN_A_MILE = 5280;
/** Each 10 ft of speed is a mile an hour. */
const SPEED_FOR_A_MILE_AN_HOUR = 10;
const TRAVEL_HOURS_A_DAY = 8;

const TRAVEL_DAY = TRAVEL_HOURS_A_DAY * ROUNDS_IN.hours;

export const TRAVEL_ROUNDS_IN: Readonly<Record<TimeUnit, number>> = {
  ...ROUNDS_IN,
  days: TRAVEL_DAY,
  weeks: (ROUNDS_IN.weeks / ROUNDS_IN.days) * TRAVEL_DAY,
};

interface Route extends Pick<Overland, "checkEvery" | "note"> {
  readonly speedFeet: number;
  /** Omitted for a journey that goes on for the whole time allowed. */
  readonly distanceMiles: number | undefined;
}

interface Legs {
  readonly needed: number;
  readonly success: number;
  readonly legRounds: number;
  /** The time of the whole way, with no failure. */
  readonly travelRounds: number;
}

/** The first failure ends it. */
function* endingsAtAFailure({ needed, success, legRounds, travelRounds }: Legs, lastRound: number): Generator<Ending> {
  for (let passed = 0; passed < needed; passed++) {
    const rounds = roundUp(passed * legRounds) + 1;
    if (rounds > lastRound) return;
    yield { end: "mishap", rounds, chance: success ** passed * (1 - success) };
  }
  yield { end: "finished", rounds: roundUp(travelRounds), chance: success ** needed };
}

/** Each failure only adds a search, so the time follows from their number. */
function* endingsWithSearches(legs: Legs, searchRounds: number, lastRound: number): Generator<Ending> {
  const { needed, success, travelRounds } = legs;
  const roundsWith = (failures: number): number => roundUp(travelRounds + failures * searchRounds);
  // On a long trail the first chances are too small for a float, but their logarithms are not.
  let logChance = needed * Math.log(success);
  for (let failures = 0; roundsWith(failures) <= lastRound; failures++) {
    yield { end: "finished", rounds: roundsWith(failures), chance: Math.exp(logChance) };
    logChance += Math.log(((1 - success) * (needed + failures)) / (failures + 1));
  }
}

export function overland(
  attempt: Attempt,
  route: Route,
  allowed: { readonly lastRound: number; readonly unit: TimeUnit },
): Course {
  const { checkEvery, distanceMiles, note } = route;
  const milesAnHour = route.speedFeet / SPEED_FOR_A_MILE_AN_HOUR;
  const mileRounds = ROUNDS_IN.hours / milesAnHour;
  const legRounds = checkEvery === "mile" ? mileRounds : ROUNDS_IN.hours;
  const travelRounds = distanceMiles === undefined ? allowed.lastRound : distanceMiles * mileRounds;
  const { success = 0 } = attempt.odds();
  const needed = roundUp(travelRounds / legRounds);
  const legs: Legs = { needed, success, legRounds, travelRounds };
  const searchRounds = attempt.retry.kind === "free" ? attempt.retry.rounds || legRounds : undefined;
  const mostRounds = MOST_CHECKS * (searchRounds ?? legRounds);
  const endings = (lastRound: number): Iterable<Ending> =>
    searchRounds ? endingsWithSearches(legs, searchRounds, lastRound) : endingsAtAFailure(legs, lastRound);

  return {
    mishap: searchRounds ? undefined : "lost",
    notes: [
      `The way takes ${count(needed, "success", "successes")}, one for each ${count(1, checkEvery)} or part of one, at ${count(milesAnHour, "mile")} an hour.`,
      `A day is ${TRAVEL_HOURS_A_DAY} hours of travel. For terrain that slows it, give a lower speed.`,
      `${searchRounds ? "A failure costs only time" : "The first failure ends the scene"}. Try again? ${attempt.retry.text}`,
      ...(note ? [note] : []),
    ],
    assumptions: [
      ...(distanceMiles === undefined ? [] : [`${count(milesAnHour, "mile")} an hour`]),
      ...(ROUNDS_IN[allowed.unit] < ROUNDS_IN.days ? [] : [`${TRAVEL_HOURS_A_DAY} hours of travel a day`]),
    ],
    mostRounds,
    largestUnit: "hours",
    endings,
    eventually: () =>
      searchRounds
        ? { finished: Number(success > 0), mishap: 0 }
        : { finished: success ** needed, mishap: 1 - success ** needed },
    typicalRounds() {
      if (success === 0) return undefined;
      return searchRounds ? medianRounds(endings(mostRounds)) : roundUp(travelRounds);
    },
    roll(play, who, lastRound) {
      let [passed, searching] = [0, 0];
      const travelled = (): number => Math.min(passed * legRounds, travelRounds);
      const clock = (): number => roundUp(travelled() + searching);
      const run = (end: Run["end"], rounds: number, moving = travelled()): Run => {
        const miles = moving / mileRounds;
        const progress = end === "finished" ? "" : `${count(miles, "mile")} along the way`;
        return { end, rounds, feet: miles * FEET_IN_A_MILE, progress };
      };
      while (clock() < lastRound) {
        const label = checkEvery === "mile" ? `Up to ${count(passed + 1, "mile")}` : `Hour ${numeral(passed + 1)}`;
        const step = play.settle(attempt, who, { label });
        const search = !step.success && searchRounds ? ` The search takes ${timeText(searchRounds)}.` : "";
        play.add({ ...step, text: step.text + search });
        if (step.success) passed++;
        else if (searchRounds) searching += searchRounds;
        else return run("mishap", clock() + 1);
        // The time can run out part of the way along a leg.
        if (step.success && clock() > lastRound) return run("unfinished", lastRound, lastRound - searching);
        if (passed === needed) return run("finished", clock());
      }
      return run("unfinished", lastRound);
    },
  };
}
