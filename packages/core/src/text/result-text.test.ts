import { expect, test } from "vitest";
import { check, resultText } from "../index.ts";
import { leap } from "../srd30/jump.ts";
import { hear } from "../srd30/listen.ts";
import { sneak } from "../srd30/move-silently.ts";
import { loadedDice } from "../testing/helpers.ts";

test("a roll against a DC names who, what, the sum and the outcome", () => {
  const attempt = check(hear, { sound: "cat" }, { name: "Mira", bonus: -2 });
  expect(resultText(attempt, attempt.resolve({ die: 13 }))).toBe(
    "Mira, Hear a sound (Listen): rolls 13 − 2 = 11 against DC 19. Hears nothing. [3.0 SRD]",
  );
});

test("an opposed roll shows both sums and any reroll", () => {
  const attempt = check(sneak, { opponentBonus: 3 }, { bonus: 3 });
  expect(resultText(attempt, attempt.roll(loadedDice(9, 9, 15, 4)))).toContain(
    "rolls 9 + 3 = 12 against 9 + 3 = 12, then 15 to 4 for the tie. Goes unheard.",
  );
  expect(resultText(attempt, attempt.take(10))).toContain("takes 10 + 3 = 13, the total to beat.");
});

test("with no result it gives the odds, or the range", () => {
  expect(resultText(check(hear, { sound: "cat" }, { bonus: 4 }))).toContain("30% chance against DC 19.");
  expect(resultText(check(leap, {}, { bonus: 0 }))).toBe("Jump: At worst: Jumps 5 ft. At best: Jumps 15 ft. [3.0 SRD]");
});

test("a refusal gives its rule, and a name cannot break the line", () => {
  const attempt = check(leap, {}, { name: "Sir\nClank", armor: "full-plate" });
  expect(resultText(attempt, attempt.roll())).toMatch(/^Sir Clank, Jump: .*heavy armor\. \[3\.0 SRD, Jump\]$/);
});
