import { expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { disable } from "./disable-device.ts";

test.each([
  ["simple", 10, "A full-round action"],
  ["tricky", 15, "1d4 rounds"],
  ["difficult", 20, "2d4 rounds"],
  ["wicked", 25, "2d4 rounds"],
])("a %s device is DC %i: %s", (device, dc, text) => {
  expect(check(disable, { device }, { bonus: 0 })).toMatchObject({ dc: { total: dc }, time: { text }, secret: true });
});

test("leaving no trace adds 5, to the table's DC or the device's own", () => {
  expect(dcOf(disable, { leaveNoTrace: true })).toBe(25);
  expect(dcOf(disable, { leaveNoTrace: true, dc: 22 })).toBe(27);
});

test.each([
  ["trap", 30, { id: "success", disabled: true }],
  ["trap", 20, { id: "success", disabled: true }],
  ["trap", 19, { disabled: false, canRetry: true }],
  ["trap", 16, { canRetry: true, sprung: false }],
  ["trap", 15, { canRetry: false, sprung: true, fooled: false }],
  ["sabotage", 15, { sprung: false, fooled: true }],
  ["rig", 15, { fooled: true }],
  ["rig", 20, { text: expect.stringContaining("1d4") }],
])("%s at DC 20, on %i", (goal, total, outcome) => {
  expect(outcomeAt(disable, { goal }, total)).toMatchObject(outcome);
});

test("it takes tools, and no one can take 20", () => {
  expect(bonusOf(disable, { tools: "improvised" }, { bonus: 5 })).toBe(3);
  expect(check(disable, { tools: "none" }, { bonus: 5 }).blocked).toBeDefined();
  expect(check(disable, {}, { bonus: 5 }).take(20).blocked.reason).toMatch(/cost/);
});

test("with no goal, a bad failure follows the table's example for the device", () => {
  const ids = ["simple", "tricky", "difficult", "wicked"].map((device) => outcomeAt(disable, { device }, 5).id);
  expect(ids).toEqual(["fooled", "fooled", "sprung", "sprung"]);
  expect(outcomeAt(disable, { device: "simple", goal: "trap" }, 5).id).toBe("sprung");
});
