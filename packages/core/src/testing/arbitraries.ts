import fc from "fast-check";
import { SIZES } from "../engine/actor.ts";

const between = (min, max) => fc.integer({ min, max });
const oneOf = (values) => fc.constantFrom(...values);
const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, arbitrary);

function valueFor(input) {
  if (input.kind === "flag") return fc.boolean();
  if (input.kind === "choice") return oneOf(input.rows.map(({ id }) => id));
  // Most of a range is hopeless for any roll, so most draws stay near the default.
  const usual = input.default ?? input.min;
  const near = between(-5, 15).map((offset) => Math.min(input.max, Math.max(input.min, usual + offset)));
  return fc.oneof({ arbitrary: near, weight: 6 }, between(Math.ceil(input.min), Math.floor(input.max)));
}

export const inputsFor = (task) =>
  fc.record(Object.fromEntries(Object.entries(task.inputs).map(([name, input]) => [name, sometimes(valueFor(input))])));

function actorFor({ id: skillId }, rules) {
  const score = between(3, 20);
  const extra = fc.record({
    skill: oneOf(["all", skillId]),
    value: between(-2, 4),
    type: oneOf(["competence", "racial", "circumstance", undefined]),
  });
  return fc.record({
    npc: fc.boolean(),
    bonus: sometimes(between(-2, 20)),
    ranks: fc.record({ [skillId]: between(0, 30).map((halves) => halves / 2), tumble: between(1, 8) }),
    abilities: fc.record({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
    race: sometimes(oneOf(Object.keys(rules.races))),
    size: sometimes(oneOf(SIZES)),
    heightInches: sometimes(between(30, 90)),
    classes: sometimes(oneOf(rules.classes).map((id) => ({ [id]: 6 }))),
    feats: sometimes(fc.subarray([...rules.feats, `skill-focus:${skillId}`])),
    armor: sometimes(oneOf(Object.keys(rules.armor))),
    shield: sometimes(oneOf(Object.keys(rules.shields))),
    carriedPounds: sometimes(between(0, 120)),
    bonuses: fc.array(extra, { maxLength: 3 }),
  });
}

/** A task's id, inputs and an actor. Opposed tasks are few and have the most to go wrong, so they are a third. */
export function attemptsIn({ tasks, rules }) {
  const anyTask = fc.oneof({ arbitrary: oneOf(tasks), weight: 2 }, oneOf(tasks.filter((task) => task.opposed)));
  return anyTask.chain((task) => {
    const drawn = fc.record({ id: fc.constant(task.id), inputs: inputsFor(task), actor: actorFor(task.skill, rules) });
    // Random modifiers are seldom equal, and only equal ones tie.
    const even = between(0, 10).map((bonus) => ({ id: task.id, inputs: { opponentBonus: bonus }, actor: { bonus } }));
    return task.opposed ? fc.oneof({ arbitrary: drawn, weight: 3 }, even) : drawn;
  });
}
