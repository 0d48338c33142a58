import { expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { answer, skill } from "./knowledge.ts";

const SAGE = { abilities: { int: 16 }, ranks: { "knowledge:arcana": 6, "knowledge:heraldry": 2 } };

test("questions run from DC 10 to 30", () => {
  const bands = ["easy", "basic", "tough", "tougher", "toughest"];
  expect(bands.map((difficulty) => dcOf(answer, { difficulty }))).toEqual([10, 15, 20, 25, 30]);
});

test("each field is a skill of its own, named in the sources or not", () => {
  expect(["arcana", "heraldry", "nature"].map((specialty) => bonusOf(answer, { specialty }, SAGE))).toEqual([9, 5, 3]);
});

test("outside their fields, a sage knows only common knowledge", () => {
  const easy = check(answer, { specialty: "nature", difficulty: "easy" }, SAGE);
  expect(easy.odds().success).toBe(0.7);
  expect(easy.notes.join()).toMatch(/really easy/);
  expect(check(answer, { specialty: "nature", difficulty: "basic" }, SAGE).blocked.reason).toMatch(/common knowledge/);
});

test("there is no retry, so no taking 20, even against the DM's DC", () => {
  const plain = skill.tasks.find(({ id }) => id === "knowledge.check");
  for (const task of [answer, plain]) {
    expect(check(task, {}, SAGE).take(10).total).toBe(19);
    expect(check(task, {}, SAGE).take(20).blocked.reason).toMatch(/only one try/);
  }
});
