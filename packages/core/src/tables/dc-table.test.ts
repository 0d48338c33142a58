import { describe, expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { dcTable, farthestOnTen, hasDcTable, makesRow, rowChance, tabledTasks } from "./index.ts";

const tableOf = (skill, actor = { bonus: 0 }, inputs = {}) =>
  dcTable(
    tabledTasks(skill).map((task) => ({ task, inputs })),
    actor,
  );
const rowsOf = (task, actor = { bonus: 0 }, inputs = {}) => dcTable([{ task, inputs }], actor)[0].rows;
const dcsOf = (rows) => rows.map(({ dc }) => dc);

test("a table leaves out the general tasks, and those with only an opponent", () => {
  expect(tabledTasks(srd35.skill("bluff")).map(({ id }) => id)).toEqual(["bluff.send-message"]);
  expect(tabledTasks(srd30.skill("jump")).map(({ id }) => id)).toEqual(["jump.leap", "jump.down"]);
});

test.each([
  ["open-lock", true],
  ["perform", true],
  ["tumble", true],
  ["hide", false],
  ["gather-information", false],
  ["speak-language", false],
])("%s has several DCs: %s", (id, expected) => {
  expect(hasDcTable(srd35.skill(id))).toBe(expected);
});

describe("rows", () => {
  test("run through the choice that sets the DC", () => {
    const [section] = tableOf(srd35.skill("open-lock"));
    expect(section.varied).toBe("lock");
    expect(dcsOf(section.rows)).toEqual([20, 25, 30, 40]);
  });

  test("run through the bands of a measure, which follow the actor's size in Known Lands", () => {
    expect(rowsOf(srd35.task("balance.narrow")).map(({ label, dc, isCertain }) => [label, dc, isCertain])).toEqual([
      ["Under 2 in", 20, false],
      ["2 to 7 in", 15, false],
      ["7 to 12 in", 10, false],
      ["Over 12 in", undefined, true],
    ]);
    expect(rowsOf(knownLands.task("balance.narrow"), { bonus: 0, size: "large" })[0].label).toBe("Under 4 in");
  });

  test("give the total that a 3.0 jump needs, though it has no DC", () => {
    const [running, standing] = rowsOf(srd30.task("jump.leap"), { bonus: 0 }, { distanceFeet: 5 });
    expect(running).toMatchObject({ dc: undefined, isCertain: true });
    // 3 ft, and 1 ft more for each 2 points above 10.
    expect(standing).toMatchObject({ dc: 14, isCertain: false });
  });

  test("are not repeated for a later task", () => {
    expect(tableOf(srd35.skill("climb")).map(({ task }) => task.id)).toEqual(["climb.climb"]);
  });

  test.each([srd30, srd35])("give a smooth wall no DC in $id, whatever the bonus", (ruleset) => {
    const rows = rowsOf(ruleset.task("climb.climb"), { bonus: 30 });
    const smooth = rows.find(({ inputs }) => inputs.surface === "smooth");
    expect(smooth).toMatchObject({ dc: undefined, isCertain: false });
    expect(rowChance(smooth)).toBe(0);
    expect(rows.find(({ inputs }) => inputs.surface === "slope").dc).toBe(0);
  });

  test("keep a DC that only this actor cannot try", () => {
    const rows = rowsOf(srd35.task("open-lock.open"), { ranks: {} });
    expect(rows.every(({ attempt }) => attempt.blocked)).toBe(true);
    expect(dcsOf(rows)).toEqual([20, 25, 30, 40]);
  });

  test("say when they are not rolled with the skill", () => {
    const [writing, conclusion] = tableOf(srd35.skill("decipher-script"), { bonus: 5 });
    expect(writing.rows[0].rolledWith).toBeUndefined();
    const [row] = conclusion.rows;
    expect(row.rolledWith).toBe("Wisdom check");
    expect([makesRow(row, 4), makesRow(row, 5)]).toEqual([false, true]);
  });
});

describe("tiers", () => {
  test("each have a DC, which rises with the task's", () => {
    const earn = srd35.task("perform.earn");
    expect(dcsOf(rowsOf(earn))).toEqual([10, 15, 20, 25, 30]);
    expect(dcsOf(rowsOf(earn, { bonus: 0 }, { earlierFailures: 1 }))).toEqual([12, 17, 22, 27, 32]);
  });

  test("are made only from their own DC up", () => {
    const great = rowsOf(srd35.task("perform.earn"), { bonus: 5 })[2];
    expect([makesRow(great, 14), makesRow(great, 15)]).toEqual([false, true]);
    expect(rowChance(great)).toBe(6 / 20);
  });

  test("follow each starting attitude", () => {
    const rows = rowsOf(srd35.task("diplomacy.influence"));
    expect(dcsOf(rows)).toEqual([20, 25, 35, 50, 15, 25, 40, 15, 30, 20, 1]);
    expect(rows[1].label).toBe("Hostile. Makes the other indifferent");
  });

  test("stop at DC 10 for untrained sleight of hand", () => {
    expect(dcsOf(rowsOf(srd35.task("sleight-of-hand.entertain"), { ranks: {} }))).toEqual([10]);
  });

  test("are left out for a side use of a skill", () => {
    const entertain = tableOf(srd35.skill("tumble")).find(({ task }) => task.id === "tumble.entertain");
    expect(dcsOf(entertain.rows)).toEqual([10]);
  });
});

test("the farthest that taking 10 reaches", () => {
  const rows = rowsOf(srd35.task("listen.hear"), { bonus: 3 });
  const sound = (id) => rows.find(({ inputs }) => inputs.sound === id);
  // 13 against DC 0, at +1 for each full 10 ft.
  expect(farthestOnTen(sound("talking"), "distanceFeet")).toBe(139);
  expect(farthestOnTen(sound("cat"), "distanceFeet")).toBeUndefined();
  expect(farthestOnTen(sound("talking"), "sound")).toBeUndefined();
});
