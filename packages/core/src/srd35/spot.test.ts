import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { notice, noticeInvisible, readLips, seeHider, seeThroughDisguise, skill } from "./spot.ts";

test("a hawk helps in light and an owl in shadow, never in the total", () => {
  const byLight = (familiar) =>
    ["bright", "shadowy"].map((light) => bonusOf(notice, { light }, { familiar, bonus: 1 }));
  expect(byLight("hawk")).toEqual([4, 1]);
  expect(byLight("owl")).toEqual([1, 4]);
  expect(skillBonus(skill, { familiar: "hawk", race: "half-elf", feats: ["alertness"] }).total).toBe(3);
});

test.each([
  [{ distanceFeet: 35 }, -3],
  [{ distracted: true }, -5],
  [{ fascinated: true }, -4],
  [{ eyesight: "dazzled" }, -1],
  [{ weather: "rain" }, -4],
  [{ favoredEnemy: 4 }, 4],
])("%o gives the spotter %i", (inputs, total) => {
  expect(bonusOf(seeHider, inputs, {})).toBe(total);
});

test.each([
  [{ pace: "full" }, -5],
  [{ sniping: true, pace: "running" }, -20],
  [{ diversion: true }, -10],
  [{ invisibility: "moving", pace: "full" }, 15],
  [{ invisibility: "still", pace: "full" }, 40],
])("%o gives the hider %i", (inputs, total) => {
  expect(check(seeHider, inputs).opponent.total).toBe(total);
});

test("the blinded cannot spot, and the fascinated must roll", () => {
  expect(check(seeHider, { eyesight: "blinded" }).blocked).toBeDefined();
  expect(check(notice, { fascinated: true }).take(10).blocked.reason).toMatch(/must roll/);
});

test("a distracted spotter takes 10 only with Skill Mastery", () => {
  const take10 = (feats) => check(notice, { distracted: true }, { feats }).take(10).total;
  expect([[], ["skill-mastery:spot"]].map(take10)).toEqual([undefined, 5]);
});

test("looking again is a move action, at a disguise too", () => {
  expect(check(notice).retry.rounds).toBe(0.5);
  expect(check(seeThroughDisguise, { familiarity: "friend" })).toMatchObject({
    bonus: { total: 6 },
    retry: { rounds: 0.5 },
  });
});

describe("something invisible", () => {
  test("is harder to notice the stiller it is", () => {
    expect(["active", "still", "inert"].map((activity) => dcOf(noticeInvisible, { activity }))).toEqual([21, 30, 40]);
  });

  test("is pinpointed at 20 more", () => {
    const ids = [29, 30, 49, 50].map((total) => outcomeAt(noticeInvisible, { activity: "still" }, total).id);
    expect(ids).toEqual(["failure", "success", "success", "pinpointed"]);
  });

  test("must be within 30 ft", () => {
    expect([30, 31].map((distanceFeet) => !check(noticeInvisible, { distanceFeet }).blocked)).toEqual([true, false]);
  });
});

describe("reading lips", () => {
  test.each([
    [15, "success", true, false],
    [14, "nothing", false, false],
    [11, "nothing", false, false],
    [10, "misread", false, true],
  ])("on %i", (total, id, understood, misled) => {
    expect(outcomeAt(readLips, {}, total)).toMatchObject({ id, understood, misled });
  });

  test.each([{ distanceFeet: 31 }, { knowsLanguage: false }, { seesLips: false }, { busy: true }])(
    "is stopped by %o",
    (inputs) => {
      expect(check(readLips, inputs).blocked).toBeDefined();
    },
  );

  test("takes a minute and a secret roll, with no penalty for distance", () => {
    expect(check(readLips, { distanceFeet: 30, speechModifier: 5 })).toMatchObject({
      blocked: undefined,
      secret: true,
      time: { rounds: 10 },
      dc: { total: 20 },
      bonus: { total: 0 },
    });
  });
});
