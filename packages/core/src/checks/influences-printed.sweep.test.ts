import fc from "fast-check";
import { expect, test } from "vitest";
import { listInfluences, skillBonus } from "../index.ts";
import { RULESETS } from "../testing/every-task.ts";

const oneOf = (values) => fc.constantFrom(...values);
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

function idFor({ id, parameter }, skillIds) {
  if (!parameter) return fc.constant(id);
  if (parameter.kind === "skill") return oneOf(skillIds).map((skill) => `${id}:${skill}`);
  const { least, most, values } = parameter;
  const amount = values ? oneOf(values) : fc.integer({ min: least, max: Math.min(most, least + 10) });
  return amount.map((figure) => `${id}:${figure}`);
}

function sheetIn({ rules }, items) {
  const score = fc.integer({ min: 3, max: 22 });
  return fc.record({
    race: oneOf(Object.keys(rules.races)),
    classes: fc.record({ barbarian: sometimes(fc.integer({ min: 1, max: 20 })), monk: sometimes(oneOf([3, 9])) }),
    abilities: fc.record({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
    ranks: fc.dictionary(oneOf(rules.skillIds), fc.integer({ min: 1, max: 9 }), { noNullPrototype: true }),
    feats: fc.subarray([...rules.feats]),
    armor: sometimes(oneOf(Object.keys(rules.armor))),
    carriedPounds: sometimes(fc.integer({ min: 0, max: 120 })),
    magicItems: fc.array(items, { maxLength: 4 }),
  });
}

test.each(RULESETS)(
  "$id: each entry gives a built character and its printed totals the same bonuses",
  (ruleset) => {
    const entries = listInfluences(ruleset);
    const anyOf = (some) => fc.oneof(...some.map((entry) => idFor(entry, ruleset.rules.skillIds)));
    const sheets = sheetIn(ruleset, anyOf(entries.filter(({ fields }) => fields.includes("magicItems"))));
    const others = fc.array(anyOf(entries), { maxLength: 2 });
    const totalsOf = (actor) =>
      Object.fromEntries(ruleset.skills.map((skill) => [skill.id, skillBonus(skill, actor).total]));

    for (const [index, entry] of entries.entries()) {
      const property = fc.property(sheets, idFor(entry, ruleset.rules.skillIds), others, (sheet, id, more) => {
        const affectedBy = [id, ...more];
        const printed = { ...sheet, ranks: undefined, totals: totalsOf(sheet) };
        expect(totalsOf({ ...printed, affectedBy })).toEqual(totalsOf({ ...sheet, affectedBy }));
      });
      fc.assert(property, { seed: index, numRuns: 1 });
    }
  },
  60_000,
);
