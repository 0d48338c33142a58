import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { outcomeAt } from "../testing/helpers.ts";

describe.each([srd30, srd35])("$id", (ruleset) => {
  test("a halfling's armor weighs half", () => {
    const halfling = {
      race: "halfling",
      abilities: { str: 8, dex: 13 },
      armor: "studded-leather",
      ranks: { tumble: 1 },
    };
    expect(skillBonus(ruleset.skill("hide"), halfling).total).toBe(4);
    expect(check(ruleset.task("tumble.past"), {}, halfling).blocked).toBeUndefined();
  });

  test("the overloaded take no running jump", () => {
    const jump = (kind) => check(ruleset.task("jump.leap"), { kind }, { abilities: { str: 10 }, carriedPounds: 101 });
    expect([jump("running"), jump("standing")].map(({ blocked }) => Boolean(blocked))).toEqual([true, false]);
  });

  test("a mount leaps without aid or circumstances", () => {
    const inputs = { helpers: 1, conditions: "favorable", militarySaddle: true };
    const attempt = check(ruleset.task("ride.leap"), inputs, { bonus: 4 });
    expect([attempt.bonus.total, attempt.resolve({ die: 15 }).outcome.jumpBonus]).toEqual([10, 4]);
  });

  test("untrained Knowledge goes by the question's own DC", () => {
    const ask = (inputs) => Boolean(check(ruleset.task("knowledge.answer"), inputs, {}).blocked);
    expect(ask({ difficulty: "easy", situationalModifier: 5 })).toBe(false);
    expect(ask({ difficulty: "basic", situationalModifier: -5 })).toBe(true);
  });

  test("emulating an ability score fails where the score would be under 1", () => {
    const emulate = (total) => outcomeAt(ruleset.task("use-magic-device.emulate-ability-score"), {}, total);
    expect([emulate(15), emulate(16)]).toMatchObject([{ id: "failure" }, { id: "success", score: 1 }]);
  });
});

test("3.0 gear slows a built swimmer as a load does", () => {
  const swim = (actor) =>
    check(srd30.task("swim.swim"), { gearPounds: 90, fullRound: true }, actor).resolve({ die: 20 });
  expect(swim({ abilities: { str: 10 }, ranks: { swim: 10 } }).outcome.feet).toBe(10);
  expect(swim({ bonus: 10 }).outcome.feet).toBe(15);
});

test("a fall's damage has its edition's word", () => {
  expect(outcomeAt(srd30.task("jump.down"), {}, 5).text).toContain("1d6 subdual");
  expect(outcomeAt(srd35.task("jump.down"), {}, 5).text).toContain("1d6 nonlethal");
});

test("a 3.0 searcher with Track is not told to get it", () => {
  const text = (feats) => outcomeAt(srd30.task("search.tracks"), { dc: 15 }, 20, { feats }).text;
  expect(text([])).toContain("the Track feat");
  expect(text(["track"])).toContain("a Wilderness Lore check");
});
