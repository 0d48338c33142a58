import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { sampleSkill } from "../testing/sample-skill.ts";

const taskWith = (fixed, header) => sampleSkill({ fixed, header }).fixed;
const WHEN_EASY = [{ when: ({ inputs }) => inputs.easy, reason: "Too easy." }];

describe("a blocked task", () => {
  const attempt = check(taskWith({ blocked: [{ reason: "Never." }], fields: { feet: 0 } }), {}, { bonus: 50 });

  test("gives its reason, and still shows its numbers", () => {
    expect(attempt.blocked).toEqual({ reason: "Never.", cite: "3.5 SRD, Balance" });
    expect([attempt.bonus.total, attempt.dc.total]).toEqual([50, 15]);
  });

  test("fails on every die and every take, with its fields at rest", () => {
    const outcome = { id: "blocked", text: "Never.", feet: 0 };
    expect(attempt.odds()).toEqual({ success: 0, outcomes: [{ outcome, chance: 1 }] });
    expect(attempt.take(10)).toEqual({ blocked: attempt.blocked });
  });
});

test("an automatic task succeeds on every die, where its rule holds", () => {
  const task = taskWith({ automatic: WHEN_EASY });
  const attempt = check(task, { easy: true }, { bonus: -50 });
  expect([attempt.automatic.reason, attempt.odds().success]).toEqual(["Too easy.", 1]);
  expect(check(task).automatic).toBeUndefined();
});

test("a ban outranks an automatic success", () => {
  const attempt = check(taskWith({ automatic: WHEN_EASY }, { trainedOnly: true }), { easy: true });
  expect([attempt.automatic, attempt.odds().success]).toEqual([undefined, 0]);
});

test("a trained-only skill can open one task to anyone", () => {
  expect(check(taskWith({ untrained: true }, { trainedOnly: true })).blocked).toBeUndefined();
});

test.each([
  [{ classes: ["rogue"] }, { classes: { rogue: 1 } }, { classes: { fighter: 9 } }, /No class was given/],
  [{ feat: "track" }, { feats: ["Track"] }, { feats: [] }, /No feats were given/],
])("a need for %o blocks who lacks it, and notes who does not say", (need, has, lacks, note) => {
  const task = taskWith({ needs: [{ ...need, reason: "Experts only." }] });
  expect(check(task, {}, has)).toMatchObject({ blocked: undefined, notes: [] });
  expect(check(task, {}, lacks).blocked.reason).toBe("Experts only.");
  expect(check(task)).toMatchObject({ blocked: undefined, notes: [expect.stringMatching(note)] });
});

test("a class left undefined is no class", () => {
  const task = taskWith({ needs: [{ classes: ["rogue"], reason: "Rogues only." }] });
  expect(check(task, {}, { classes: { fighter: undefined } }).blocked).toBeUndefined();
});

test("a feat that a class grants meets a need", () => {
  const task = taskWith({ needs: [{ feat: "track", reason: "Trackers only." }] });
  expect(check(task, {}, { classes: { ranger: 1 }, feats: [] }).blocked).toBeUndefined();
});
