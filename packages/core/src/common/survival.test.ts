import { expect, test } from "vitest";
import { skill as lore } from "../srd30/wilderness-lore.ts";
import { skill as survival } from "../srd35/survival.ts";

test("Survival has every task and input of Wilderness Lore", () => {
  for (const old of lore.tasks) {
    const renamed = survival.tasks.find(({ id }) => id === old.id.replace("wilderness-lore", "survival"));
    expect(Object.keys(renamed.inputs)).toEqual(expect.arrayContaining(Object.keys(old.inputs)));
  }
});
