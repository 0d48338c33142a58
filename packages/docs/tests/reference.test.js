// The figures here are the rule texts'.
import { expect, test } from "vitest";
import { EDITION_CHANGES } from "../lib/edition-changes.ts";
import { inUnits } from "../lib/filters.ts";
import { describeSkill } from "../lib/reference/skill.ts";
import { describeTask } from "../lib/reference/task.ts";
import { RULESETS, rulesetWithId } from "../lib/rulesets.ts";

const entryOf = (rulesetId, taskId) => describeTask(rulesetWithId(rulesetId).task(taskId));
const pageOf = (rulesetId, skillId) => describeSkill(rulesetWithId(rulesetId), rulesetWithId(rulesetId).skill(skillId));
const lines = (rows) => rows.map(({ heading, cells }) => [heading, ...cells].join(" | "));
const rowNamed = (rows, start) => rows.find(({ heading }) => heading.startsWith(start));
const EVERY_SKILL = RULESETS.flatMap((ruleset) => [...ruleset.skills, ruleset.skill("ability")]);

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
  ["srd35", "search.magic-trap", ["A snare spell | 23", "Otherwise | 25 + spell level"]],
  ["srd35", "heal.treat-wound", ["A caltrop | 15", "Spike growth or spike stones | Save DC"]],
  [
    "srd35",
    "spellcraft.identify-aura",
    ["The aura is a spell's | 15 + spell level", "Otherwise | 15 + half the caster level"],
  ],
])("the table of %s %s", (rulesetId, taskId, rows) => {
  expect(lines(entryOf(rulesetId, taskId).dcTable.rows)).toEqual(expect.arrayContaining(rows));
});

test.each([
  ["srd35", "spellcraft.identify-casting", "DC | 15 + spell level."],
  ["srd35", "use-magic-device.use-scroll", "DC | 20 + scroll's caster level."],
  ["srd35", "concentration.defensive", "DC | 15 + spell or power level."],
  ["srd35", "balance.uneven", "DC | 10."],
  [
    "srd35",
    "jump.leap",
    "DC | 1 for each 1 ft of a long jump, or 4 for each 1 ft of a high jump. With no run-up, double it.",
  ],
  ["known-lands", "tumble.through", "DC | 10 + Foe's Reflex Save Score + 2 × earlier foes."],
  ["srd35", "hide.hide", "Against | The observer's Spot check."],
  [
    "known-lands",
    "hide.hide",
    "Against | The observer's Perception check. An NPC does not roll, and counts the die as 10.",
  ],
  ["srd35", "bluff.feint", "Against | The target's Sense Motive check. A tie goes to the target."],
  ["srd30", "pick-pocket.palm", "Against | The observer's Spot check, if closely watched. A tie goes to you."],
  ["srd35", "search.find", "Time | A full-round action for each square of 5 ft."],
  ["srd35", "sleight-of-hand.palm", "Time | A standard action, or a free action at −20."],
  ["srd35", "survival.find-tracks", "Try again | Yes, after searching for 1 hour outdoors or 10 minutes indoors."],
  ["srd35", "swim.hold-breath", "Roll | Constitution, with none of the ranks or modifiers of Swim."],
  ["srd35", "handle-animal.handle", "Untrained | You may try, with a plain Charisma check."],
])("%s %s states %s", (rulesetId, taskId, fact) => {
  expect(lines(entryOf(rulesetId, taskId).facts)).toContain(fact);
});

test("the untrained are not invited to pick a pocket", () => {
  expect(rowNamed(entryOf("srd35", "sleight-of-hand.lift").facts, "Untrained")).toBeUndefined();
});

test.each([
  ["srd35", "appraise.estimate", "Magnifying glass", /small or highly detailed/],
  ["srd35", "listen.hear", "Listener fascinated", /reaction/],
  ["srd35", "ability.break", "Portable ram", /door/],
])("%s %s limits %s", (rulesetId, taskId, heading, limit) => {
  expect(rowNamed(entryOf(rulesetId, taskId).checkModifiers, heading).note).toMatch(limit);
});

