import { expect, test } from "vitest";
import { check, describeActor } from "../index.ts";
import { RULESETS } from "../testing/every-task.ts";

const [srd30, srd35] = RULESETS;
const namesOf = (facts) => facts.map(({ name }) => name);

test("lists what builds the bonus apart from what the task itself reads", () => {
  const facts = describeActor(srd35.task("jump.leap"));
  expect(namesOf(facts.filter(({ inTotal }) => inTotal))).toEqual(
    expect.arrayContaining([
      "ranks.jump",
      "abilities.str",
      "race",
      "armor",
      "speed",
      "ranks.tumble",
      "feats.acrobatic",
    ]),
  );
  expect(namesOf(facts.filter(({ inTotal }) => !inTotal))).toEqual(expect.arrayContaining(["feats.run", "size"]));
});

test("asks for the classes that a task is limited to, and for a specialty's own ranks", () => {
  expect(namesOf(describeActor(srd30.task("search.magic-trap")))).toContain("classes");
  expect(namesOf(describeActor(srd35.task("craft.make"), "bowmaking"))).toContain("ranks.craft:bowmaking");
});

const FACTS = {
  size: "colossal",
  speed: 90,
  heightInches: 12,
  climbSpeed: 20,
  swimSpeed: 20,
  carriedPounds: 99,
  classes: { fighter: 1 },
  hitDice: 9,
  baseAttack: 6,
  grapple: 11,
  reflexSave: 7,
};

test.each(RULESETS)("in $id, every fact that changes an answer is asked for", (ruleset) => {
  const missing = ruleset.tasks.flatMap((task) => {
    const asked = namesOf(describeActor(task));
    const base = { ranks: { [task.skill.id]: 4 } };
    const answer = (actor) => JSON.stringify(check(task, {}, actor).resolve({ die: 15, opponentDie: 10 }));
    // Size and weight also act through the load, and so through speed, which is asked for itself.
    return Object.entries(FACTS)
      .filter(([name, value]) => !asked.includes(name) && answer({ ...base, [name]: value }) !== answer(base))
      .filter(([name]) => !(name === "carriedPounds" && asked.includes("speed")))
      .map(([name]) => `${task.id}: ${name}`);
  });
  expect(missing).toEqual([]);
});
