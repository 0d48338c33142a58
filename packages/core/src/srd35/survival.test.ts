import { describe, expect, test } from "vitest";
import { check, skillBonus, skillEffects } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import {
  avoidGettingLost,
  avoidHazard,
  findTracks,
  followTracks,
  forage,
  noticeLost,
  predictWeather,
  setCourse,
  skill,
} from "./survival.ts";

const knows = (...skills) => ({ ranks: Object.fromEntries(skills.map((id) => [id, 5])) });

test("Self-Sufficient and nature sense always count", () => {
  expect(skillBonus(skill, { feats: ["self-sufficient"], classes: { druid: 1 } }).total).toBe(4);
});

test.each([
  ["nature", {}, 2],
  ["nature", { environment: "underground" }, 0],
  ["nature", { environment: "town" }, 0],
  ["dungeoneering", { environment: "underground" }, 2],
  ["dungeoneering", {}, 0],
  ["the-planes", { otherPlane: true }, 2],
  ["the-planes", {}, 0],
  ["geography", {}, 0],
])("knowledge of %s, foraging with %j, adds %i", (field, inputs, bonus) => {
  expect(bonusOf(forage, inputs, knows(`knowledge:${field}`))).toBe(bonus);
});

test("5 ranks reveal true north", () => {
  expect([4, 5].map((survival) => skillEffects(skill, { ranks: { survival } })[0].value)).toEqual([0, 1]);
});

test.each([
  [14, 0],
  [15, 1],
  [19, 1],
  [20, 2],
  [25, 3],
])("a result of %i predicts %i days of weather", (total, days) => {
  expect(outcomeAt(predictWeather, {}, total).days).toBe(days);
});

describe("getting lost", () => {
  test.each([
    ["any", 15, 15],
    ["forest", 15, 15],
    ["mountain", 12, 12],
    ["mountain-mapped", 8, 12],
    ["hill", 10, 12],
    ["hill-mapped", 6, 12],
  ])("%s is DC %i, or %i in poor visibility", (terrain, clear, poor) => {
    expect([false, true].map((poorVisibility) => dcOf(avoidGettingLost, { terrain, poorVisibility }))).toEqual([
      clear,
      poor,
    ]);
  });

  test("a road needs no check, and open country needs one only in poor visibility", () => {
    const chance = (terrain, poorVisibility) => check(avoidGettingLost, { terrain, poorVisibility }).odds().success;
    expect([chance("road", true), chance("open", false), chance("open", true)]).toEqual([1, 1, 0.45]);
  });

  test("geography or local knowledge of the area adds 2, once", () => {
    const here = { knownArea: true };
    expect(bonusOf(avoidGettingLost, {}, knows("knowledge:local"))).toBe(0);
    expect(bonusOf(avoidGettingLost, here, knows("knowledge:local"))).toBe(2);
    expect(bonusOf(avoidGettingLost, here, knows("knowledge:local", "knowledge:geography"))).toBe(2);
  });

  test("wandering makes it easier to notice, and harder to recover", () => {
    expect(dcOf(noticeLost, { lostHours: 3 })).toBe(17);
    expect(check(setCourse, { lostHours: 3, cleared: true })).toMatchObject({
      dc: { total: 21 },
      bonus: { total: 4 },
      secret: true,
    });
  });
});

test("a hazard is DC 15, and a runner gets no check against quicksand", () => {
  expect(check(avoidHazard, {}, knows("knowledge:geography"))).toMatchObject({
    dc: { total: 15 },
    bonus: { total: 2 },
  });
  expect(check(avoidHazard, { running: true }).blocked.reason).toMatch(/no chance/);
});

test("a favored enemy counts, and taking 20 is allowed, only in tracking", () => {
  const idsWhere = (holds) => skill.tasks.filter(holds).map(({ id }) => id);
  const tracking = [followTracks.id, findTracks.id];
  expect(idsWhere(({ inputs }) => inputs.favoredEnemy)).toEqual(tracking);
  expect(idsWhere((task) => !check(task).take(20).blocked)).toEqual(tracking);
});

describe("tracking", () => {
  const FIRM = { ground: "firm" };

  test("anyone finds tracks, but following above DC 10 needs Track, which a ranger has", () => {
    const novice = { feats: [] };
    expect(check(findTracks, FIRM, novice).blocked).toBeUndefined();
    expect(check(followTracks, { ground: "soft" }, novice).blocked).toBeUndefined();
    expect(check(followTracks, { quarrySize: "small" }, novice).blocked.reason).toMatch(/Track/);
    expect(check(followTracks, FIRM, { ...novice, classes: { ranger: 1 } }).blocked).toBeUndefined();
  });

  test.each([
    ["half", 0, 0, 15],
    ["full", -5, 0, 30],
    ["double", -20, -10, 60],
  ])("%s speed is %i, or %i for a swift tracker", (pace, usual, swift, speedFeet) => {
    expect([7, 8].map((ranger) => bonusOf(followTracks, { pace }, { classes: { ranger } }))).toEqual([usual, swift]);
    expect(outcomeAt(followTracks, { pace }, 10).speedFeet).toBe(speedFeet);
  });

  test.each([findTracks, followTracks])(
    "$id gains from Search and a favored enemy, and fails with no trail",
    (task) => {
      expect(bonusOf(task, { favoredEnemy: 4 }, knows("search"))).toBe(6);
      expect(check(task, { traceless: true }).blocked.reason).toMatch(/no trail/);
    },
  );

  test.each([
    ["natural", 600],
    ["town", 600],
    ["indoors", 100],
    ["underground", 100],
  ])("a retry in %s surroundings takes %i rounds", (environment, rounds) => {
    expect(check(findTracks, { environment }).retry).toMatchObject({ kind: "free", rounds });
  });

  test("scent ignores the ground and the light, and fades by 2 an hour", () => {
    const trail = { ground: "hard", visibility: "dark", trailAgeHours: 24 };
    expect(dcOf(followTracks, trail)).toBe(27);
    expect(dcOf(followTracks, { ...trail, byScent: true })).toBe(58);
    expect(dcOf(followTracks, { byScent: true, odor: "masked" })).toBe(20);
    expect(check(followTracks, { byScent: true, odor: "water" }).blocked.reason).toMatch(/Water/);
    expect(check(findTracks, { byScent: true }, { feats: [] }).blocked.reason).toMatch(/Track/);
  });
});
