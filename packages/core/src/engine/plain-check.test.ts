import { expect, test } from "vitest";
import { check } from "../checks/check.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

const IN_BOTH = {
  climb: "fall",
  balance: "fall",
  swim: "underwater",
  "disable-device": "goes-wrong",
  listen: "failure",
};

test.each([
  ...[srd30, srd35, knownLands].flatMap((ruleset) =>
    Object.entries(IN_BOTH).map((row) => [ruleset.id, ...row, ruleset]),
  ),
  ["srd30", "innuendo", "misread", srd30],
  ["srd30", "read-lips", "misread", srd30],
])("%s: a plain %s check that fails by 5 ends in %s", (_, skill, mishap, ruleset) => {
  const plain = ruleset.skill(skill).tasks.find(({ general }) => general === "check");
  const attempt = check(plain, { dc: 15 }, { bonus: 0 });
  expect([10, 11, 15].map((die) => attempt.resolve({ die }).outcome.id)).toEqual([mishap, "failure", "success"]);
});
