import { describe, expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { loadedDice } from "../testing/helpers.ts";
import { extendedCheck } from "./index.ts";

const HOUR = 600;
const DAY = 24 * HOUR;
const time = (amount, unit) => ({ timeAllowed: { amount, unit } });

/** Plays every throw of three dice by the text, and holds the scene's odds and rolls against the count. */
function expectExact(scene, unitRounds, byTheText) {
  const odds = scene.odds();
  const by = () => odds.finishedBy.map(() => 0);
  const counts = { finished: by(), mishap: by(), unfinished: by() };
  let wastedGp = 0;
  for (let n = 0; n < 8000; n++) {
    const dice = [1, 20, 400].map((place) => 1 + (Math.floor(n / place) % 20));
    const expected = byTheText(dice);
    for (let unit = Math.ceil(expected.rounds / unitRounds); unit < odds.finishedBy.length; unit++)
      counts[expected.end][unit]++;
    wastedGp += expected.wastedGp ?? 0;
    if (n % 37 === 0) expect(scene.roll(loadedDice(...dice)), String(dice)).toMatchObject(expected);
  }
  const near = (count) => expect.closeTo(count / 8000, 11);
  expect(odds).toMatchObject({
    finishedBy: counts.finished.map(near),
    mishapBy: counts.mishap.map(near),
    unfinished: near(counts.unfinished.at(-1)),
    ...(wastedGp && { wastedGp: near(wastedGp) }),
  });
}

describe("Craft", () => {
  const make = srd35.task("craft.make");
  const actor = { name: "Tor", bonus: 6 };

  test.each([
    [{ priceGp: 60 }, time(3, "weeks"), 21 * DAY],
    [{ priceGp: 30 }, time(17, "days"), 17 * DAY],
    [{ priceGp: 6 }, time(3, "weeks"), 21 * DAY],
    [{ priceGp: 90, earlierProgressSp: 301 }, time(2.5, "weeks"), 17.5 * DAY],
    [{ priceGp: 6, period: "day" }, time(3, "days"), 3 * DAY],
  ])("%j in %j agrees with brute force", (inputs, allowed, lastRound) => {
    const [period, copperEach] = inputs.period ? [DAY, 1] : [7 * DAY, 10];
    const scene = extendedCheck(make, { actor, inputs: { dc: 15, ...inputs }, ...allowed });
    expectExact(scene, allowed.timeAllowed.unit === "weeks" ? 7 * DAY : DAY, (dice) => {
      let left = inputs.priceGp * 100 - (inputs.earlierProgressSp ?? 0) * 10;
      let wastedGp = 0;
      for (const [n, die] of dice.entries()) {
        const made = die + 6 >= 15 ? (die + 6) * 15 * copperEach : 0;
        if (die + 6 <= 10) wastedGp += inputs.priceGp / 6;
        const rounds = n * period + Math.ceil(period / Math.floor(made / left));
        if (made >= left && rounds <= lastRound) return { end: "finished", rounds, wastedGp };
        left -= made;
      }
      return { end: "unfinished", rounds: lastRound, wastedGp };
    });
  });

  test("tells each week, and what was carried on", () => {
    const scene = extendedCheck(make, { actor, inputs: { dc: 15, priceGp: 60 }, ...time(2, "weeks") });
    const { steps, text } = scene.roll(loadedDice(14, 1));
    expect(steps[0].text).toBe(
      "Week 1: Tor rolls 14, for 20 against DC 15. Makes 300 sp of progress, with 300 sp to go.",
    );
    expect(text).toBe("Tor has not finished after 2 weeks, with 300 sp of progress and 10 gp of materials wasted.");
  });

  test("has a typical time beyond the time allowed, and none where no roll succeeds", () => {
    const odds = (bonus) =>
      extendedCheck(make, { actor: { bonus }, inputs: { dc: 15, priceGp: 150 }, ...time(1, "weeks") }).odds();
    // At +30 a week makes 465 to 750 sp of the 1,500, and two almost never do.
    expect(odds(30).typicalRounds).toBeGreaterThan(14 * DAY);
    expect(odds(30).typicalRounds).toBeLessThanOrEqual(21 * DAY);
    expect(odds(-10)).not.toHaveProperty("typicalRounds");
  });

  test("stays blocked in 3.0, whose rules for progress are missing", () => {
    expect(extendedCheck(srd30.task("craft.make"), time(3, "weeks")).blocked.reason).toMatch(
      "cannot simply be repeated",
    );
  });
});

describe("a trail", () => {
  const actor = { name: "Soveliss", bonus: 5, feats: ["track"] };
  const inputs = { ground: "firm" };
  // Half of 30 ft is a mile and a half an hour.
  const MILE = 400;

  test.each([srd35, knownLands])("costs an hour for each failure in $id", (ruleset) => {
    const scene = extendedCheck(ruleset.task("survival.follow-tracks"), {
      actor,
      inputs,
      distanceMiles: 1.5,
      ...time(2, "hours"),
    });
    expectExact(scene, HOUR, (dice) => {
      let [miles, rounds] = [0, 0];
      for (const die of dice) {
        const leg = die + 5 >= 15 ? Math.min(1, 1.5 - miles) : 0;
        miles += leg;
        rounds += leg ? leg * MILE : HOUR;
        if (miles === 1.5 && rounds <= 2 * HOUR) return { end: "finished", rounds, feet: 7920 };
      }
      return { end: "unfinished", rounds: 2 * HOUR };
    });
  });

  test("is lost at the first failure in 3.0, which has no rule for a retry", () => {
    const scene = extendedCheck(srd30.task("wilderness-lore.follow-tracks"), {
      actor,
      inputs,
      distanceMiles: 3,
      ...time(2, "hours"),
    });
    expectExact(scene, HOUR, (dice) => {
      const failed = dice.findIndex((die) => die + 5 < 15);
      return failed < 0 ? { end: "finished", rounds: 3 * MILE } : { end: "mishap", rounds: failed * MILE + 1 };
    });
    expect(scene.roll(loadedDice(20, 20, 1)).text).toBe(
      "Soveliss loses the way after 1 hour 20 minutes, 2 miles along the way.",
    );
  });

  test("of a thousand miles still has its odds", () => {
    const far = { actor: { ...actor, bonus: 0 }, inputs, distanceMiles: 1000, ...time(1000, "days") };
    const { finished, typicalRounds } = extendedCheck(srd35.task("survival.follow-tracks"), far).odds();
    expect(finished).toBeCloseTo(1, 8);
    // Three tries in ten succeed, so 1,000 miles bring about 2,333 searches.
    expect((typicalRounds - 1000 * MILE) / HOUR / 2333).toBeCloseTo(1, 2);
  });
});

describe("a journey", () => {
  const task = srd35.task("survival.avoid-getting-lost");
  const scene = (given) => extendedCheck(task, { actor: { bonus: 10 }, inputs: { terrain: "forest" }, ...given });

  test.each([
    [
      { distanceMiles: 7.5, ...time(3, "hours") },
      { end: "finished", rounds: 2.5 * HOUR },
    ],
    [time(2.5, "hours"), { end: "finished", rounds: 2.5 * HOUR }],
    [
      { distanceMiles: 30, ...time(2.25, "hours") },
      { end: "unfinished", rounds: 2.25 * HOUR },
    ],
  ])("%j has a check for each hour or part of one", (given, onCourse) => {
    expectExact(scene(given), HOUR, (dice) => {
      const failed = dice.findIndex((die) => die + 10 < 15);
      return failed < 0 ? onCourse : { end: "mishap", rounds: failed * HOUR + 1 };
    });
  });

  test("has 8 hours in its day", () => {
    expect(scene(time(2, "days")).odds().finished).toBeCloseTo(0.8 ** 16, 12);
    expect(scene({ distanceMiles: 24, ...time(1, "days") }).odds().finished).toBeCloseTo(0.8 ** 8, 12);
    expect(scene({ distanceMiles: 25, ...time(1, "days") }).odds().finished).toBe(0);
  });

  test("is safe on a road, and impossible at a speed of 0", () => {
    expect(scene({ inputs: { terrain: "road" } }).odds().finished).toBe(1);
    expect(scene({ actor: { speed: 0 } }).blocked.reason).toMatch("covers no ground");
  });
});

test("a short task takes its time in any unit", () => {
  const lock = (given) => extendedCheck(srd35.task("open-lock.open"), { actor: { bonus: 5 }, ...given });
  const near = (tries) => expect.closeTo(1 - 0.95 ** tries, 12);
  expect(lock(time(2.5, "minutes")).odds().finishedBy).toEqual([0, near(10), near(20), near(25)]);
  expect(lock(time(1, "days")).odds().finished).toBeCloseTo(1, 12);
});
