import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { outcomeAt } from "../testing/helpers.ts";
import { avoidFalseConclusion, decipher, skill } from "./decipher-script.ts";

test.each([
  ["simple", 20],
  ["standard", 25],
  ["intricate", 30],
])("%s writing is DC %i, and failure calls for a Wisdom check", (writing, dc) => {
  expect(outcomeAt(decipher, { writing }, dc)).toMatchObject({ pages: 1, wisdomDc: 0 });
  expect(outcomeAt(decipher, { writing }, dc - 1)).toMatchObject({ pages: 0, wisdomDc: 5 });
});

test("a page takes a minute and one secret roll", () => {
  expect(check(decipher)).toMatchObject({ secret: true, time: { rounds: 10 }, retry: { kind: "never" } });
});

test("the secret DC 5 check against a false conclusion uses Wisdom alone", () => {
  const attempt = check(avoidFalseConclusion, {}, { bonus: 12, abilities: { wis: 8 } });
  expect([5, 6].map((die) => attempt.resolve({ die }).outcome.misled)).toEqual([true, false]);
  expect(attempt.secret).toBe(true);
});

test("it needs training, and Diligent adds 2", () => {
  expect(check(decipher).blocked.reason).toMatch(/training/);
  expect(skillBonus(skill, { feats: ["diligent"], ranks: { "decipher-script": 3 } }).total).toBe(5);
});
