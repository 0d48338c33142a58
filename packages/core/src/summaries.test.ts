import { describe, expect, test } from "vitest";
import { knownLands } from "./known-lands/index.ts";
import { knownLands30 } from "./known-lands/over-30.ts";
import { srd30 } from "./srd30/index.ts";
import { srd35 } from "./srd35/index.ts";
import { RULESETS } from "./testing/every-task.ts";
import { house } from "./testing/house-rules.ts";

const summaryIn = (ruleset, id) => ruleset.task(id).summary;

test.each(RULESETS)("each task of $id has a summary of one to three sentences", ({ tasks }) => {
  for (const { id, summary } of tasks) {
    expect(summary, id).toMatch(/^[A-Z].{30,328}\.$/);
    expect(summary.split(/\. /).length, id).toBeLessThanOrEqual(3);
  }
});

test.each([
  ["jump.leap", "5 ft, plus 1 ft for each point of your result over 10", "1 ft for each point of your result,"],
  ["heal.long-term-care", "or 3 for complete rest", "or 4 for complete rest"],
  ["swim.swim", "starts you drowning", "holding your breath"],
  ["ride.take-cover", "for one-half cover", "for cover"],
  ["search.tracks", "10 or less", "does not let you follow"],
])("the editions' summaries of %s give their own rules", (id, in30, in35) => {
  expect(summaryIn(srd30, id)).toContain(in30);
  expect(summaryIn(srd35, id)).toContain(in35);
});

describe.each([knownLands, knownLands30])("$id", (ruleset) => {
  test.each([
    ["tumble.past", "Reflex Save Score."],
    ["tumble.through", "Reflex Save Score plus 10"],
    ["concentration.defensive", "Reflex Save Score plus the level"],
    ["balance.narrow", "double for each size"],
    ["bluff.lie", "10 plus their Sense Motive bonus"],
    ["spellcraft.identify-casting", "15 plus its level. You get one try. The DC is 10 higher"],
    ["hide.hide", "Stealth check is set against the observer's Perception check"],
  ])("tells its own rule for %s", (id, words) => {
    expect(summaryIn(ruleset, id)).toContain(words);
  });

  test("names the DCs that are save scores", () => {
    for (const id of ["tumble.past", "tumble.through", "concentration.defensive"]) {
      expect(ruleset.task(id).dcName).toContain("Reflex Save Score");
    }
  });
});

test.each(RULESETS)("$id names each DC that is only one part of an opposed task", ({ tasks }) => {
  const unnamed = tasks.filter(({ opposed, dc, dcName }) => opposed && dc.length > 0 && !dcName);
  expect(unnamed.map(({ id }) => id)).toEqual([]);
});

describe("a house-rules file", () => {
  const CHANGED = "The house rules change this, and the breakdown has the figures in use.";

  test.each([
    ["tumble.past", { tasks: { "tumble.past": { dc: 18 } } }],
    ["tumble.past", { tasks: { "tumble.past": { results: { "failure by 5": "Falls prone." } } } }],
    ["open-lock.open", { skills: { "open-lock": { rows: { lock: { average: 22 } } } } }],
  ])("says that it changes %s", (id, changes) => {
    expect(summaryIn(house(changes), id)).toBe(`${summaryIn(srd35, id)} ${CHANGED}`);
  });

  test("leaves the summary of a task that it only renames", () => {
    const ruleset = house({ tasks: { "tumble.past": { name: "Roll by" } } });
    expect(summaryIn(ruleset, "tumble.past")).toBe(summaryIn(srd35, "tumble.past"));
  });

  test.each([
    [{ dc: 12 }, "Your Climb check is set against DC 12."],
    [{ against: "spot" }, "Your Climb check is set against an opponent's Spot check."],
    [
      { inputs: { wet: { kind: "flag" } }, dc: { base: 12, wet: { input: "wet", value: 5 } } },
      "Your Climb check is set against the DC that the breakdown works out.",
    ],
    [
      { dc: 12, results: { "failure by 5": "Falls." } },
      "Your Climb check is set against DC 12. What happens depends on how far you succeed or fail.",
    ],
  ])("sums up a new task of %j", (entry, summary) => {
    expect(summaryIn(house({ newTasks: { "climb.rappel": entry } }), "climb.rappel")).toBe(summary);
  });
});

describe("a missing entry", () => {
  const lacking = ({ skills }) => skills.filter(({ lacksText }) => lacksText).map(({ id }) => id);

  test("is declared in 3.0, and follows a skill into a merge", () => {
    expect(lacking(srd30)).toEqual([
      "craft",
      "decipher-script",
      "diplomacy",
      "gather-information",
      "hide",
      "intimidate",
    ]);
    expect(lacking(knownLands30)).toEqual(["craft", "decipher-script", "gather-information", "intimidate", "stealth"]);
    expect([...lacking(srd35), ...lacking(knownLands)]).toEqual([]);
  });

  test("is supplied by a file that gives the skill a task", () => {
    const ruleset = house({ extends: "srd30", newTasks: { "intimidate.cow": { dc: 15 } } });
    expect(ruleset.skill("intimidate").lacksText).toBe(false);
  });
});
