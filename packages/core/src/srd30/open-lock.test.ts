import { expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { open } from "./open-lock.ts";

test.each([
  ["very-simple", 20],
  ["average", 25],
  ["good", 30],
  ["amazing", 40],
])("a lock that is %s opens on %i", (lock, dc) => {
  expect(dcOf(open, { lock })).toBe(dc);
  expect([dc - 1, dc].map((total) => outcomeAt(open, { lock }, total).id)).toEqual(["failure", "success"]);
});

test.each([
  ["thieves", 7],
  ["masterwork", 9],
  ["improvised", 5],
])("%s tools make +7 into +%i", (tools, total) => {
  expect(bonusOf(open, { tools }, { bonus: 7 })).toBe(total);
});

test("it takes a tool and a full rank", () => {
  expect(check(open, { tools: "none" }, { bonus: 7 }).blocked.reason).toMatch(/tool/);
  expect(check(open, {}, { ranks: { "open-lock": 0.5 } }).blocked.reason).toMatch(/training/);
  expect(check(open, {}, { ranks: { "open-lock": 1 } }).blocked).toBeUndefined();
});

test("taking 20 takes two minutes", () => {
  expect(check(open, {}, { bonus: 5 }).take(20)).toMatchObject({ success: true, time: { text: "2 minutes" } });
});
