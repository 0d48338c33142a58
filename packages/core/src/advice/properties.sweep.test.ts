import { describe, expect, test } from "vitest";
import { checksOf, expectLeastBonus, expectSoundImprovements, HOUSE } from "../testing/advice.ts";
import { RULESETS } from "../testing/every-task.ts";

describe.each([...RULESETS, HOUSE])("in every task of $name", { timeout: 1_200_000 }, (ruleset) => {
  const checks = ruleset.tasks.flatMap((task) => checksOf(task, ruleset, 3).map((each) => [task, each]));

  test("each improvement is one legal change, which raises the chance to what a fresh check gives", () => {
    const counts = checks.map(([task, each]) => expectSoundImprovements(task, ruleset, each));
    expect(counts.filter(Boolean).length).toBeGreaterThan(checks.length / 3);
  });

  test("the bonus needed agrees with trying each bonus", () => {
    for (const [task, each] of checks) expectLeastBonus(task, each, 8);
  });
});
