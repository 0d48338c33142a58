import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { dcOf, outcomeAt } from "../testing/helpers.ts";
import { house } from "../testing/house-rules.ts";
import { listDifferences, loadHouseRules } from "./index.ts";
import { readHouseRules } from "./read.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

describe("the example files", () => {
  test("five lines change one DC", () => {
    const text = read("examples/harder-tumbling.json");
    expect(text.trim().split("\n")).toHaveLength(5);
    expect(dcOf(loadHouseRules(text).task("tumble.past"))).toBe(20);
  });

  test("merged skills take the best of a character's old ranks", () => {
    const rules = loadHouseRules(read("examples/fewer-skills.jsonc"));
    const halfling = { race: "halfling", ranks: { climb: 2, swim: 4 } };
    expect(skillBonus(rules.skill("Athletics"), halfling).total).toBe(4 + 1);
    expect(rules.task("open-lock.open").skill).toMatchObject({ name: "Thievery", armorPenalty: 1 });
    for (const task of rules.tasks) expect(check(task, {}, halfling).odds().outcomes).not.toEqual([]);
  });

  describe.each(["known-lands", "known-lands-30"])("the lost lists over %s", (base) => {
    const rules = loadHouseRules(read("examples/known-lands-lost-lists.jsonc").replace('"known-lands"', `"${base}"`));

    test.each(["bluff.lie", "diplomacy.convince"])("give %s its attitudes and situations", (id) => {
      const { rows } = rules.task(id).inputs.situationalModifier;
      const inputs = { opponentBonus: 4, attitudeModifier: "hostile-placeholder", situationalModifier: rows[1].id };
      expect(dcOf(rules.task(id), inputs)).toBe(10 + 4 + 2 + 1);
    });

    test("give encounters their results", () => {
      const inputs = { situationalModifier: "hard-country-placeholder" };
      const ids = [11, 12, 16, 21].map((total) => outcomeAt(rules.task("survival.avoid-encounters"), inputs, total).id);
      expect(ids).toEqual(["failure-by-5", "failure", "success", "success-by-5"]);
    });

    test("say placeholder wherever a reader meets them", () => {
      const patches = Object.values(rules.layer.skills).flatMap(({ tasks }) => Object.values(tasks));
      const labels = patches
        .flatMap(({ rows }) => Object.values(rows).flatMap(Object.values))
        .map(({ label }) => label);
      const texts = patches.flatMap(({ results = [] }) => results.map(({ text }) => text));
      for (const words of [rules.name, ...labels, ...texts]) expect(words).toMatch(/placeholder/i);
    });
  });
});

describe("the manual", () => {
  const blocks = (language) =>
    Array.from(
      read("../../docs/house-rules.md").matchAll(RegExp(`\`\`\`${language}\\r?\\n([^\`]+)`, "g")),
      ([, code]) => code,
    );

  test.each(blocks("json"))("JSON example %# loads and makes a difference", (code) => {
    expect(listDifferences(house(JSON.parse(code)))).not.toEqual([]);
  });

  test.each(blocks("js"))("code example %# gives what its comments say", (code) => {
    const scope = { expect, check, srd30, listDifferences, loadHouseRules, readHouseRules };
    const body = code.replace(/^import .*/gm, "").replace(/^(.+); \/\/ (.+)$/gm, "expect($1).toEqual($2);");
    expect.hasAssertions();
    new Function(...Object.keys(scope), body)(...Object.values(scope));
  });
});
