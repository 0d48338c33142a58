// What must hold of the advice for any check, by the public functions alone.
import fc from "fast-check";
import { expect } from "vitest";
import { bonusNeeded, check, describeOpponent, illegalRanks, improvements, skillBonus } from "../index.ts";
import { inputsFor } from "./arbitraries.ts";
import { house } from "./house-rules.ts";

export const HOUSE = house({
  natural1: "fails",
  natural20: 5,
  merge: { Athletics: ["climb", "jump", "swim"] },
  newFeats: { Daring: { athletics: 3, tumble: 1 } },
  synergies: { athletics: { ride: 2 } },
  newClasses: { Scout: { skillPoints: 6, classSkills: ["athletics", "hide"] } },
});

const between = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const someOf = (values) => fc.subarray(values, { maxLength: 2 });

/** Few enough ranks that most of these characters are legal. */
function actorFor({ id }, { rules }) {
  const skillId = rules.skillIds.includes(id) ? id : "tumble";
  const score = between(6, 18);
  return fc.record({
    npc: fc.boolean(),
    race: sometimes(fc.constantFrom(...Object.keys(rules.races))),
    classes: sometimes(fc.dictionary(fc.constantFrom(...rules.classes), between(1, 7), { minKeys: 1, maxKeys: 2 })),
    abilities: fc.record({ str: score, dex: score, int: score }),
    ranks: sometimes(fc.record({ [skillId]: between(0, 4), jump: between(0, 4), bluff: between(0, 4) })),
    totals: sometimes(fc.record({ [skillId]: between(0, 12) })),
    feats: sometimes(someOf([...rules.feats, `skill-focus:${skillId}`])),
    armor: sometimes(fc.constantFrom("leather", "breastplate")),
    speed: sometimes(fc.constantFrom(20, 30)),
    magicItems: someOf(["gloves-of-dexterity:2", "cloak-of-elvenkind", "stone-of-good-luck"]),
    affectedBy: someOf(["heroism", "shaken", "enlarge-person"]),
  });
}

/** Seeded checks of one task. The first is the task's own example, which is a real question. */
export function checksOf(task, ruleset, numRuns) {
  const guard = { actor: { classes: { fighter: 3 }, totals: { spot: 4, listen: 4 }, reflexSave: 2 }, ruleset };
  const opponent = describeOpponent(task) ? sometimes(fc.constant(guard)) : fc.constant(undefined);
  const inputs = fc.oneof(inputsFor(task), fc.constant(task.example ?? {}));
  const drawn = fc.record({ inputs, actor: actorFor(task.skill, ruleset), opponent });
  const seed = 25 + ruleset.tasks.indexOf(task);
  return [{ inputs: task.example ?? {}, actor: { bonus: 5 } }, ...fc.sample(drawn, { seed, numRuns })];
}

const changedKeys = (before, after) =>
  Object.keys({ ...before, ...after }).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));

/** What one change may touch, besides the printed total and the speed that follow it. */
const FIELDS_OF_A_CHANGE = /^(|affectedBy|feats|armor|shield|classes|classes,ranks|ranks)$/;

/** Gives how many there were. */
export function expectSoundImprovements(task, ruleset, { inputs, actor, opponent }) {
  const given = JSON.stringify([inputs, actor]);
  const before = check(task, inputs, actor, opponent);
  const wasLegal = illegalRanks(ruleset, actor).length === 0;
  const found = improvements(task, inputs, actor, opponent);
  for (const each of found) {
    const where = `${task.id} ${given}: ${each.label}`;
    const after = check(task, each.inputs, each.actor, opponent);
    expect([after.blocked, after.odds().success], where).toEqual([undefined, each.chance]);
    if (!before.blocked) expect(each.chance, where).toBeGreaterThan(before.odds().success);

    const names = changedKeys(inputs, each.inputs);
    const fields = changedKeys(actor, each.actor);
    expect(names.length + Number(fields.length > 0), where).toBe(1);
    for (const name of names) expect(name === "helpers" || task.inputs[name].upToCharacter, where).toBeTruthy();
    const ofSheet = fields.filter((field) => !["bonus", "totals", "speed"].includes(field));
    expect(ofSheet.sort().join(), where).toMatch(FIELDS_OF_A_CHANGE);
    if (each.group !== "level") continue;
    if (wasLegal) expect(illegalRanks(ruleset, each.actor), where).toEqual([]);
    expect(new Set(each.actor.feats).size, where).toBe(each.actor.feats?.length ?? 0);
  }
  expect(JSON.stringify([inputs, actor])).toBe(given);
  return found.length;
}

const AIMS = [{ chance: 0.5 }, { chance: 1 }, { take: 10 }, { take: 20 }];

function meets(attempt, { chance, take }) {
  if (!take) return !attempt.blocked && attempt.odds().success >= chance;
  const taken = attempt.roller === "actor" && attempt.take(take, { opponentDie: 20 });
  return taken.success === true && taken.outcome.id !== "tie";
}

/** The actor's own total, whoever rolls. */
const totalOf = ({ roller, bonus, dc }) => (roller === "actor" ? bonus.total : dc.total - 10);

/** Tries each bonus within `spread` of the answer, or of 0 where there is none. */
export function expectLeastBonus(task, { inputs, actor, opponent }, spread) {
  const isTrained = skillBonus(task.skill, actor).lines[0].value > 0 || actor.bonus || actor.totals;
  const trained = isTrained ? actor : { ...actor, bonus: 0 };
  const withModifier = (checkModifier) => check(task, { ...inputs, checkModifier }, trained, opponent);
  const unmodified = totalOf(withModifier(0));
  for (const aim of AIMS) {
    const needed = bonusNeeded(task, inputs, actor, aim, opponent);
    const middle = Number.isFinite(needed) ? needed - unmodified : 0;
    for (let more = Math.max(-100, middle - spread); more <= Math.min(200, middle + spread); more++) {
      const attempt = withModifier(more);
      const where = `${task.id} ${JSON.stringify([inputs, actor, aim])} at ${totalOf(attempt)}, of ${needed}`;
      expect(meets(attempt, aim), where).toBe(totalOf(attempt) >= needed);
    }
  }
}
