// A stored file may have added something under a name that the book has since taken.
import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { house } from "../testing/house-rules.ts";

const changed = (id, entry) => house({ tasks: { [id]: entry } }).task(id);

describe("an input whose name was free when the format began", () => {
  const ownFlag = (name) => ({
    inputs: { [name]: { kind: "flag", label: "Ours" } },
    bonus: { ours: { input: name, value: -3 }, alsoOurs: { label: "Also ours", value: -1, when: { [name]: true } } },
  });

  test.each([
    ["jump.leap", "Short run-up", "houseShortRunUp"],
    ["perform.earn", "prosperousCity", "houseProsperousCity"],
    ["diplomacy.influence", "goal", "houseGoal"],
    ["hide.hide", "near shadow", "houseNearShadow"],
    ["spot.notice", "landscape", "houseLandscape"],
  ])("stays on %s as the file's own %j, under %s", (id, name, newName) => {
    const task = changed(id, ownFlag(name));
    expect(task.inputs[newName].label).toBe("Ours");
    expect([false, true].map((isOn) => bonusOf(task, { [newName]: isOn }, { bonus: 5 }))).toEqual([5, 5 - 3 - 1]);
  });

  test("leaves the book's to do what it did", () => {
    const leap = changed("jump.leap", ownFlag("shortRunUp"));
    expect(dcOf(leap, { distanceFeet: 10, houseShortRunUp: true })).toBe(10);
    expect(dcOf(leap, { distanceFeet: 10, shortRunUp: true })).toBe(20);
  });

  test("keeps its name on a task that has no other by it", () => {
    expect(bonusOf(changed("tumble.past", ownFlag("goal")), { goal: true }, { bonus: 5 })).toBe(1);
  });
});

describe("new tasks", () => {
  test.each([
    ["srd35", "knowledge.bardic"],
    ["srd35", "spot.encounter"],
    ["known-lands", "perception.encounter"],
    ["known-lands", "ride.leap-distance"],
    ["srd30", "use-magic-device.caster-level-check"],
  ])("over %s, keep the name %s, which was free when the format began", (base, id) => {
    const rules = house({ extends: base, newTasks: { [id]: { dc: 17 } } });
    expect(check(rules.task(id)).dc.total).toBe(17);
    expect(rules.task(id).skill.tasks.filter((task) => task.id.endsWith(id.split(".")[1]))).toHaveLength(1);
  });
});
