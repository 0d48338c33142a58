import { describe, expect, test } from "vitest";
import { check } from "./index.ts";
import { ACTOR_FIELD_NAMES, RULESETS as ENTRIES, isActingField } from "./internal.ts";
import { RULESETS, situationsOf, TRAINED } from "./testing/every-task.ts";

const KEBAB = /^[a-z0-9]+(-[a-z0-9]+)*$/;
// An input becomes an attribute and a property of a widget, beside the actor's fields and HTML's own.
const RESERVED = [
  ...ACTOR_FIELD_NAMES.filter(isActingField),
  ..."die opponentDie task skill ruleset units locked conceal member houseRules inputs actor".split(" "),
  ..."id title hidden style class lang dir slot part role inert focus blur click animate remove".split(" "),
  ..."before after matches prefix children translate draggable spellcheck popover".split(" "),
];

const termsOf = (task) => [task.dc, task.bonus, task.opposed?.terms ?? []];
const duplicates = (ids) => ids.filter((id, index) => ids.indexOf(id) !== index);

function faultsOf(task, inputs, actor) {
  const faults = [];
  const outcome = (roll) => {
    const given = task.outcome(roll);
    faults.push(
      ...Object.keys(given)
        .filter((key) => !(key in task.fields || ["id", "text"].includes(key)))
        .map((key) => `the undeclared field ${key}`),
    );
    return given;
  };
  const attempt = check({ ...task, outcome }, inputs, actor);
  const texts = [attempt.time.text, attempt.retry.text, ...attempt.notes];
  for (const side of [attempt.bonus, attempt.dc, attempt.otherDc, attempt.opponent].filter(Boolean)) {
    if (!Number.isInteger(side.total)) faults.push(`a total of ${side.total}`);
    texts.push(...side.lines.flatMap((line) => [line.label, line.cite]));
  }
  for (let die = 1; die <= 20; die++) {
    const { outcome, steps } = attempt.resolve({ die, opponentDie: 21 - die });
    const { id, text, ...fields } = outcome;
    if (!KEBAB.test(id)) faults.push(`the outcome id ${id}`);
    if (!/^[^a-z].*[.!]$/.test(text)) faults.push(`not a sentence: ${text}`);
    for (const [name, value] of Object.entries(fields)) {
      const sound = typeof value !== "number" || (Number.isFinite(value) && !Object.is(value, -0));
      if (typeof value !== typeof task.fields[name] || !sound) faults.push(`${name} is ${value}`);
    }
    texts.push(text, ...steps.flatMap((step) => [step.label, step.cite, String(step.value)]));
  }
  faults.push(
    ...texts
      .filter((text) => !text || /NaN|undefined|Infinity|\[object/.test(text))
      .map((text) => `the text "${text}"`),
  );
  return [...new Set(faults)].map((fault) => `${JSON.stringify(inputs)}: ${fault}`);
}

test("the list of rulesets agrees with the rulesets themselves", () => {
  expect(ENTRIES.map(({ id, name, base }) => [id, name, base])).toEqual(
    RULESETS.map(({ id, name, base }) => [id, name, base?.id]),
  );
});

describe.each(RULESETS)("$id", (ruleset) => {
  test("skill and task ids are unique", () => {
    expect(duplicates(ruleset.skills.map(({ id }) => id))).toEqual([]);
    expect(duplicates(ruleset.tasks.map(({ id }) => id))).toEqual([]);
  });

  test("every source that a term names is one that the ruleset knows", () => {
    const { rules } = ruleset;
    const terms = [...ruleset.skills.flatMap((skill) => skill.modifiers), ...ruleset.tasks.flatMap(termsOf).flat()];
    const named = (key) => terms.map((term) => term[key]).filter(Boolean);
    const needs = ruleset.tasks.flatMap((task) => task.needs);
    const knownSkills = [...rules.skillIds, ...Object.keys(rules.aliases), ...rules.specialties];
    expect(Object.keys(rules.races)).toEqual(expect.arrayContaining(named("race")));
    expect(rules.feats).toEqual(
      expect.arrayContaining([...named("feat"), ...needs.flatMap((need) => need.feat ?? [])]),
    );
    expect(rules.classes).toEqual(
      expect.arrayContaining([...named("class"), ...needs.flatMap((need) => need.classes ?? [])]),
    );
    expect(rules.familiars).toEqual(expect.arrayContaining(named("familiar")));
    expect(knownSkills).toEqual(expect.arrayContaining(named("synergy")));
  });

  describe.each(ruleset.tasks)("$id", (task) => {
    test("is declared in full", () => {
      const names = Object.keys(task.inputs);
      expect(names.filter((name) => RESERVED.includes(name))).toEqual([]);
      expect(names).toEqual(expect.arrayContaining(task.main));
      for (const input of Object.values(task.inputs)) {
        expect(names).toEqual(expect.arrayContaining(Object.keys(input.onlyIf ?? {})));
        for (const row of input.rows ?? []) expect(row.id).toMatch(KEBAB);
      }
      for (const terms of [task.skill.modifiers, ...termsOf(task)]) {
        expect(duplicates(terms.map(({ id }) => id))).toEqual([]);
        expect(terms.filter(({ id, cite, input }) => !id || !cite || (input && !names.includes(input)))).toEqual([]);
      }
    });

    test("resolves on every face, at its defaults and at each end of each input", () => {
      const actors = [{}, { bonus: -100 }, { bonus: 200, npc: true }];
      expect(actors.flatMap((actor) => faultsOf(task, {}, actor))).toEqual([]);
      expect(situationsOf(task).flatMap((inputs) => faultsOf(task, inputs, TRAINED))).toEqual([]);
    });
  });
});
