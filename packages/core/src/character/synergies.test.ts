import { expect, test } from "vitest";
import { loadHouseRules } from "../house-rules/index.ts";
import { skillBonus } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { synergiesOf } from "./synergies.ts";

const givenBy = (ruleset, skillId) =>
  synergiesOf(ruleset)
    .filter(({ giver }) => giver === skillId)
    .map(({ gainerName, value, isInTotal }) => `${gainerName} ${value}${isInTotal ? "" : " at times"}`);

test.each([
  ["tumble", ["Balance 2", "Jump 2"]],
  ["bluff", ["Diplomacy 2", "Disguise 2 at times", "Intimidate 2", "Sleight of Hand 2"]],
  ["survival", ["Knowledge (nature) 2"]],
  ["handle-animal", ["Wild Empathy 2", "Ride 2"]],
  ["craft", ["Appraise 2 at times"]],
  ["use-rope", ["Climb 2 at times", "Escape Artist 2 at times"]],
  ["swim", []],
])("in 3.5, %s gives %j", (giver, gains) => expect(givenBy(srd35, giver)).toEqual(gains));

test("a synergy of one task names that task", () => {
  const { uses } = synergiesOf(srd35).find(
    ({ giver, gainer }) => giver === "use-rope" && gainer.id === "escape-artist",
  );
  expect(uses.map(({ task }) => task.name)).toEqual(["Escape from ropes"]);
});

test("house rules add, change and remove them", () => {
  const synergies = { Swim: { Climb: 3 }, Tumble: { Jump: null, Balance: 1 } };
  const ruleset = loadHouseRules({ format: 1, name: "Ours", extends: "srd35", synergies });
  expect([givenBy(ruleset, "swim"), givenBy(ruleset, "tumble")]).toEqual([["Climb 3"], ["Balance 1"]]);
});

test.each([srd30, srd35, knownLands])("under $id, each that is in a total raises it at its ranks", (ruleset) => {
  const inTotals = synergiesOf(ruleset).filter(({ uses }) => uses.some(({ task }) => !task));
  expect(inTotals.length).toBeGreaterThan(5);
  for (const { giver, ranks, gainerName, value } of inTotals) {
    const totalAt = (held) => skillBonus(ruleset.skill(gainerName), { ranks: { [giver]: held } }).total;
    expect(totalAt(ranks) - totalAt(ranks - 0.5), `${giver} to ${gainerName}`).toBeGreaterThanOrEqual(value);
  }
});
