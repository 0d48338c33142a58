import { expect, test } from "vitest";
import { check } from "../index.ts";
import { skill } from "./decipher-script.ts";

const plain = skill.tasks.find(({ id }) => id === "decipher-script.check");

test("only a trained bard or rogue can try", () => {
  const blocked = (classId, ranks) =>
    Boolean(check(plain, {}, { classes: { [classId]: 2 }, ranks: { "decipher-script": ranks } }).blocked);
  expect([blocked("bard", 1), blocked("rogue", 1), blocked("wizard", 1), blocked("rogue", 0)]).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test("it uses Intelligence, against a DC that the DM sets", () => {
  const attempt = check(plain, { dc: 22 }, { abilities: { int: 14 }, ranks: { "decipher-script": 4 } });
  expect(attempt.odds().success).toBe(0.25);
});
