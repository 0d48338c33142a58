import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { opponentOf, outcomeByLead, whyBlocked } from "../testing/contests.ts";
import { bonusOf } from "../testing/helpers.ts";
import { feint, lie, skill } from "./bluff.ts";

describe("a lie", () => {
  test("adds the DM's believability to the target's roll", () => {
    expect(opponentOf(lie, { opponentBonus: 3, believability: 10 })).toBe(13);
    expect(skill.gaps.join()).toMatch(/table of circumstances/);
  });

  test.each([
    [1, "success"],
    [-1, "reluctant"],
    [-10, "reluctant"],
    [-11, "failure"],
  ])("with a risky demand at +10, and a lead of %i, ends in %s", (lead, id) => {
    expect(outcomeByLead(lie, { believability: 10, risky: true }, lead).id).toBe(id);
  });

  test("needs a target that is aware of the bluffer", () => {
    expect(whyBlocked(lie, { opponentUnaware: true })).toMatch(/aware/);
  });
});

test("a feint is a standard action, at −4 against a nonhumanoid", () => {
  expect(bonusOf(feint, { creature: "nonhumanoid" }, { bonus: 6 })).toBe(2);
  expect(check(feint).time.text).toBe("A standard action");
  expect(outcomeByLead(feint, {}, 0).deniesDexterity).toBe(true);
  expect(outcomeByLead(feint, {}, -1).deniesDexterity).toBe(false);
});
