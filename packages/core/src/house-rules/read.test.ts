import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, InputError, skillBonus } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { RULESETS, situationsOf, TRAINED } from "../testing/every-task.ts";
import { dcOf } from "../testing/helpers.ts";
import { HEADER, house, problemOf, problemsIn } from "../testing/house-rules.ts";
import { HouseRulesError, listDifferences, loadHouseRules } from "./index.ts";
import { readHouseRules } from "./read.ts";

const CLEAN = `{
  "format": 1,
  "name": "Greyfen",
  "extends": "srd35",
  "playersRoll": true,
  "tasks": { "move-silently.sneak": { "rows": { "pace": { "full": -2 } } } },
  "feats": { "stealthy": { "move-silently": 3 } }
}`;

describe.each(RULESETS)("an empty file over $id", (base) => {
  const empty = house({ extends: base.id });

  test("changes no result", () => {
    const answers = (task) =>
      situationsOf(task).map((inputs) => {
        const { task: _, ...attempt } = check(task, inputs, TRAINED);
        return JSON.stringify([attempt, [1, 10, 20].map((die) => attempt.resolve({ die, opponentDie: 9 }))]);
      });
    expect(empty.tasks.map(({ id }) => id)).toEqual(base.tasks.map(({ id }) => id));
    for (const task of base.tasks) expect(answers(empty.task(task.id))).toEqual(answers(task));
  }, 60_000);

  test("changes no skill's bonus, and lists no difference", () => {
    const ranks = Object.fromEntries(base.rules.skillIds.map((id) => [id, 5]));
    const actor = { race: "halfling", feats: base.rules.feats, armor: "chain-shirt", ranks };
    expect(empty.skills.map((skill) => skillBonus(skill, actor))).toEqual(
      base.skills.map((skill) => skillBonus(skill, actor)),
    );
    expect(listDifferences(empty)).toEqual([]);
  });
});

describe("a file as people write it", () => {
  const expected = listDifferences(loadHouseRules(CLEAN));

  test("has three differences when clean", () => expect(expected).toHaveLength(3));

  test.each([
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["comments", `// Ours\n${CLEAN.replace('"name"', '/* the table\'s */ "name"')}`],
    ["trailing commas", CLEAN.replaceAll(" }", ", }")],
    [
      "names as the book prints them",
      CLEAN.replaceAll("move-silently", "Move Silently").replace("stealthy", "STEALTHY"),
    ],
    ["keys in other spellings", CLEAN.replace("playersRoll", "Players roll").replace("srd35", "SRD35")],
    ["signed numbers in quotes", CLEAN.replace(": 3", ': "+3"').replace("-2", '"−2"').replace(": 1", ': "1"')],
    ["signed numbers without quotes", CLEAN.replace(": 3", ": +3").replace("-2", "−2")],
    ["no-break spaces from a web page", CLEAN.replaceAll(" ", "\u00a0")],
    ["a code fence from a forum", `\`\`\`json\n${CLEAN}\n\`\`\``],
    ["a yes", CLEAN.replace("true", '"Yes"')],
    ["a $schema", CLEAN.replace("{", '{ "$schema": "schema.json",')],
    ["a parsed object", JSON.parse(CLEAN)],
  ])("%s", (_, source) => expect(listDifferences(loadHouseRules(source))).toEqual(expected));

  test("keeps markup in a label as it is", () => {
    const label = '<img src="x"> & $& more';
    const past = house({ tasks: { "tumble.past": { dc: { base: { label, value: 1 } } } } }).task("tumble.past");
    expect(check(past).dc.lines[0].label).toBe(label);
  });
});

