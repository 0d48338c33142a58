import { expect, test } from "vitest";
import { InputError, listInfluences } from "../index.ts";
import { describeInfluence, influencesIn, readActorField } from "../internal.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

const EDITIONS = [srd30, srd35];
const idsIn = (text, { rules } = srd35) =>
  readActorField("affectedBy", text).map((id) => describeInfluence(rules, id)?.id);

test.each([
  ["shaken, heroism", ["shaken", "heroism"]],
  ["Cloak of Elvenkind; cat’s grace", ["cloak-of-elvenkind", "cats-grace"]],
  ["gloves of Dexterity +2, +4 belt of giant strength", ["gloves-of-dexterity:2", "belt-of-giant-strength:4"]],
  ["2 negative levels", ["negative-level:2"]],
  ["negative-level:2, inspire-competence:hide", ["negative-level:2", "inspire-competence:hide"]],
  ["3 points of Strength damage, Dex damage 1", ["str-damage:3", "dex-damage:1"]],
  ["jump (caster level 5), jump CL 9", ["jump:5", "jump:9"]],
  ["heroism, greater, mass bull's strength", ["greater-heroism", "bulls-strength"]],
  ["inspire competence on Move Silently", ["inspire-competence:move-silently"]],
  ["ioun stone (pale green), ring of climbing (improved)", ["pale-green-ioun-stone", "ring-of-improved-climbing"]],
  ["rage (greater), bag of holding", [undefined, undefined]],
  [" ", []],
])("reads %j", (text, ids) => {
  expect(idsIn(text)).toEqual(ids);
});

test.each(["jump 2.5", "gloves of Dexterity +2 +4", "7"])("refuses %j", (text) => {
  expect(() => readActorField("magicItems", text)).toThrow(InputError);
});

test.each(EDITIONS)("$id: the name that an entry shows reads back as its id", (ruleset) => {
  for (const { id, parameter } of listInfluences(ruleset)) {
    const given = parameter ? `${id}:${parameter.kind === "skill" ? "knowledge:arcana" : parameter.most}` : id;
    expect(idsIn(describeInfluence(ruleset.rules, given).name, ruleset)).toEqual([given]);
  }
});

test("every skill, task and input that the catalogues name exists in an edition", () => {
  const tasks = EDITIONS.flatMap((ruleset) => ruleset.tasks);
  const known = new Set([
    ..."all opposed chosen str dex con int wis cha".split(" "),
    ...tasks.flatMap(({ id, skill, inputs, involves }) => [id, skill.id, ...Object.keys({ ...inputs, ...involves })]),
    ...tasks.flatMap(({ skill }) => skill.specialties?.map((specialty) => `${skill.id}:${specialty}`) ?? []),
  ]);
  const named = EDITIONS.flatMap(({ rules }) => Object.values(rules.influences)).flatMap((entry) => [
    ...Object.keys({ ...entry.skills, ...entry.abilityChecks, ...entry.inputs }),
    ...(entry.spares ?? []),
    ...(entry.forbids ?? []).flatMap(({ checks, except = [] }) => [...checks, ...except]),
  ]);
  expect(named.filter((name) => !known.has(name))).toEqual([]);
});

test("an entry says what it does, where it may go and what it takes", () => {
  expect(listInfluences(srd35).find(({ id }) => id === "gloves-of-dexterity")).toEqual({
    id: "gloves-of-dexterity",
    name: "Gloves of Dexterity",
    kind: "item",
    fields: ["affectedBy", "magicItems"],
    parameter: { kind: "bonus", least: 2, most: 6, values: [2, 4, 6] },
    summary: "+X enhancement to Dexterity; X is 2, 4, or 6.",
    cite: "3.5 SRD, Wondrous Items",
  });
  expect(describeInfluence(srd35.rules, "negative-level:2")).toMatchObject({
    name: "Negative level ×2",
    fields: ["affectedBy"],
    summary:
      "−2 on skill checks, ability checks, attack rolls, and saves; −2 to effective level; rules out every check once they equal the Hit Dice.",
  });
  expect(describeInfluence(srd35.rules, "jump:5").summary).toBe("+20 enhancement on Jump.");
  expect(influencesIn(srd30.skill("hide").rules)).toEqual(listInfluences(srd30));
  expect(() => listInfluences("srd35")).toThrow(InputError);
});
