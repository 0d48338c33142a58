import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { sampleSkill } from "../testing/sample-skill.ts";

const { fixed } = sampleSkill({
  header: {
    id: "knowledge",
    ability: "int",
    trainedOnly: true,
    specialties: ["arcana", "history", "the-planes"],
    modifiers: [{ race: "elf", specialty: "history", value: 2 }],
  },
});
const SAGE = { ranks: { "knowledge:arcana": 4, "Knowledge (history)": 7 } };
const bonusIn = (specialty, actor) => check(fixed, { specialty }, actor).bonus.total;

test("each specialty has its own ranks and training", () => {
  expect([bonusIn("arcana", SAGE), bonusIn("history", SAGE)]).toEqual([4, 7]);
  expect(check(fixed, { specialty: "the-planes" }, SAGE).blocked.reason).toMatch(/training/);
});

test("with none named, the best is used and named", () => {
  expect(check(fixed, {}, SAGE)).toMatchObject({
    bonus: { total: 7 },
    notes: ["Uses Knowledge (history), as no specialty was named."],
  });
});

test("ranks in the bare skill serve for any specialty, with a note", () => {
  const attempt = check(fixed, { specialty: "arcana" }, { ranks: { knowledge: 3 }, feats: ["skill-focus:knowledge"] });
  expect(attempt.bonus.total).toBe(6);
  expect(attempt.notes).toEqual(["Takes the actor's Knowledge to be Knowledge (arcana)."]);
});

test("a term, Skill Focus and a bonus can each be limited to one specialty", () => {
  const bonuses = [{ skill: "knowledge:history", value: 10 }];
  const actor = { ...SAGE, race: "elf", feats: ["Skill Focus (Knowledge [history])"], bonuses };
  expect([bonusIn("arcana", actor), bonusIn("history", actor)]).toEqual([4, 22]);
});

test("a specialty answers to its short name, in the ranks and in the input", () => {
  const actor = { ranks: { "knowledge:planes": 6 } };
  expect([bonusIn("the-planes", actor), bonusIn("planes", actor)]).toEqual([6, 6]);
});

test("a specialty from outside the list works, and a near miss is pointed out", () => {
  const bees = check(fixed, { specialty: "Bee Keeping" }, { ranks: { "knowledge:bee-keeping": 2 } });
  expect([bees.bonus.total, bees.notes]).toEqual([2, []]);
  expect(check(fixed, { specialty: "arcanna" }, SAGE).notes.join()).toMatch(/Did you mean "arcana"/);
});

test("a skill with no specialties accepts a sheet that names one", () => {
  const { skill } = sampleSkill({ header: { id: "ride" } });
  expect(skillBonus(skill, { ranks: { "Ride (horse)": 5 } }).total).toBe(5);
});
