import { expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { knownLands30 } from "../known-lands/over-30.ts";
import { srd35 } from "../srd35/index.ts";
import { house } from "../testing/house-rules.ts";
import { listDifferences } from "./index.ts";

test("a book's own ruleset has none", () => expect(listDifferences(srd35)).toEqual([]));

test("Known Lands tells its merges, and names each skill that it changes", () => {
  const sentences = listDifferences(knownLands);
  expect(sentences).toContain("Perception replaces Listen and Spot, and uses Wisdom.");
  expect(sentences).toContain("Spellcraft takes over Psicraft.");
  const subjects = new Set(sentences.flatMap((sentence) => /^(\w+)[,:] /.exec(sentence)?.[1] ?? []));
  expect([...subjects]).toEqual(["Balance", "Bluff", "Concentration", "Diplomacy", "Spellcraft", "Survival", "Tumble"]);
  expect(sentences.join()).not.toMatch(/undefined|NaN|\[object/);
});

test.each([knownLands, knownLands30])(
  "$id has a summary for each task that it patches, and none is vague",
  (ruleset) => {
    const patched = Object.values(ruleset.layer.skills).flatMap(({ tasks = {} }) => Object.keys(tasks));
    expect(Object.keys(ruleset.layer.summaries).sort()).toEqual(patched.sort());
    expect(listDifferences(ruleset).join()).not.toMatch(/a rule|another rule|at times|as given/);
  },
);

test("Known Lands tells what its functions do, and only what differs from each base", () => {
  expect(listDifferences(knownLands)).toContain(
    "Balance, “Cross a narrow surface”: the table's widths double for each size above Medium, and halve for each size below.",
  );
  expect(listDifferences(knownLands).join()).not.toContain("grappling");
  expect(listDifferences(knownLands30)).toContain(
    "Concentration, “Cast while grappling or pinned”: Combat Casting gives its +4 here too.",
  );
});

test("over 3.0, it says nothing of skills that 3.0 lacks", () => {
  expect(listDifferences(knownLands30).join()).not.toMatch(/Psicraft|Psionic Device/);
});

test.each([
  [{ natural1: -10, natural20: "succeeds" }, ["A natural 1 adds −10 to the roll.", "A natural 20 always succeeds."]],
  [{ extends: "known-lands", playersRoll: false }, ["Both sides roll in an opposed check."]],
  [{ rename: { Listen: "Keen ears" } }, ["Listen is called Keen ears."]],
  [
    { remove: ["Jump", "tumble.aid"] },
    ["Jump is removed, with its tasks and its synergies.", "Tumble: “Aid another” is removed."],
  ],
  [{ skills: { Jump: { ability: "dex", trainedOnly: false } } }, ["Jump: the key ability is Dexterity."]],
  [
    { races: { Elf: { Spot: null, Listen: 1 } } },
    ["Listen: in the bonus, “Elf” is +1 instead of +2.", "Spot: the bonus loses “Elf” (+2)."],
  ],
  [{ tasks: { "tumble.past": { dc: 15 } } }, []],
  [
    { tasks: { "open-lock.open": { rows: { lock: { good: 28 } }, time: "1 minute" } } },
    [
      "Open Lock, “Open a lock”: under “Lock”, “Good lock” is 28 instead of 30.",
      "Open Lock, “Open a lock”: the time is “1 minute”.",
    ],
  ],
  [
    { tasks: { "tumble.past": { bonus: { x: { label: "Grip", value: 1, race: "elf", when: { sloped: true } } } } } },
    ["Tumble, “Tumble past a foe”: the bonus gains “Grip” (+1 for Elf when “Sloped or angled” is on)."],
  ],
  [
    { newTasks: { "swim.raft": { dc: 12, results: { "failure by 5": "Sinks." } } } },
    [
      "Swim: “Raft” is a new task.",
      "Swim, “Raft”: the DC gains “Base DC” (12).",
      "Swim, “Raft”: failure by 5 or more gives “Sinks”.",
    ],
  ],
])("%j", (changes, sentences) => expect(listDifferences(house(changes))).toEqual(sentences));
