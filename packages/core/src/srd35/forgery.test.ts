import { expect, test } from "vitest";
import { check } from "../index.ts";
import { opponentOf, whyBlocked } from "../testing/contests.ts";
import { bonusOf } from "../testing/helpers.ts";
import { detect, forge } from "./forgery.ts";

test("Deceitful adds to the bonus for the document", () => {
  expect(bonusOf(forge, { document: "signature" }, { feats: ["deceitful"] })).toBe(6);
});

test("cause for doubt adds 2 to the reader's other modifiers", () => {
  const inputs = { suspicious: true, documentKnown: "well", handwritingKnown: "well", casual: true };
  expect([opponentOf(forge, inputs), bonusOf(detect, inputs, {})]).toEqual([4, 4]);
});

test("forging needs materials and a sample, and both tasks need literacy", () => {
  expect(whyBlocked(forge, { noMaterials: true })).toMatch(/materials/);
  expect(whyBlocked(forge, { noSample: true })).toMatch(/large sample/);
  for (const task of [forge, detect]) expect(whyBlocked(task, { illiterate: true })).toMatch(/reading and writing/);
});

test("only a barbarian with no other class is assumed to have learned to read", () => {
  const notesFor = (classes) => check(forge, {}, { classes }).notes.join();
  expect(notesFor({ barbarian: 2 })).toMatch(/barbarian/);
  expect(notesFor({ barbarian: 2, rogue: 1 })).not.toMatch(/barbarian/);
});
