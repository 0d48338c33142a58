import { expect, test } from "vitest";
import { skillEffects } from "../index.ts";
import { skill as tumble } from "../srd35/tumble.ts";
import { sampleSkill } from "../testing/sample-skill.ts";

test("an effect has its value, a sentence and a citation", () => {
  expect(skillEffects(tumble, { ranks: { tumble: 5 } })[0]).toEqual({
    id: "fighting-defensively",
    label: "Fighting defensively",
    value: 3,
    text: "Fighting defensively gives a +3 dodge bonus to AC.",
    cite: "3.5 SRD, Tumble",
    notes: [],
  });
});

test("a printed total is taken as 1 rank, with a note, unless the ranks are given too", () => {
  expect(skillEffects(tumble, { bonus: 15 })[0]).toMatchObject({ value: 2, notes: [expect.stringMatching(/1 rank/)] });
  expect(skillEffects(tumble, { bonus: 15, ranks: { tumble: 8 } })[0]).toMatchObject({ value: 3, notes: [] });
});

test("a misspelt skill in the ranks is pointed out", () => {
  expect(skillEffects(tumble, { ranks: { tumbel: 5 } })[0].notes.join()).toMatch(/Did you mean "tumble"/);
});

test("a skill with none gives an empty list", () => {
  expect(skillEffects(sampleSkill().skill)).toEqual([]);
});
