import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "./index.ts";
import { dcTable } from "./tables/index.ts";
import { attemptsIn } from "./testing/arbitraries.ts";
import { RULESETS, situationsOf } from "./testing/every-task.ts";
import { house } from "./testing/house-rules.ts";

/** The engine gives these to any task. */
const GENERAL_OUTCOMES = ["blocked", "tie"];

function undeclared(attempt, dice) {
  const ids = dice.map((die) => attempt.resolve({ die, opponentDie: 11 }).outcome.id);
  return ids.filter((id) => !Object.hasOwn(attempt.task.outcomes, id) && !GENERAL_OUTCOMES.includes(id));
}

const personalInputs = ({ tasks }) => [
  ...new Set(tasks.flatMap(({ inputs }) => Object.keys(inputs).filter((name) => inputs[name].personal))),
];

describe.each(RULESETS)("$id", { timeout: 60_000 }, (ruleset) => {
  const ownTasks = ruleset.tasks.filter(({ general }) => !general);

  test("declares each outcome that one input can bring about", () => {
    const missing = ownTasks.flatMap((task) =>
      situationsOf(task)
        .flatMap((inputs) => [-10, 10, 40].map((bonus) => check(task, inputs, { bonus })))
        .flatMap((attempt) => undeclared(attempt, [1, 6, 11, 16]))
        .map((id) => `${task.id} ${id}`),
    );
    expect([...new Set(missing)]).toEqual([]);
  });

  test("declares each outcome of a random attempt", () => {
    const property = fc.property(attemptsIn(ruleset), ({ id, inputs, actor }) => {
      expect(undeclared(check(ruleset.task(id), inputs, actor), [1, 5, 10, 15, 20])).toEqual([]);
    });
    fc.assert(property, { seed: 11, numRuns: 300 });
  });

  test("names a task's outcomes apart, in one to four words", () => {
    for (const { id, outcomes } of ruleset.tasks) {
      const labels = Object.values(outcomes);
      expect(new Set(labels).size, id).toBe(labels.length);
      for (const label of labels) expect(label, id).toMatch(/^\S+( \S+){0,3}$/);
    }
  });

  test("begins a new outcome at each tier", () => {
    const tiered = ownTasks.filter(({ tiers }) => tiers);
    expect(tiered.length).toBeGreaterThan(0);
    for (const task of tiered) {
      for (const { inputs, dc, attempt } of dcTable([{ task, inputs: {} }], { bonus: 0 })[0].rows) {
        const checkModifier = dc - 10 - attempt.bonus.total;
        const even = check(task, { ...inputs, checkModifier }, { bonus: 0 });
        const [below, at] = [9, 10].map((die) => even.resolve({ die }).outcome.id);
        expect(at, `${task.id} at DC ${dc}`).not.toBe(below);
      }
    }
  });
});

test("tools, gear, mounts and forms of magic are personal, in every task that has them", () => {
  const names = [
    "climbersKit",
    "gearPounds",
    "healersKit",
    "kit",
    "magnifyingGlass",
    "masterworkInstrument",
    "merchantsScale",
    "militarySaddle",
    "mount",
    "silkRope",
    "tools",
    "unfamiliarMagic",
  ];
  for (const { id, inputs } of RULESETS.flatMap(({ tasks }) => tasks)) {
    for (const [name, { personal = false }] of Object.entries(inputs)) {
      expect(personal, `${id} ${name}`).toBe(names.includes(name));
    }
  }
});

describe("house rules", () => {
  const results = {
    "success by 10": "Glides down.",
    "failure by 5": "Falls.",
    success: "Gets down.",
    "success by 5": "Gets down fast.",
    "failure by 10": "Drops the rope.",
  };
  const rowsOf = (task) => dcTable([{ task, inputs: {} }], { bonus: 0 })[0].rows.map(({ label, dc }) => [label, dc]);

  test("declare a new task's results, worst first, and its tiers", () => {
    const task = house({ newTasks: { "climb.rappel": { dc: 12, results } } }).task("climb.rappel");
    expect(Object.entries(task.outcomes)).toEqual([
      ["failure-by-10", "Fails by 10+"],
      ["failure-by-5", "Fails by 5+"],
      ["failure", "Fails"],
      ["success", "Succeeds"],
      ["success-by-5", "Succeeds by 5+"],
      ["success-by-10", "Succeeds by 10+"],
    ]);
    expect(undeclared(check(task, {}, { bonus: 0 }), [1, 6, 11, 12, 17])).toEqual([]);
    expect(rowsOf(task)).toEqual([
      ["Gets down.", 12],
      ["Gets down fast.", 17],
      ["Glides down.", 22],
    ]);
  });

  test("keep the book's outcomes and tiers below those that they add", () => {
    const task = house({ tasks: { "perform.earn": { results: { "success by 8": "A hit." } } } }).task("perform.earn");
    expect(task.outcomes).toMatchObject({ routine: "Routine", "success-by-8": "Succeeds by 8+" });
    expect(rowsOf(task).map(([, dc]) => dc)).toEqual([10, 15, 18]);
  });

  test("make an input personal where it is named like a kit", () => {
    const inputs = { "Sailing kit": { kind: "flag" }, Waves: { kind: "flag" } };
    const bonus = { kit: { input: "sailingKit", value: 2 }, waves: { input: "waves", value: -2 } };
    const ruleset = house({ tasks: { "swim.swim": { inputs, bonus } } });
    expect(personalInputs(ruleset.skill("swim"))).toEqual(["sailingKit"]);
  });
});