describe("mistakes", () => {
  const text = [
    '\ufeff{ "format": 1, "name": "Greyfen", "extends": "srd35", "playerRoll": true,',
    '  "natural1": "fials"',
    '  "tasks": {',
    '    "tumble.pats": { "dc": 20 },',
    '    "tumble.through": { "dc": "hard", "retry": "free", "Retry": "never" } },',
    '  "merge": { "Jump": ["Climb"], "Climb": ["Jump"] } }',
  ].join("\r\n");

  test("all come at once, in order, each with its place and the nearest name", () => {
    expect(problemsIn(text).map(({ line, column, path, suggestion }) => [line, column, path, suggestion])).toEqual([
      [1, 55, ["playerRoll"], "playersRoll"],
      [2, 3, ["natural1"], "fails"],
      [3, 3, [], undefined],
      [4, 5, ["tasks", "tumble.pats"], "tumble.past"],
      [5, 25, ["tasks", "tumble.through", "dc"], undefined],
      [5, 56, ["tasks", "tumble.through", "retry"], undefined],
      [6, 23, ["merge", "Jump", 0], undefined],
    ]);
  });

  test("give the stretch of text to underline", () => {
    const [first] = problemsIn(text);
    expect(text.slice(first.offset, first.offset + first.length)).toBe('"playerRoll": true');
  });

  test("are one InputError, whose message lists them", () => {
    expect(() => loadHouseRules(text)).toThrow(InputError);
    expect(() => loadHouseRules(text)).toThrow(
      /7 mistakes\.\nLine 1, column 55: "playerRoll".*Did you mean "playersRoll"/,
    );
  });

  test("leave the base as it was", () => {
    problemOf({ tasks: { "tumble.past": { dc: 30 }, "tumble.pats": {} } });
    house({ tasks: { "tumble.past": { dc: 30 } }, remove: ["jump"] });
    expect(dcOf(srd35.task("tumble.past"))).toBe(15);
    expect(srd35.rules.skillIds).toContain("jump");
  });

  test("do not set off others", () => {
    const steer = { inputs: { sea: { kind: "chioce" } }, dc: { sea: { input: "sea" } } };
    expect(problemOf({ newTasks: { "swim.steer": steer } }).suggestion).toBe("choice");
    expect(problemOf({ newSkills: { Sailing: { abilty: "wis" } }, feats: { Run: { Sailing: 1 } } }).suggestion).toBe(
      "ability",
    );
  });

  test.each([
    ["nothing", " \n", /empty/],
    ["a list", "[]", /cannot be a list/],
    ["a server's error page", "<!doctype html><title>404</title>", /web page/],
    ["UTF-16 read as UTF-8", [...CLEAN].join("\0"), /encoding UTF-8/],
    ["curly quotes", CLEAN.replace('"Greyfen"', "“Greyfen”"), /straight double quotes/],
    ["a key with no quotes", CLEAN.replace('"name"', "name"), /needs double quotes/],
    ["a bare NaN", CLEAN.replace("-2", "NaN"), /Use a number/],
    ["a lost brace", CLEAN.slice(0, -1), /closing } is missing/],
    ["a newer format", '{ "format": 2, "spells": [] }', /format 2.*Update Skillwright/],
    ["over 1 MB", `${CLEAN} // ${"é".repeat(600_000)}`, /over 1 MB/],
    ["33 levels", `${"[".repeat(33)}${"]".repeat(33)}`, /over 32 deep/],
    ["deep and unbalanced", "[},".repeat(100_000), /over 32 deep/],
    ["no source", undefined, /text of a file/],
    ["NaN, which JSON would turn into a removal", { ...HEADER, feats: { Alertness: { Listen: NaN } } }, /"NaN"/],
  ])("%s gets one message", (_, source, message) => {
    expect(problemsIn(source).map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
  });

  test("an object that holds itself is refused", () => {
    const loop = { ...HEADER, tasks: {} };
    loop.tasks.self = loop;
    expect(problemsIn(loop)[0].message).toMatch(/holds itself/);
  });

  test("__proto__ and constructor are names like any other", () => {
    const before = Object.getOwnPropertyNames(Object.prototype);
    const keys = ["", "tasks", "skills", "feats", "races", "synergies", "newTasks"];
    for (const name of ["__proto__", "constructor"]) {
      for (const key of keys) {
        const entry = `"${name}": { "dc": 1 }`;
        const text = `{ "format": 1, "name": "x", "extends": "srd35", ${key ? `"${key}": { ${entry} }` : entry} }`;
        expect(problemsIn(text)).not.toEqual([]);
      }
    }
    const odd = house({
      newSkills: { constructor: { ability: "int" } },
      newRaces: { constructor: { constructor: 2 } },
    });
    expect(skillBonus(odd.skill("constructor"), { race: "constructor" }).total).toBe(2);
    expect(Object.getOwnPropertyNames(Object.prototype)).toEqual(before);
  });

  test("a slip anywhere in a file throws nothing but a HouseRulesError", () => {
    const slip = fc.tuple(fc.nat(CLEAN.length), fc.nat(12), fc.constantFrom(...'"{}[],:+-0a/\\ \n', "", "null"));
    fc.assert(
      fc.property(slip, ([at, cut, typed]) => {
        for (const { line, column, message } of problemsIn(CLEAN.slice(0, at) + typed + CLEAN.slice(at + cut))) {
          expect(Math.min(line, column)).toBeGreaterThan(0);
          expect(message).not.toMatch(/undefined/);
        }
      }),
      { numRuns: 300 },
    );
  }, 60_000);
});

describe("readHouseRules", () => {
  test("names the base, and applies the file to the one that it is given", () => {
    const file = readHouseRules(CLEAN);
    expect(file.extends).toBe("srd35");
    expect(file.applyTo(srd35)).toMatchObject({ id: "srd35+greyfen", name: "Greyfen" });
    expect(() => file.applyTo(srd30)).toThrow('Use the ruleset "srd35"');
  });

  test("holds mistakes back until the base can be checked too", () => {
    const file = readHouseRules({ ...HEADER, taks: {}, remove: ["Jmup"] });
    expect(() => file.applyTo(srd35)).toThrow("2 mistakes");
    expect(() => file.applyTo(srd35)).toThrow("2 mistakes");
    expect(() => readHouseRules({ ...HEADER, extends: "srd53" })).toThrow(HouseRulesError);
  });
});
