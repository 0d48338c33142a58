import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { everyInfluence } from "../testing/catalogue.ts";
import { RULESETS } from "../testing/every-task.ts";
import { house } from "../testing/house-rules.ts";

const [srd30, srd35, knownLands, knownLands30] = RULESETS;

const MERGED_35 = house({
  merge: {
    thievery: ["open-lock", "sleight-of-hand"],
    acrobatics: ["balance", "escape-artist"],
    lore: ["knowledge", "spellcraft", "decipher-script"],
    spot: ["listen", "sense-motive"],
    athletics: ["climb", "swim"],
  },
});
const MERGED_30 = house({ extends: "srd30", merge: { letters: ["read-lips", "decipher-script"] } });

/** What an attempt refuses: the check itself, taking 10, and taking 20. */
const refusalsOf = (attempt) => [attempt, attempt.take(10), attempt.take(20)].map(({ blocked }) => Boolean(blocked));
const onlyFor = (task, inputs) => Object.fromEntries(Object.entries(inputs).filter(([name]) => name in task.inputs));

describe.each([
  ["Known Lands", knownLands, srd35],
  ["Known Lands over 3.0", knownLands30, srd30],
  ["house rules", MERGED_35, srd35],
  ["house rules over 3.0", MERGED_30, srd30],
])("in %s", { timeout: 60_000 }, (_, ruleset, base) => {
  const merged = ruleset.skills.filter(({ mergedFrom }) => mergedFrom);
  const forbidding = everyInfluence(ruleset).filter((id) => ruleset.rules.influences[id.split(":")[0]].forbids);

  test.each(merged)("$id refuses just what all its old skills refuse", (skill) => {
    const cases = fc.record({
      verb: fc.constantFrom("check", "aid"),
      inputs: fc.record({
        dc: fc.constantFrom(10, 15),
        threatened: fc.boolean(),
        helpers: fc.constantFrom(0, 0, 1),
        tools: fc.constantFrom("thieves", "none"),
      }),
      actor: fc.record({
        bonus: fc.constantFrom(5, 5, undefined),
        classes: fc.constantFrom(undefined, { fighter: 2 }, { bard: 2 }, { rogue: 2 }),
        affectedBy: fc.oneof(fc.subarray(forbidding, { maxLength: 2 }), fc.subarray(["blinded", "deafened", "rage"])),
      }),
    });
    const property = fc.property(cases, ({ verb, inputs, actor }) => {
      const refusals = (task) => refusalsOf(check(task, onlyFor(task, inputs), actor));
      const olds = skill.mergedFrom.map((id) => refusals(base.task(`${id}.${verb}`)));
      const now = refusals(ruleset.task(`${skill.id}.${verb}`));
      const byAll = now.map((_, index) => olds.every((old) => old[index]));
      expect(now).toEqual(byAll);
    });
    fc.assert(property, { seed: 22, numRuns: 400 });
  });

  test("a task that an old skill brought is forbidden just where it was", () => {
    const tasks = merged.flatMap((skill) => skill.tasks).filter(({ general }) => !general);
    const changed = tasks.flatMap((task) =>
      forbidding.flatMap((id) => {
        const [was, is] = [base.task(task.id), task].map((each) =>
          refusalsOf(check(each, {}, { bonus: 5, affectedBy: [id] })),
        );
        return String(was) === String(is) ? [] : `${task.id} under ${id}`;
      }),
    );
    expect(changed).toEqual([]);
  });
});

describe.each([knownLands, knownLands30])("$id", (ruleset) => {
  const perceive = (...affectedBy) => check(ruleset.task("perception.check"), {}, { bonus: 5, affectedBy });

  test("allows no take in Use Magic Device", () => {
    expect(refusalsOf(check(ruleset.task("use-magic-device.check"), {}, { bonus: 9 }))).toEqual([false, true, true]);
  });

  test("has Perception by one sense where the other is lost, and none without both", () => {
    expect(perceive("blinded").assumptions).toEqual(["a check by hearing alone"]);
    expect(perceive("deafened").assumptions).toEqual(["a check by sight alone"]);
    expect(perceive("blinded", "deafened").blocked.reason).toMatch(/Deafened.*Blinded/);
    expect(perceive().assumptions).toEqual([]);
  });

  test("keeps the penalties of both old skills in a plain check", () => {
    expect(perceive("dazzled", "gust-of-wind").bonus.total).toBe(0);
  });

  test.each([
    [{ ranks: { listen: 5 }, totals: { spot: 1 } }, 7],
    [{ ranks: { listen: 5 }, totals: { spot: 8 } }, 8],
    [{ ranks: { Spot: 5 }, totals: { Listen: 6 }, race: "elf" }, 9],
    // A total still overrides the ranks behind it.
    [{ ranks: { listen: 5 }, totals: { listen: 1 } }, 1],
    [{ ranks: { listen: 5 }, totals: { perception: 1 } }, 1],
    [{ ranks: { listen: 5 }, totals: { spot: 1 }, bonus: 3 }, 3],
  ])("makes Perception of %j, with Wisdom 14, %i", (actor, total) => {
    expect(skillBonus(ruleset.skill("perception"), { ...actor, abilities: { wis: 14 } }).total).toBe(total);
  });

  test("says that it took the better", () => {
    const { notes } = skillBonus(ruleset.skill("stealth"), { ranks: { hide: 5 }, totals: { "move-silently": 1 } });
    expect(notes).toEqual([expect.stringMatching(/the better counts/)]);
  });

  test("gives each task of a skill its own name", () => {
    for (const { id, tasks } of ruleset.skills)
      expect(new Set(tasks.map(({ name }) => name)).size, id).toBe(tasks.length);
  });
});

test("a take that only one old skill refuses is allowed, and assumed", () => {
  const task = house({ merge: { wiles: ["use-magic-device", "perform"] } }).task("wiles.check");
  const attempt = check(task, {}, { bonus: 5 });
  expect([attempt.take(10).total, attempt.assumptions]).toEqual([15, ["a use that allows taking 10"]]);
});

test("a new task of a merged skill is forbidden where all the old skills are", () => {
  const task = house({ extends: "known-lands", newTasks: { "perception.sniff": { dc: 10 } } }).task("perception.sniff");
  const isBlocked = (...affectedBy) => Boolean(check(task, {}, { affectedBy }).blocked);
  expect([isBlocked("blinded"), isBlocked("blinded", "deafened")]).toEqual([false, true]);
});
