import { describe, expect, test } from "vitest";
import { InputError } from "../index.ts";
import { srd35 } from "../srd35/index.ts";
import { parseStatBlock } from "./index.ts";

const read = (text, answers) => parseStatBlock(text, srd35, { answers });

describe("a table whose total is in doubt", () => {
  const TABLE = "Skill|Ranks|Mod\nHide|4|+7\nSpot|2.5|+3";

  test("asks, and takes only the ranks", () => {
    expect(read(TABLE)).toMatchObject({
      warnings: ["It is not clear which column is the total, so none was read for Hide, Spot."],
    });
    expect(read(TABLE).actor).toEqual({ ranks: { hide: 4, spot: 2.5 } });
    expect(read(TABLE).questions).toEqual([
      {
        id: "total",
        prompt: "Which column is the total?",
        headings: ["Skill", "Ranks", "Mod"],
        rows: [
          ["Hide", "4", "+7"],
          ["Spot", "2.5", "+3"],
        ],
        choices: [
          { answer: 1, label: "Ranks" },
          { answer: 2, label: "Mod" },
          { answer: "sum", label: "Add them up" },
          { answer: "none", label: "None of them" },
        ],
        warning: read(TABLE).warnings[0],
      },
    ]);
  });

  test.each([
    [TABLE, 2, { hide: 7, spot: 3 }],
    [TABLE, "none", undefined],
    [TABLE, "sum", { hide: 11, spot: 5 }],
    ["Hide\t4\t3\t9\nSpot\t2\t1\t5", 3, { hide: 9, spot: 5 }],
    ["Hide 4 3 9\nSpot 2 5", 3, { hide: 9, spot: 5 }],
    ["Skill|Total|Total in armor\nHide|7|5", 2, { hide: 5 }],
    ["Skill|Ranks|Ability|ACP\nHide|4|3|2\nSwim|0|1|-4", "sum", { hide: 5, swim: -3 }],
    ['{"skills": [{"name": "Hide", "ranks": 4, "mod": 3}]}', "sum", { hide: 7 }],
  ])("%j is settled by %j", (text, total, totals) => {
    expect(read(text).actor.totals).toBeUndefined();
    const { actor, warnings, questions } = read(text, { total });
    expect([actor.totals, warnings, questions[0].answer]).toEqual([totals, [], total]);
  });

  test("a short row is in doubt where a middle column is the answer", () => {
    const { warnings } = read("Hide 4 9 3 1\nSpot 2 7 1", { total: 2 });
    expect(warnings).toEqual([expect.stringContaining("Spot 2 7 1")]);
  });

  test("ranks, a key ability and a higher figure are taken as a sum until the answer says otherwise", () => {
    const text = "Skills\n- Spellcraft 4 int 8\n- Listen 1 wis 2";
    expect(read(text)).toMatchObject({
      questions: [{ answer: 2 }],
      warnings: [expect.stringContaining("the last was taken")],
    });
    expect(read(text).actor.totals).toEqual({ spellcraft: 8, listen: 2 });
    expect(read(text, { total: 1 }).actor.totals).toEqual({ spellcraft: 4, listen: 1 });
  });

  test("each table has its own question", () => {
    const { actor } = read(`${TABLE}\n\nSkill|Bonus|Ranks\nSwim|5|1`, { total: 2, "total-2": 1 });
    expect(actor.totals).toEqual({ hide: 7, spot: 3, swim: 5 });
  });

  test.each([0, 3, "2", "last"])("%j is no answer, so the question stays open", (total) => {
    expect(read(TABLE, { total })).toEqual(read(TABLE));
  });

  test("an unknown option is the author's mistake", () => {
    expect(() => parseStatBlock(TABLE, srd35, { answer: 2 })).toThrow(InputError);
  });
});

describe("a web page's table", () => {
  const ROWS = [
    ["", "Bog Imp", "Bog Imp Chief, 3rd-Level Rogue"],
    ["", "Tiny Fey", "Small Fey"],
    ["Hit Dice:", "1d6 (3 hp)", "1d6 plus 3d6 (14 hp)"],
    ["Base Attack/Grapple:", "+0/–10", "+2/–2"],
    ["Skills:", "Hide +12, Spot +2", "Hide +14, Swim +1"],
  ];
  const page = (rows) => `Imp, Bog\n${rows.map((cells) => cells.join("\t")).join("\n")}`;
  const FIRST = {
    name: "Bog Imp",
    size: "tiny",
    hitDice: 1,
    baseAttack: 0,
    grapple: -10,
    totals: { hide: 12, spot: 2 },
  };

  test("of one creature takes its name from the heading", () => {
    const { actor, warnings, questions } = read(page(ROWS.slice(1).map((cells) => cells.slice(0, 2))));
    expect([actor, warnings, questions]).toEqual([{ ...FIRST, name: "Imp, Bog" }, [], []]);
  });

  test.each([page(ROWS), page(ROWS).replace(/^\t/gm, "")])("of several asks which (%#)", (text) => {
    expect(read(text).actor).toEqual(FIRST);
    expect(read(text).questions).toMatchObject([
      { id: "creature", answer: 1, choices: [{ answer: 1, label: "Bog Imp" }, { answer: 2 }] },
    ]);
    expect(read(text, { creature: 2 })).toMatchObject({
      actor: {
        name: "Bog Imp Chief",
        classes: { rogue: 3 },
        size: "small",
        hitDice: 4,
        grapple: -2,
        totals: { hide: 14 },
      },
      warnings: [],
    });
  });

  test("of a party asks which", () => {
    const { actor } = read("\tAnn\tBo\nRace\tElf\tDwarf\nHide\t+7\t+1", { creature: 2 });
    expect(actor).toEqual({ name: "Bo", race: "dwarf", totals: { hide: 1 } });
  });
});

test("headings that mean nothing to the reader are shown in the question, and a lone one is never trusted", () => {
  const [{ choices }] = parseStatBlock("Skill\tBought\tUse this\nBluff\t7\t9\nListen\t4\t5", srd35).questions;
  expect(choices.slice(0, 2).map(({ label }) => label)).toEqual(["Bought", "Use this"]);
  expect(parseStatBlock("Skill\tBought\nBluff\t7\nListen\t4", srd35).warnings).not.toEqual([]);
});
