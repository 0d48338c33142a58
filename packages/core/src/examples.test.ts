import { describe, expect, test } from "vitest";
import { check } from "./index.ts";
import { layerRuleset } from "./layers/layer-ruleset.ts";
import { srd35 } from "./srd35/index.ts";
import { RULESETS } from "./testing/every-task.ts";
import { house } from "./testing/house-rules.ts";

const BONUSES = { "open-lock": 9, swim: 2, "use-magic-device": 10 };

const NOTHING_TO_BEAT = ["craft.earn", "profession.earn", "perform.countersong", "perform.fascinate"];

/** At these bonuses, the rule itself settles the answer. */
const SETTLED = [
  // DC 26 or more.
  "escape-artist.squeeze",
  "spellcraft.understand-strange",
  "psicraft.understand-strange",
  "use-psionic-device.address-stone",
  "use-psionic-device.emulate-alignment",
  // Aid is DC 10, where it is allowed at all.
  "open-lock.aid",
  "use-magic-device.aid",
  "use-psionic-device.aid",
];

function isRealQuestion(task) {
  const attempt = check(task, task.example, { bonus: BONUSES[task.skill.id] ?? 5 });
  const { success } = attempt.odds();
  return !attempt.blocked && !attempt.automatic && success > 0 && success < 1;
}

describe.each(RULESETS)("$id", ({ tasks }) => {
  test("opens each task on a real question", () => {
    const dull = tasks.filter((task) => !isRealQuestion(task)).map(({ id }) => id);
    expect(dull.filter((id) => !NOTHING_TO_BEAT.includes(id) && !SETTLED.includes(id))).toEqual([]);
  });

  test("gives an example only inputs that a form shows first", () => {
    for (const { id, example = {}, main } of tasks)
      expect(main, id).toEqual(expect.arrayContaining(Object.keys(example)));
  });

  test("asks for a price, and has one in the example", () => {
    const priced = tasks.filter(({ inputs }) => inputs.priceGp);
    expect(priced.length).toBeGreaterThan(0);
    for (const { id, inputs, example } of priced) {
      expect(inputs.priceGp.mustAsk, id).toBe(true);
      expect(example.priceGp, id).toBeGreaterThan(0);
    }
  });
});

test("an example loses a row that a house rule removes", () => {
  const ruleset = house({ tasks: { "listen.hear": { rows: { sound: { unarmored: null } } } } });
  expect(ruleset.task("listen.hear").example).toEqual({ distanceFeet: 30 });
});

test("an example loses an input that a layer removes", () => {
  const skills = { listen: { tasks: { "listen.hear": { inputs: { distanceFeet: null } } } } };
  const ruleset = layerRuleset({ id: "near", name: "Near", source: "Near", skills }, srd35);
  expect(ruleset.task("listen.hear").example).toEqual({ sound: "unarmored" });
});
