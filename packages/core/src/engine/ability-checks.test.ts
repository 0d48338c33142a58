import { expect, test } from "vitest";
import { check, findTasks } from "../index.ts";
import { aidFrom } from "../scenes/aid.ts";
import { skill as loadedAlone } from "../srd35/ability.ts";
import { srd35 } from "../srd35/index.ts";
import { RULESETS } from "../testing/every-task.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { house } from "../testing/house-rules.ts";

const breaking = srd35.task("ability.break");

test.each([...RULESETS, house({})])("$id has ability checks, outside its list of skills", (ruleset) => {
  const { tasks } = ruleset.skill("ability");
  expect(ruleset.tasks.slice(-tasks.length)).toEqual(tasks);
  expect(ruleset.skills.map(({ id }) => id)).not.toContain("ability");
  expect(findTasks(ruleset, "strength check")[0]).toBe(tasks[0]);
  expect(findTasks(ruleset, "break down a door")[0]).toBe(tasks[1]);
});

test("they load alone", () => {
  const idsOf = ({ tasks }) => tasks.map(({ id }) => id);
  expect(idsOf(loadedAlone)).toEqual(idsOf(srd35.skill("ability")));
});

test.each([
  [{ object: "simple-door" }, 13],
  [{ object: "good-door" }, 18],
  [{ object: "strong-door" }, 23],
  [{ object: "rope-bonds" }, 23],
  [{ object: "iron-bars" }, 24],
  [{ object: "barred-door" }, 25],
  [{ object: "chain-bonds" }, 26],
  [{ object: "locked-simple-door" }, 15],
  [{ object: "stuck-good-door" }, 16],
  [{ object: "locked-strong-door" }, 25],
  [{ object: "stone-door" }, 28],
  [{ object: "iron-barred-door" }, 30],
  [{ object: "grate" }, 27],
  [{ object: "paper-wall" }, 1],
  [{ object: "wooden-wall" }, 20],
  [{ object: "iron-wall" }, 30],
  [{ object: "reinforced-wall" }, 45],
  [{ object: "unworked-stone" }, 65],
  [{ object: "masonry-wall", treated: true }, 55],
  [{ object: "iron-door", treated: true }, 28],
  [{ object: "iron-door", damaged: true }, 26],
  [{ object: "good-door", seal: "hold-portal" }, 23],
  [{ object: "good-door", seal: "arcane-lock" }, 28],
])("breaking %j is DC %i", (inputs, dc) => {
  expect(dcOf(breaking, inputs)).toBe(dc);
});

test("size and a ram count only against a door", () => {
  const ogre = { size: "large", abilities: { str: 21 } };
  expect(bonusOf(breaking, { object: "iron-door", portableRam: true }, ogre)).toBe(11);
  expect(bonusOf(breaking, { object: "iron-bars", portableRam: true, crowbar: true }, ogre)).toBe(7);
  expect(bonusOf(breaking, {}, { race: "gnome" })).toBe(-4);
});

test("a helper aids with the same ability, against DC 10", () => {
  const { attempt } = aidFrom(check(breaking, {}, { abilities: { str: 16 } }));
  expect([attempt.dc.total, attempt.bonus.total]).toEqual([10, 3]);
});
