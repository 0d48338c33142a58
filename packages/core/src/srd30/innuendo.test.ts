import { expect, test } from "vitest";
import { check } from "../index.ts";
import { whyBlocked } from "../testing/contests.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { interceptMessage, receiveMessage, sendMessage } from "./innuendo.ts";

test.each([
  ["simple", 10],
  ["complex", 15],
  ["very-complex", 20],
])("a %s message is DC %i, either way", (message, dc) => {
  expect([dcOf(sendMessage, { message }), dcOf(receiveMessage, { message })]).toEqual([dc, dc]);
});

test.each([
  [10, "success"],
  [9, "nothing"],
  [6, "nothing"],
  [5, "misread"],
])("a result of %i ends in %s", (total, id) => {
  expect(outcomeAt(sendMessage, {}, total).id).toBe(id);
  expect(outcomeAt(receiveMessage, {}, total).id).toBe(id);
});

test("intercepting is against the sender's result, at −2 for each missing fact", () => {
  expect(dcOf(interceptMessage, { senderResult: 23, missingFacts: 2 })).toBe(23);
  expect(bonusOf(interceptMessage, { missingFacts: 2 }, { bonus: 5 })).toBe(1);
});

test("Bluff helps to send, and Sense Motive to receive or intercept", () => {
  const bonuses = (ranks) =>
    [sendMessage, receiveMessage, interceptMessage].map((task) =>
      bonusOf(task, {}, { ranks: { innuendo: 1, ...ranks } }),
    );
  expect(bonuses({ bluff: 5, "sense-motive": 4 })).toEqual([3, 1, 1]);
  expect(bonuses({ bluff: 4, "sense-motive": 5 })).toEqual([1, 3, 3]);
});

test("needs training and a secret roll, and only a sender may retry", () => {
  expect(whyBlocked(sendMessage, {}, {})).toMatch(/training/);
  expect(check(sendMessage)).toMatchObject({ secret: true, retry: { kind: "costly" } });
  expect(check(interceptMessage)).toMatchObject({ secret: true, retry: { kind: "never" } });
});
