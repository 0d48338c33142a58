import { describe, expect, test } from "vitest";
import { check, InputError, seededDice, skillBonus, skillEffects } from "../index.ts";
import { leap } from "../srd30/jump.ts";
import { lift } from "../srd30/pick-pocket.ts";
import { srd35 } from "../srd35/index.ts";
import { sneak } from "../srd35/move-silently.ts";
import { skill as tumble } from "../srd35/tumble.ts";
import { loadedDice } from "../testing/helpers.ts";

function deepFreeze(value) {
  for (const part of Object.values(value)) if (typeof part === "object") deepFreeze(part);
  return Object.freeze(value);
}

const fullActor = () => ({
  name: "Lidda",
  race: "Halfling",
  abilities: { str: 8, dex: 17 },
  classes: { Rogue: 3 },
  classSkills: ["Ride"],
  ranks: { Tumble: 5, jump: 2.5, "sleight-of-hand": 4 },
  totals: { listen: 6 },
  feats: ["Skill Focus (Tumble)", "Dodge"],
  armor: { id: "leather", proficient: false },
  shield: "buckler",
  carriedPounds: 18,
  bonuses: [
    { skill: "all", value: 1, type: "Luck" },
    { skill: "all", value: 2, type: "luck" },
  ],
});

function everythingFrom(task, inputs, actor, dice) {
  const attempt = check(task, inputs, actor);
  const results = [attempt.resolve(dice), attempt.roll(seededDice(1)), attempt.take(10), attempt.take(20)];
  return [attempt.bonus, attempt.odds(), ...results, skillBonus(task.skill, actor), skillEffects(tumble, actor)];
}

describe.each([leap, lift, sneak])("$id", (task) => {
  const given = () => [{ distanceFeet: 10, situationalModifier: 0 }, fullActor(), { die: 7, opponentDie: 12 }];

  test("results survive JSON unchanged", () => {
    const results = everythingFrom(task, ...given());
    expect(JSON.parse(JSON.stringify(results))).toStrictEqual(results);
  });

  test("works on frozen arguments, and leaves others as they were", () => {
    const loose = given();
    expect(everythingFrom(task, ...deepFreeze(given()))).toEqual(everythingFrom(task, ...loose));
    expect(loose).toStrictEqual(given());
    expect(loose.map(Object.isFrozen)).toEqual([false, false, false]);
  });
});

test("a tie and its rerolls survive JSON unchanged", () => {
  const results = [check(sneak).resolve({ die: 5, opponentDie: 5 }), check(sneak).roll(loadedDice(5, 5, 1, 2))];
  expect(JSON.parse(JSON.stringify(results))).toStrictEqual(results);
});

test("a caller cannot spoil a later result by changing an earlier one", () => {
  const attempt = check(leap, {}, { bonus: 0 });
  Reflect.set(attempt.resolve({ die: 10 }).outcome, "feet", 99);
  expect(attempt.resolve({ die: 10 }).outcome.feet).toBe(5);
  attempt.odds().outcomes[0].outcome.feet = 99;
  expect(attempt.odds().outcomes[0].outcome.feet).toBe(5);
});

describe.each(["__proto__", "constructor", "toString", "hasOwnProperty"])("the name %s", (name) => {
  const keyed = (value) => JSON.parse(`{ "${name}": ${JSON.stringify(value)} }`);

  test("is an input error wherever names are fixed", () => {
    const calls = [
      () => check(leap, keyed({ kind: "back" })),
      () => check(leap, { kind: name }),
      () => check(leap, {}, keyed({ bonus: 9 })),
      () => check(leap, {}, { abilities: keyed(18) }),
      () => check(leap, {}, { armor: name }),
      () => check(leap, {}, { shield: keyed(1) }),
      () => check(leap, {}, { size: name }),
      () => check(leap).resolve({ die: 1, ...keyed(1) }),
      () => srd35.skill(name),
      () => srd35.task(`jump.${name}`),
    ];
    for (const call of calls) expect(call).toThrow(InputError);
  });

  test("adds nothing, with a note, wherever names are open", () => {
    const actors = [
      { race: name },
      { familiar: name },
      { feats: [name] },
      { feats: [`skill-focus:${name}`] },
      { classes: keyed(5) },
      { ranks: keyed(5) },
      { totals: keyed(5) },
      { bonuses: [{ skill: name, value: 5 }] },
    ];
    for (const actor of actors) {
      expect(skillBonus(tumble, actor)).toMatchObject({ total: 0, notes: [expect.stringMatching(/adds nothing/)] });
    }
  });
});
