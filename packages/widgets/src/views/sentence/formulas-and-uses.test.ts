import { describe, expect, test } from "vitest";
import { RULESETS } from "../../testing/rulesets.ts";
import { sentence } from "../../testing/views.ts";

const [srd30, srd35, knownLands] = RULESETS;
const ROGUE = { name: "Isa", classes: { rogue: 4 }, feats: [], totals: { search: 9, bluff: 7, diplomacy: 2 } };
const FIGHTER = { name: "Brak", classes: { fighter: 4 }, feats: [], totals: { search: 5, bluff: 0, diplomacy: 4 } };
const STEWARD = { name: "Steward", totals: { "sense-motive": 6 }, reflexSave: 3 };

const viewOf = (page, { typed = {}, ...people } = {}, ruleset = srd35) =>
  sentence(page, { ...people, ruleset }).enter(typed).view;

const figures = ({ partyRoll }) => partyRoll.rows.map(({ figure }) => figure);
const onCard = ({ fields }) => fields.onCard.map(({ name }) => name);

describe("a formula", () => {
  const SPELL = { skill: "spellcraft", dc: "15 + spell level", bonus: "7" };
  const LIE = { skill: "bluff", dc: "10 + target's Sense Motive bonus + attitude modifier" };
  const MOTIVE = "term.targets-sense-motive-bonus";

  test("has no DC, chance or verdict until each term is given", () => {
    const view = viewOf(SPELL, { typed: { die: "9" } });
    expect(view.formula.fields.map(({ label }) => label)).toEqual(["Spell level"]);
    expect([view.attempt.dc, view.attempt.odds().success, view.result.success]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(view.answer.headline.title).toBe("Total: 16");
    expect(figures(viewOf(LIE, { party: [ROGUE], typed: { "term.attitude-modifier": "2" } }))).toEqual(["+7"]);
  });

  test.each([
    ["0", 15, 0.65],
    ["3", 18, 0.5],
  ])("with a spell level of %s is DC %i", (level, dc, chance) => {
    const { attempt, title } = viewOf(SPELL, { typed: { "term.spell-level": level } });
    expect([title, attempt.odds().success]).toEqual([`Spellcraft, DC\u00a0${dc}`, chance]);
    expect(attempt.dc.lines.map(({ label, value }) => `${label} ${value}`)).toEqual([
      "Base DC 15",
      `Spell level ${level}`,
    ]);
  });

  test("that is no sum is the author's mistake, and the error says what is allowed", () => {
    const { errors } = viewOf({ ...SPELL, dc: "10 + 1d6" });
    expect(errors.get("dc")).toMatch(/cannot be "10 \+ 1d6".*15 \+ spell level/);
  });

  test("marks the box that holds no number", () => {
    const view = viewOf(SPELL, { typed: { "term.spell-level": "3rd or so" } });
    expect([[...view.errors.keys()], view.attempt]).toEqual([["term.spell-level"], undefined]);
  });

  test("takes an opponent's skill, unless the reader types over it", () => {
    const state = (typed) => ({
      opponents: [STEWARD],
      typed: { "opponent-id": "Steward", "term.attitude-modifier": "-2", ...typed },
    });
    expect(viewOf(LIE, state()).attempt.dc.total).toBe(14);
    expect(viewOf(LIE, state({ [MOTIVE]: "1" })).attempt.dc.total).toBe(9);
    expect(viewOf(LIE, state({ task: "bluff.lie" }), knownLands).attempt.dc.total).toBe(14);
  });

  test("takes an opponent's Reflex Save Score, and says what that assumes", () => {
    const state = { opponents: [STEWARD], typed: { "opponent-id": "Steward" } };
    const view = viewOf({ skill: "tumble", dc: "Target's Reflex Save Score+10" }, state, knownLands);
    expect([view.attempt.dc.total, view.answer.assumptions]).toEqual([25, ["a save-score base of 12"]]);
  });

  test("holds for each skill of a choice", () => {
    const choice = { skill: "Bluff, Diplomacy", dc: "10 + attitude modifier" };
    const party = [ROGUE, FIGHTER];
    expect(figures(viewOf(choice, { party }))).toEqual(["+7", "+4"]);
    expect(figures(viewOf(choice, { party, typed: { "term.attitude-modifier": "5" } }))).toEqual(["65%", "50%"]);
  });

  test("under conceal has no boxes, and gives a total", () => {
    const view = viewOf({ ...SPELL, conceal: "" }, { typed: { die: "9" } });
    expect([view.formula.fields, view.title, view.result.success]).toEqual([[], "Spellcraft", undefined]);
    expect(view.answer.headline.title).toBe("Total: 16");
  });
});

describe("a use", () => {
  const usesIn = (view) => view.lists.flatMap(({ rows }) => rows.map(({ id }) => id));

  test.each(RULESETS)("of any skill in $id has the page's DC, be it a number or a formula", (ruleset) => {
    const wrong = ruleset.skills
      .filter(({ tasks }) => tasks.length > 0)
      .concat(["Strength", "Dexterity", "Constitution"].map((id) => ({ id })))
      .flatMap(({ id: skill }) =>
        usesIn(viewOf({ skill, dc: "17" }, {}, ruleset)).flatMap((task) => {
          const dcOf = (dc, typed) =>
            viewOf({ skill, dc }, { typed: { task, ...typed } }, ruleset).attempt?.dc?.total ?? "none";
          const dcs = [dcOf("17"), dcOf("15 + level", { "term.level": "2" }), dcOf("15 + level")].join();
          return dcs === "17,17,none" ? [] : `${task}: ${dcs}`;
        }),
      );
    expect(wrong).toEqual([]);
  });

  test("brings its limits, and the page's task is the one that opens", () => {
    const view = viewOf({ skill: "search", task: "trap", dc: "24" }, { party: [ROGUE, FIGHTER] });
    expect([view.lists[0].value, figures(view), view.partyRoll.refusals[0].names]).toEqual([
      "search.trap",
      ["30%"],
      "Brak",
    ]);
  });

  test("is not on offer where the page has locked it, has no DC, or names another ability", () => {
    expect(usesIn(viewOf({ skill: "search", dc: "24", locked: "task" }))).toEqual([]);
    expect(usesIn(viewOf({ skill: "search", task: "find" }))).toEqual([]);
    const [strength, constitution] = ["Strength", "Constitution"].map((skill) => usesIn(viewOf({ skill, dc: "18" })));
    expect(strength).toContain("ability.break");
    expect(constitution).toContain("ability.forced-march");
    expect(strength.filter((use) => constitution.includes(use))).toEqual(["ability.check"]);
  });

  test("keeps the page's DC for any row of the book's table, and adds a modifier to it", () => {
    const dcWith = (typed) => viewOf({ skill: "climb", task: "climb", dc: "12" }, { typed }).attempt.dc.total;
    expect([dcWith({ surface: "rough" }), dcWith({ slippery: true })]).toEqual([12, 17]);
  });

  test("asks what is to be broken only of someone whose size counts against a door", () => {
    const door = { skill: "Strength", task: "break", dc: "18" };
    expect(onCard(viewOf(door, { party: [FIGHTER] }))).not.toContain("object");
    expect(onCard(viewOf(door, { party: [{ name: "Wren", race: "halfling" }] }))).toContain("object");
  });

  test.each([srd30, srd35])("of bardic knowledge has its own bonus in $id", (ruleset) => {
    const view = viewOf(
      { skill: "Knowledge", task: "bardic", dc: "20" },
      { typed: { "totals.bardic-knowledge": "7" } },
      ruleset,
    );
    expect([onCard(view), view.attempt.odds().success]).toEqual([["totals.bardic-knowledge"], 0.4]);
  });
});

test.each([
  [{ skill: "search", dc: "21" }, [ROGUE, FIGHTER], ["Search for a trap"]],
  [{ skill: "search", dc: "21" }, [], ["Search for a trap"]],
  [{ skill: "search", dc: "20" }, [ROGUE, FIGHTER], []],
  [{ skill: "search", dc: "21" }, [ROGUE], []],
  [{ skill: "search", dc: "21", conceal: "" }, [FIGHTER], []],
  [{ skill: "survival", dc: "11" }, [FIGHTER], ["Follow tracks"]],
  [{ skill: "diplomacy", dc: "25" }, [FIGHTER], []],
])("a plain check of %o names only the limits that could matter", (attributes, party, uses) => {
  expect(viewOf(attributes, { party }).limits.map(({ fix }) => fix.words)).toEqual(uses);
});
