import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { past, skill, through } from "./tumble.ts";

test.each([
  [{}, 0],
  [{ earlierFoes: 3 }, 6],
  [{ obstruction: "light" }, 2],
  [{ obstruction: "severe" }, 5],
  [{ slipperiness: "light" }, 2],
  [{ slipperiness: "severe" }, 5],
  [{ sloped: true }, 2],
  [{ obstruction: "light", slipperiness: "severe", sloped: true }, 9],
])("%o adds %i to DCs 15 and 25", (inputs, added) => {
  expect([dcOf(past, inputs), dcOf(through, inputs)]).toEqual([15 + added, 25 + added]);
});

test("failing to pass a foe provokes, and failing to go through also stops the move", () => {
  expect(outcomeAt(past, {}, 15)).toMatchObject({ feet: 15, provokes: false });
  expect(outcomeAt(past, {}, 14)).toMatchObject({ feet: 15, provokes: true, stopped: false });
  expect(outcomeAt(through, {}, 25)).toMatchObject({ feet: 15, provokes: false, stopped: false });
  expect(outcomeAt(through, {}, 24)).toMatchObject({ feet: 0, provokes: true, stopped: true });
});

test("full speed costs 10", () => {
  expect(bonusOf(past, { accelerated: true }, { bonus: 12 })).toBe(2);
  expect(outcomeAt(past, { accelerated: true }, 15, { speed: 40 }).feet).toBe(40);
});

test("a deep bog forbids it", () => {
  expect(check(past, { obstruction: "deep-bog" }, { bonus: 12 }).blocked.reason).toMatch(/deep bog/);
});

test.each([{ armor: "full-plate" }, { carriedPounds: 100 }])("%o stops a human and not a dwarf", (burden) => {
  const attempt = (race) => check(past, {}, { bonus: 5, race, abilities: { str: 10 }, ...burden });
  expect(attempt("human").blocked.reason).toMatch(/reduced their speed/);
  expect(attempt("dwarf").blocked).toBeUndefined();
  expect(attempt("dwarf").notes.join()).toMatch(/do not slow a dwarf/);
});

test("more than the heaviest load stops a dwarf too", () => {
  expect(
    check(past, {}, { bonus: 5, race: "dwarf", abilities: { str: 10 }, carriedPounds: 101 }).blocked,
  ).toBeDefined();
});

test("Acrobatic and 5 ranks in Jump each add 2", () => {
  expect(skillBonus(skill, { ranks: { tumble: 1, jump: 5 }, feats: ["acrobatic"] }).total).toBe(5);
});
