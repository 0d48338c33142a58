import { describe, expect, test } from "vitest";
import { flag } from "../engine/inputs.ts";
import { check, skillBonus } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { dcOf, outcomeAt } from "../testing/helpers.ts";
import { layerRules } from "./layer-rules.ts";
import { layerRuleset } from "./layer-ruleset.ts";
import { layerSkill } from "./layer-skill.ts";

const HEADER = { id: "test", name: "Test", source: "Test" };
const layered = (layer, base = srd35) => layerRuleset({ ...HEADER, skills: {}, ...layer }, base);
const patched = (id, patch) => layered({ skills: { [id.split(".")[0]]: { tasks: { [id]: patch } } } }).task(id);
const idsOf = (items) => items.map(({ id }) => id);
const total = (ruleset, skill, actor) => skillBonus(ruleset.skill(skill), actor).total;

describe("a patch to a task", () => {
  test("replaces a term whole, and cites the layer on that line alone", () => {
    const past = patched("tumble.past", { dc: { "earlier-foes": { label: "Crowd", value: 3 } } });
    expect(check(past, { earlierFoes: 4 }, { bonus: 0 }).dc.lines).toEqual([
      { label: "Base DC", value: 15, cite: "3.5 SRD, Tumble" },
      { label: "Crowd", value: 3, cite: "Test, Tumble" },
    ]);
    expect(dcOf(srd35.task("tumble.past"), { earlierFoes: 4 })).toBe(23);
  });

  test("puts a new term after the one changed before it, or else last", () => {
    const { dc } = patched("tumble.past", { dc: { last: { value: 1 }, base: null, first: { value: 9 } } });
    expect([dc[0].id, dc[1].id, dc.at(-1).id]).toEqual(["first", "earlier-foes", "last"]);
  });

  test("drops an input together with the terms that count it", () => {
    const past = patched("tumble.past", { inputs: { earlierFoes: null } });
    expect([...past.main, ...Object.keys(past.inputs)]).not.toContain("earlierFoes");
    expect(idsOf(past.dc)).not.toContain("earlier-foes");
  });

  test("moves a choice's default when its row goes", () => {
    expect(dcOf(patched("listen.hear", { rows: { sound: { talking: null } } }))).toBe(-10);
  });

  test("gives results by margin, and leaves the task's own outcome where none fits", () => {
    const results = [
      { success: true, by: 5, id: "wide", text: "Wide." },
      { success: false, by: 0, id: "short", text: "Short." },
      { success: false, by: 5, id: "far", text: "Far." },
    ];
    const past = patched("tumble.past", { results });
    const ids = [10, 11, 14, 15, 19, 20].map((roll) => outcomeAt(past, {}, roll).id);
    expect(ids).toEqual(["far", "short", "short", "success", "success", "wide"]);
    expect(outcomeAt(past, {}, 10).provokes).toBe(true);
  });

  test("counts a contest lost on the tie-break as a failure", () => {
    const results = [true, false].map((success) => ({ success, by: 0, id: String(success), text: "Done." }));
    const attempt = check(patched("move-silently.sneak", { results }), { opponentBonus: 5 }, { bonus: 4 });
    expect(attempt.resolve({ die: 11, opponentDie: 10 }).outcome.id).toBe("false");
  });

  test("gives no result by margin while there is nothing to beat", () => {
    const leap = patched("jump.leap", { results: [{ success: true, by: 0, id: "over", text: "Over." }] });
    expect(outcomeAt(leap, {}, 20)).toEqual(outcomeAt(srd35.task("jump.leap"), {}, 20));
    expect(outcomeAt(leap, { distanceFeet: 10 }, 20).id).toBe("over");
  });
});

