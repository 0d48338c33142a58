import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf } from "../testing/helpers.ts";
import { hide, skill, snipe } from "./hide.ts";

const ranger = (level) => ({ classes: { ranger: level } });
const isBlocked = (inputs, actor, task = hide) => Boolean(check(task, inputs, actor).blocked);

test("size, Stealthy and armor change the bonus", () => {
  expect(skillBonus(skill, { race: "halfling", feats: ["stealthy"], armor: "studded-leather" }).total).toBe(5);
});

test.each([
  [{ pace: "full" }, -5],
  [{ pace: "running" }, -20],
  [{ cover: "improved" }, 10],
  [{ terrain: "heavy-undergrowth" }, 5],
  [{ terrain: "dark-alley" }, 2],
  [{ invisibility: "moving", pace: "full" }, 15],
  [{ invisibility: "still", pace: "full" }, 40],
  [{ observed: true, diversion: true }, -10],
  [{ diversion: true }, -10],
])("%o gives %i", (inputs, bonus) => {
  expect(bonusOf(hide, inputs, { bonus: 0 })).toBe(bonus);
});

test("the observer suffers from distance, distraction and fascination", () => {
  expect(check(hide, { distanceFeet: 20, opponentDistracted: true, opponentFascinated: true }).opponent.total).toBe(
    -11,
  );
});

test("hiding needs cover or concealment, which undergrowth and invisibility give", () => {
  const places = [{}, { terrain: "dark-alley" }, { terrain: "heavy-undergrowth" }, { invisibility: "moving" }];
  expect(places.map((place) => isBlocked({ cover: "none", ...place }, ranger(1)))).toEqual([true, true, false, false]);
});

test("total cover needs no check, unless the hider is invisible", () => {
  expect(check(hide, { cover: "total" }, { bonus: -20 }).odds().success).toBe(1);
  expect(check(hide, { cover: "total", invisibility: "still" }).automatic).toBeUndefined();
});

test("hiding while watched needs a diversion, and a place within 1 ft per rank", () => {
  expect([false, true].map((diversion) => isBlocked({ observed: true, diversion }))).toEqual([true, false]);
  expect(check(hide, { observed: true, diversion: true }, { ranks: { hide: 7 } }).notes.join()).toMatch(/within 7 ft/);
});

test("in natural terrain a ranger needs no cover at level 13, and hides while watched at 17", () => {
  const terrain = "natural";
  expect([12, 13].map((level) => isBlocked({ cover: "none", terrain }, ranger(level)))).toEqual([true, false]);
  expect([16, 17].map((level) => isBlocked({ observed: true, terrain }, ranger(level)))).toEqual([true, false]);
  expect([{ cover: "none" }, { observed: true }].map((inputs) => isBlocked(inputs, ranger(20)))).toEqual([true, true]);
  expect(bonusOf(hide, { observed: true, diversion: true, terrain }, ranger(17))).toBe(0);
});

test("an actor of unknown class is not assumed to be such a ranger", () => {
  expect(check(hide, { cover: "none", terrain: "natural" }, { bonus: 5 }).blocked).toBeDefined();
  expect(check(hide, { observed: true, terrain: "natural" }, { bonus: 5 }).blocked).toBeDefined();
});

test("sniping is a move action at −20, from 10 ft or more", () => {
  expect(check(snipe, {}, { bonus: 8 })).toMatchObject({ bonus: { total: -12 }, time: { text: "A move action" } });
  expect([9, 10].map((distanceFeet) => isBlocked({ distanceFeet }, {}, snipe))).toEqual([true, false]);
  expect(isBlocked({ cover: "none" }, {}, snipe)).toBe(true);
});

test("only a given distance lowers the sniper's observer", () => {
  const observer = (distanceFeet) => check(snipe, { opponentBonus: 4, distanceFeet }).opponent.total;
  expect([undefined, 30].map(observer)).toEqual([4, 1]);
  expect(isBlocked({}, {}, snipe)).toBe(false);
});
