import { describe, expect, test } from "vitest";
import { check, skillEffects } from "../index.ts";
import * as tumble30 from "../srd30/tumble.ts";
import * as tumble35 from "../srd35/tumble.ts";
import { outcomeAt } from "../testing/helpers.ts";

describe.each([
  ["srd30", tumble30],
  ["srd35", tumble35],
])("%s", (_, { skill, softenFall, entertain }) => {
  test.each([
    [{ fallFeet: 30 }, 14, "3d6", ""],
    [{ fallFeet: 30 }, 15, "2d6", ""],
    [{ fallFeet: 30, deliberate: true }, 14, "2d6", "1d6"],
    [{ fallFeet: 30, deliberate: true }, 15, "1d6", "1d6"],
    [{ fallFeet: 30, softGround: true }, 15, "1d6", "1d6"],
    [{ fallFeet: 30, deliberate: true, softGround: true }, 15, "", "2d6"],
    [{ fallFeet: 5 }, 15, "", ""],
    [{ fallFeet: 400 }, 15, "20d6", ""],
  ])("a fall of %o on a result of %i", (inputs, total, damage, nonlethalDamage) => {
    expect(outcomeAt(softenFall, inputs, total)).toMatchObject({ damage, nonlethalDamage });
  });

  test("entertaining pays as Perform does", () => {
    const pay = [9, 10, 14, 15, 20, 25, 30, 50].map((total) => outcomeAt(entertain, {}, total).pay);
    expect(pay).toEqual(["", "1d10 cp", "1d10 cp", "1d10 sp", "3d10 sp", "1d6 gp", "3d6 gp", "3d6 gp"]);
  });

  test("a fall and an audience each allow one try, and nothing takes 20", () => {
    expect([softenFall, entertain].map((task) => check(task).retry.kind)).toEqual(["never", "never"]);
    const calm = (task) => check(task, { threatened: false }, { bonus: 5 });
    expect(skill.tasks.filter((task) => !calm(task).take(20).blocked)).toEqual([]);
  });

  test("5 ranks raise the dodge bonuses from 2 and 4 to 3 and 6", () => {
    const values = (tumble) => skillEffects(skill, { ranks: { tumble } }).map(({ value }) => value);
    expect([values(4.5), values(5)]).toEqual([
      [2, 4],
      [3, 6],
    ]);
  });
});
