import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import {
  avoidGettingLost,
  avoidHazard,
  endureWeather,
  findTracks,
  followTracks,
  forage,
  skill,
} from "./wilderness-lore.ts";

test.each([
  [9, false, 0],
  [10, true, 0],
  [11, true, 0],
  [12, true, 1],
  [21, true, 5],
])("foraging on %i: fed is %s, with %i others", (total, fed, othersFed) => {
  expect(outcomeAt(forage, {}, total)).toMatchObject({ fed, othersFed });
});

test.each([
  [14, true, 0, 0],
  [15, false, 2, 0],
  [16, false, 2, 1],
  [19, true, 4, 4],
])(
  "weather on %i, with stationary %s, gives +%i and covers %i others",
  (total, stationary, saveBonus, othersCovered) => {
    expect(outcomeAt(endureWeather, { stationary }, total)).toMatchObject({ saveBonus, othersCovered });
  },
);

const plainCheck = skill.tasks.find(({ id }) => id === "wilderness-lore.check");

test.each([forage, endureWeather, avoidGettingLost, avoidHazard, plainCheck])("$id has no retry", (task) => {
  expect(check(task).take(20).blocked.reason).toMatch(/only one try/);
});

test("Intuit Direction helps against getting lost, but not against hazards", () => {
  const actor = { ranks: { "intuit-direction": 5 } };
  expect(check(avoidGettingLost, {}, actor)).toMatchObject({ dc: { total: 15 }, bonus: { total: 2 } });
  expect(check(avoidHazard, {}, actor)).toMatchObject({ dc: { total: 15 }, bonus: { total: 0 } });
  expect(bonusOf(avoidGettingLost, {}, { ranks: { "intuit-direction": 4.5 } })).toBe(0);
});

describe("tracking", () => {
  test.each([
    ["ground", { "very-soft": 5, soft: 10, firm: 15, hard: 20 }],
    [
      "quarrySize",
      { fine: 18, diminutive: 14, tiny: 12, small: 11, medium: 10, large: 9, huge: 8, gargantuan: 6, colossal: 2 },
    ],
    ["visibility", { dark: 16, moonlight: 13, fog: 13 }],
  ])("the DC by %s", (name, dcs) => {
    for (const [row, dc] of Object.entries(dcs)) expect(dcOf(followTracks, { [name]: row })).toBe(dc);
  });

  test.each([
    [{ creatures: 2 }, 10],
    [{ creatures: 3 }, 9],
    [{ creatures: 8 }, 8],
    [{ trailAgeHours: 23 }, 10],
    [{ trailAgeHours: 48 }, 12],
    [{ rainHours: 3 }, 13],
    [{ freshSnow: true }, 20],
    [{ hiddenTrail: true }, 15],
  ])("soft ground with %j is DC %i", (inputs, dc) => {
    expect([dcOf(findTracks, inputs), dcOf(followTracks, inputs)]).toEqual([dc, dc]);
  });

  test("follows for a mile at half speed, or at full speed with −5", () => {
    expect(outcomeAt(followTracks, {}, 10, { speed: 40 })).toMatchObject({ miles: 1, speedFeet: 20 });
    expect(outcomeAt(followTracks, {}, 9).miles).toBe(0);
    expect(bonusOf(followTracks, { pace: "full" }, {})).toBe(-5);
  });

  test("without Track, finds nothing and follows only to DC 10", () => {
    const novice = { feats: [] };
    expect(check(findTracks, {}, novice).blocked.reason).toMatch(/Search/);
    expect(check(followTracks, {}, novice).blocked).toBeUndefined();
    expect(check(followTracks, { rainHours: 1 }, novice).blocked.reason).toMatch(/Track/);
    expect(check(followTracks, { rainHours: 1 }, { feats: ["track"] }).blocked).toBeUndefined();
    expect(check(followTracks, { rainHours: 1 }).notes.join()).toMatch(/assumes the feat/);
  });
});
