// The figures here are the rule texts'.
import { expect, test } from "vitest";
import { EDITION_CHANGES } from "../lib/edition-changes.ts";
import { inUnits } from "../lib/filters.ts";
import { describeTask } from "../lib/reference/task.ts";
import { RULESETS, rulesetWithId } from "../lib/rulesets.ts";

const entryOf = (rulesetId, taskId) => describeTask(rulesetWithId(rulesetId).task(taskId));
const lines = (rows) => rows.map(({ heading, cells }) => [heading, ...cells].join(" | "));

test("Jump says how far each result goes", () => {
  const at = (rulesetId, total) =>
    entryOf(rulesetId, "jump.leap").resultTable.rows.find(({ heading }) => heading === total).cells;
  expect(at("srd30", "10")).toEqual(["5 ft", "3 ft", "2 ft", "2 ft", "1 ft"]);
  expect(at("srd30", "20")).toEqual(["15 ft", "8 ft", "4 ft", "3 ft", "2 ft"]);
  expect(at("srd35", "20")).toEqual(["20 ft", "10 ft", "5 ft", "2 ft 6 in"]);
});

test.each([
  ["srd30", "balance.narrow", ["Under 2 in | 20", "2 to 7 in | 15", "7 to 12 in | 10", "Over 12 in | No roll"]],
  ["srd30", "climb.climb", ["A slope too steep to walk | 0", "Perfectly smooth, flat and vertical | Impossible"]],
  ["srd35", "listen.hear", ["A battle | −10", "People talking | 0", "An owl gliding at its prey | 30"]],
  [
    "srd35",
    "concentration.distracted",
    ["Damaged | 10 + damage", "Taking continuous damage | 10 + half the damage", "Vigorous motion | 10"],
  ],
  ["srd35", "craft.make", ["Armor or shield | 10 + its AC bonus", "Composite bow | 15 + 2 × strength rating"]],
  ["srd35", "search.find", ["A hidden compartment | Set by the DM"]],
])("the table of %s %s", (rulesetId, taskId, rows) => {
  expect(lines(entryOf(rulesetId, taskId).dcTable.rows)).toEqual(expect.arrayContaining(rows));
});

test.each([
  ["srd35", "spellcraft.identify-casting", "DC | 15 + spell level."],
  ["srd35", "spellcraft.identify-aura", "DC | 15."],
  ["srd35", "use-magic-device.use-scroll", "DC | 20 + scroll's caster level."],
  ["srd35", "hide.hide", "Against | Observer's Spot."],
  ["known-lands", "hide.hide", "Against | Observer's Perception."],
])("%s %s states %s", (rulesetId, taskId, fact) => {
  expect(lines(entryOf(rulesetId, taskId).facts)).toContain(fact);
});

test("a task whose time depends on the situation lists each", () => {
  expect(lines(entryOf("srd35", "disable-device.disable").facts).join()).toMatch(
    /Time \| (?=.*full-round)(?=.*1d4 rounds)(?=.*2d4 rounds)/,
  );
});

test.each([
  ["srd35", "climb.climb", ["Success", "Failure by 4 or less", "Failure by 5 or more"]],
  ["srd35", "use-magic-device.activate-blindly", ["Success", "Failure by 9 or less", "Failure by 10 or more"]],
  ["srd35", "bluff.lie", ["Success", "Failure"]],
  // Whether a success finishes the work depends on the price too.
  ["srd35", "craft.make", ["Outcomes, worst first"]],
])("the outcomes of %s %s", (rulesetId, taskId, headings) => {
  expect(entryOf(rulesetId, taskId).outcomes.map(({ heading }) => heading)).toEqual(headings);
});

test("every term that is worked out, or holds only at times, says so in words", () => {
  const silent = RULESETS.flatMap((ruleset) =>
    [...ruleset.skills, ruleset.skill("ability")].flatMap(({ id, modifiers, tasks }) =>
      [...modifiers, ...tasks.flatMap(({ dc, bonus, opposed }) => [...dc, ...bonus, ...(opposed?.terms ?? [])])]
        .filter(
          ({ value, formula, when, condition }) =>
            (typeof value === "function" && formula === undefined) || (when && condition === undefined),
        )
        .map((term) => `${ruleset.id} ${id} ${term.id}`),
    ),
  );
  expect([...new Set(silent)]).toEqual([]);
});

test("every skill of either edition says what 3.5 changes", () => {
  const ids = ["srd30", "srd35"].flatMap((id) => rulesetWithId(id).skills.map((skill) => skill.id));
  expect(Object.keys(EDITION_CHANGES).sort()).toEqual([...new Set([...ids, "ability"])].sort());
});

test("a label stays text in both units", () => {
  expect(inUnits("<b>10 ft")).toBe(
    '<span data-units="imperial">&lt;b&gt;10 ft</span><span data-units="metric">&lt;b&gt;3 m</span>',
  );
});