describe("merged skills", () => {
  const merged = layered({ merge: { athletics: ["climb", "jump", "swim"], awareness: ["listen", "spot"] } });

  test("keep their tasks' ids, and share one plain check", () => {
    expect(merged.task("jump.leap").skill.name).toBe("Athletics");
    expect(merged.task("swim.check")).toBe(merged.task("athletics.check"));
    expect(new Set(idsOf(merged.tasks)).size).toBe(merged.tasks.length);
  });

  test("take the first skill's armor penalty, not Swim's double one", () => {
    expect(total(merged, "athletics", { armor: "chain-shirt" })).toBe(-2);
  });

  test("count a source that helped both once, at its best", () => {
    expect(total(merged, "awareness", { race: "elf", feats: ["alertness"] })).toBe(4);
  });

  test("lose a synergy between themselves, and keep one from outside", () => {
    const one = layered({ merge: { tumble: ["jump"] } });
    expect(total(one, "tumble", { ranks: { jump: 5 } })).toBe(5);
    expect(total(merged, "tumble", { ranks: { climb: 5 } })).toBe(2);
  });

  test("keep a bonus to one specialty beside the same race's bonus to a whole skill", () => {
    const one = layered({ merge: { craft: ["listen"] } });
    expect(idsOf(one.skill("craft").modifiers)).toEqual(expect.arrayContaining(["race-gnome", "race-gnome-alchemy"]));
  });

  test("are named anew in labels", () => {
    expect(merged.task("move-silently.sneak").inputs.opponentBonus.label).toBe("Listener's Awareness bonus");
  });

  test("do not pass one old skill's tools to a new task", () => {
    const { summary, time, retry, outcome } = srd35.task("climb.check");
    const skills = { athletics: { newTasks: { sprint: { name: "Sprint", summary, dc: [10], time, retry, outcome } } } };
    const sprint = layered({ merge: { athletics: ["climb", "jump"] }, skills }).task("athletics.sprint");
    expect(Object.keys(sprint.inputs).join()).not.toMatch(/kit/i);
  });

  test("come out the same when one is layered alone", () => {
    const header = { ...HEADER, merge: { awareness: ["listen", "spot"] } };
    const alone = layerSkill(header, layerRules(header, srd35.rules), [srd35.skill("listen"), srd35.skill("spot")]);
    expect(JSON.stringify(alone.tasks.map(({ id, inputs }) => [id, inputs]))).toBe(
      JSON.stringify(
        layered(header)
          .skill("awareness")
          .tasks.map(({ id, inputs }) => [id, inputs]),
      ),
    );
  });
});

describe("a layer over a layer", () => {
  test("removes a merged skill with the synergies that it gave under its old name", () => {
    const without = layered({ removeSkills: ["athletics"] }, layered({ merge: { athletics: ["climb", "jump"] } }));
    expect(idsOf(without.skill("tumble").modifiers)).not.toContain("synergy-jump");
    expect(() => without.skill("jump")).toThrow("skill cannot be");
  });

  test("gives a new task what the earlier layer gave to every task", () => {
    const everyTask = { inputs: { icy: flag("Icy") }, dc: { icy: { input: "icy", value: 10 } } };
    const { time, retry, outcome } = srd35.task("tumble.check");
    const newTasks = { flip: { name: "Flip", dc: [12], time, retry, outcome } };
    const both = layered({ skills: { tumble: { newTasks } } }, layered({ skills: { tumble: { everyTask } } }));
    expect(dcOf(both.task("tumble.flip"), { icy: true })).toBe(22);
  });
});

test("a patch finds its skill under another edition's name, and ignores a target that is absent", () => {
  const skills = { survival: { ability: "int" }, autohypnosis: { ability: "str" }, jump: { tasks: { "jump.no": {} } } };
  const over30 = layered({ skills }, srd30);
  expect(over30.skill("wilderness-lore").ability).toBe("int");
  expect(idsOf(over30.tasks)).toEqual(idsOf(srd30.tasks));
});

describe("what a task declares", () => {
  test("a merged check keeps a limit only where every old skill has it", () => {
    const withoutTools = (other) => {
      const merged = layered({ merge: { thievery: ["open-lock", other] } }).task("thievery.check");
      return check(merged, { tools: "none" }, { bonus: 5 }).blocked !== undefined;
    };
    expect(["disable-device", "use-rope"].map(withoutTools)).toEqual([true, false]);
  });

  test("a renamed skill's check keeps all its limits", () => {
    const renamed = layered({ merge: { gadgetry: ["use-magic-device"] } }).task("gadgetry.check");
    expect(check(renamed, {}, { bonus: 5 }).take(10).blocked).toBeDefined();
  });

  test("a merged skill has one plain check and one aid, which must still be rolled", () => {
    const { tasks } = layered({ merge: { athletics: ["climb", "swim"] } }).skill("athletics");
    const general = tasks.filter((task) => task.general);
    expect(idsOf(general)).toEqual(["athletics.check", "athletics.aid"]);
    expect(check(general[1], {}, { bonus: 5 }).take(10).blocked).toBeDefined();
  });

  test("outcomes and tiers take a renamed skill's new name", () => {
    const patch = {
      outcomes: { success: "Needs no Balance check" },
      tiers: [{ label: "No Balance check", margin: 5 }],
    };
    const base = layered({ skills: { tumble: { tasks: { "tumble.past": patch } } } });
    const { outcomes, tiers } = layered({ merge: { poise: ["balance"] } }, base).task("tumble.past");
    expect(outcomes).toEqual({ success: "Needs no Poise check" });
    expect(tiers).toEqual([{ label: "No Poise check", margin: 5 }]);
  });
});
