import { expect, test } from "vitest";
import { check, skillBonus, skillEffects } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { catchOther, catchSelf, climb, holdOn, skill } from "./climb.ts";

const SPIDER = { climbSpeed: 20, speed: 30 };

test("pitons and pulling up are DC 15, and a smooth wall is impossible", () => {
  expect(["pitons", "pull-up", "narrow-holds"].map((surface) => dcOf(climb, { surface }))).toEqual([15, 15, 20]);
  expect(check(climb, { surface: "smooth", chimney: true }).blocked).toBeDefined();
});

test("a piton serves for 3 ft", () => {
  expect([0, 9, 10].map((distanceFeet) => outcomeAt(climb, { surface: "pitons", distanceFeet }, 15).pitons)).toEqual([
    0, 3, 4,
  ]);
});

test("a climb is a quarter of the speed, or half at −5", () => {
  expect([false, true].map((accelerated) => outcomeAt(climb, { accelerated }, 20).feet)).toEqual([7.5, 15]);
  expect(bonusOf(climb, { accelerated: true }, { bonus: 0 })).toBe(-5);
});

test("a climber falls on a failure by 5, but on any failure after damage", () => {
  expect([16, 15].map((total) => outcomeAt(climb, {}, total).falls)).toEqual([false, true]);
  expect([20, 19].map((total) => outcomeAt(holdOn, { fallFeet: 30 }, total).damage)).toEqual(["", "3d6"]);
});

test("stopping a fall adds 20 on a wall and 10 on a slope", () => {
  expect(
    [{}, { surface: "slope" }, { surface: "ledges", sloped: true }].map((inputs) => dcOf(catchSelf, inputs)),
  ).toEqual([40, 10, 20]);
  expect([40, 39].map((total) => outcomeAt(catchSelf, {}, total).falls)).toEqual([false, true]);
});

test("catching another adds 10, and failing by 5 brings both down", () => {
  expect([30, 26, 25].map((total) => outcomeAt(catchOther, {}, total))).toMatchObject([
    { caught: true, falls: false },
    { caught: false, falls: false },
    { caught: false, falls: true },
  ]);
});

test("catching more than a heavy load is a fall, but missing it is not", () => {
  const strong = { abilities: { str: 15 } };
  expect(outcomeAt(catchOther, { fallerPounds: 200 }, 30, strong).caught).toBe(true);
  expect(outcomeAt(catchOther, { fallerPounds: 201 }, 30, strong)).toMatchObject({ id: "too-heavy", falls: true });
  expect(outcomeAt(catchOther, { fallerPounds: 201 }, 29, strong).falls).toBe(false);
  expect(check(catchOther, { fallerPounds: 201 }, { ...strong, bonus: 40 }).odds().success).toBe(0);
});

test("a rope hauls twice the maximum load", () => {
  expect(skillEffects(skill, { abilities: { str: 15 } })[0].value).toBe(400);
});

test("a climb speed gives +8, which a halfling's racial bonus does not raise", () => {
  expect(skillBonus(skill, { ...SPIDER, race: "halfling" }).total).toBe(8);
  expect(skillBonus(skill, { ...SPIDER, bonus: 11 }).total).toBe(11);
});

test("a climb speed allows taking 10 under threat, and spares an unhurried check at DC 0", () => {
  expect([SPIDER, {}].map((actor) => Boolean(check(holdOn, {}, actor).take(10).blocked))).toEqual([false, true]);
  const cases = [{ surface: "slope" }, { surface: "knotted-rope" }, { surface: "slope", accelerated: true }];
  expect(cases.map((inputs) => Boolean(check(climb, inputs, SPIDER).automatic))).toEqual([true, false, false]);
  expect(check(climb, { surface: "slope" }).automatic).toBeUndefined();
});

test("accelerating doubles a climb speed, up to the land speed", () => {
  expect(outcomeAt(climb, {}, 20, SPIDER).feet).toBe(20);
  expect([30, 50].map((speed) => outcomeAt(climb, { accelerated: true }, 20, { ...SPIDER, speed }).feet)).toEqual([
    30, 40,
  ]);
});

test("race, feat, familiar, kit and Use Rope all help", () => {
  const actor = { race: "halfling", feats: ["athletic"], familiar: "lizard", ranks: { "use-rope": 5 } };
  expect(skillBonus(skill, actor).total).toBe(7);
  expect(bonusOf(climb, { surface: "rope-and-wall", climbersKit: true }, actor)).toBe(11);
});

test("no check takes 20, not even the plain one, because failure risks a fall", () => {
  expect(skill.tasks.filter((task) => !check(task, {}, { bonus: 5 }).take(20).blocked)).toEqual([]);
});

test("a faller of no given weight is not too heavy", () => {
  expect(outcomeAt(catchOther, {}, 30, { race: "halfling", abilities: { str: 8 } }).caught).toBe(true);
});

test("a wooden wall is DC 21 and a city wall DC 30, so that each thing in the reference has a surface", () => {
  expect(["wooden-wall", "city-wall"].map((surface) => dcOf(climb, { surface }))).toEqual([21, 30]);
  const listed = climb.skill.references[0].rows.map(([, dc]) => Number(dc));
  expect(climb.inputs.surface.rows.map(({ value }) => value)).toEqual(expect.arrayContaining(listed));
});