test("a choice lists the row that costs nothing, but none that forbids the skill", () => {
  expect(lines(rowNamed(entryOf("srd30", "hide.hide").checkModifiers, "Pace").choices)).toEqual([
    "Up to half speed | +0",
    "Up to full speed | −5",
    "Running or charging | −20",
  ]);
  expect(lines(pageOf("srd35", "spot").modifiers)).toContain("Eyesight: dazzled | −1");
});

test("3.0 Swim counts gear once, and what is no skill check has no Skill Focus", () => {
  expect(lines(pageOf("srd30", "swim").modifiers)).toEqual(["Gear carried | −1 for each 5 lb", "Skill Focus | +2"]);
  expect(pageOf("srd35", "ability").modifiers).toEqual([]);
});

test.each([
  ["srd30", "profession", "5 ranks in Profession (herbalist)", [["Heal", ""]]],
  ["srd35", "survival", "5 ranks in Survival", [["Knowledge (nature)", ""]]],
  ["srd35", "knowledge", "5 ranks in Knowledge (arcana)", [["Spellcraft", ""]]],
  [
    "srd35",
    "use-rope",
    "5 ranks in Use Rope",
    [
      ["Climb", "On a rope."],
      ["Escape Artist", "Only in “Escape from ropes”."],
    ],
  ],
  [
    "known-lands",
    "spellcraft",
    "5 ranks in Spellcraft",
    [
      ["Use Magic Device", "The item is a scroll."],
      ["Use Magic Device", "The item is a power stone."],
    ],
  ],
])("the synergy of %s %s", (rulesetId, skillId, giver, gains) => {
  const { choices } = rowNamed(pageOf(rulesetId, skillId).synergies, giver);
  expect(choices.map(({ heading, note }) => [heading, note])).toEqual(gains);
});

test.each([
  ["srd30", "jump", ["Running long jump | 6 × height", "Running high jump | 1.5 × height", "Jump back | 1 × height"]],
  ["srd35", "jump", ["Fine | 6 in", "Medium | 8 ft", "Colossal | 128 ft"]],
  ["srd35", "handle-animal", ["Guarding | 4 | attack, defend, down, guard"]],
])("%s %s has its other table", (rulesetId, skillId, rows) => {
  expect(lines(pageOf(rulesetId, skillId).references[0].rows)).toEqual(expect.arrayContaining(rows));
});

test.each([
  ["srd35", "climb.climb", ["Success", "Failure by 4 or less", "Failure by 5 or more"]],
  ["srd35", "use-magic-device.activate-blindly", ["Success", "Failure by 9 or less", "Failure by 10 or more"]],
  ["srd35", "bluff.feint", ["Success", "Failure"]],
  // The damage goes by the height, and what is lost by the action.
  ["srd35", "swim.dive", []],
  ["srd35", "concentration.distracted", []],
  // Whether a success finishes the work depends on the price too.
  ["srd35", "craft.make", []],
])("the outcomes of %s %s", (rulesetId, taskId, headings) => {
  expect(entryOf(rulesetId, taskId).outcomes.map(({ heading }) => heading)).toEqual(headings);
});

test("every term that is worked out, or holds only at times, says so in words", () => {
  const silent = EVERY_SKILL.flatMap(({ id, modifiers, tasks }) =>
    [...modifiers, ...tasks.flatMap(({ dc, bonus, opposed }) => [...dc, ...bonus, ...(opposed?.terms ?? [])])]
      .filter(
        ({ value, formula, when, condition }) =>
          (typeof value === "function" && formula === undefined) || (when && condition === undefined),
      )
      .map((term) => `${id} ${term.id}`),
  );
  expect([...new Set(silent)]).toEqual([]);
});

test.each(["time", "retry", "secret"])("every %s that is worked out has words for the page", (fact) => {
  const silent = EVERY_SKILL.flatMap(({ tasks }) => tasks).filter(
    (task) => typeof task[fact] === "function" && !task.inPrint?.[fact],
  );
  expect(silent.map(({ id }) => id)).toEqual([]);
});

test("every effect has words for the page", () => {
  const silent = EVERY_SKILL.flatMap(({ effects }) => effects).filter(({ inPrint }) => inPrint === undefined);
  expect(silent.map(({ id }) => id)).toEqual([]);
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
