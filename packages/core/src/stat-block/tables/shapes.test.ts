import fc from "fast-check";
import { expect, test } from "vitest";
import { toId, toName } from "../../engine/names.ts";
import { srd35 } from "../../srd35/index.ts";
import { parseStatBlock } from "../index.ts";

const SEEDED = { seed: 14, numRuns: 1000 };

const skill = fc
  .record({
    id: fc.constantFrom(...srd35.rules.skillIds, "knowledge:the-planes", "craft:armor"),
    ranks: fc.constantFrom(0, 0, 1, 2, 2.5, 4, 9),
    ability: fc.integer({ min: -2, max: 4 }),
    misc: fc.constantFrom(0, 0, 0, 2, -1),
    armor: fc.constantFrom(0, 0, -2),
    max: fc.constantFrom(4, 9),
    key: fc.constantFrom("Dex", "WIS"),
    tick: fc.constantFrom("x", "", "✓"),
  })
  .map((row) => ({ ...row, total: Math.floor(row.ranks) + row.ability + row.misc + row.armor }));

const HEADINGS = {
  name: ["Skill", "SKILL NAME", "Skills"],
  total: ["Total", "Skill Modifier", "Tot", "Total Bonus"],
  ranks: ["Ranks", "Rank", "Rnk"],
  ability: ["Ability Mod", "Stat", "Abil."],
  misc: ["Misc", "Other", "Misc Mod"],
  armor: ["ACP", "Armor"],
  max: ["Max Ranks"],
  key: ["Key", "Key Ability"],
  tick: ["Class Skill", "CS"],
};
const PARTS = ["ranks", "ability", "misc", "armor"];

const lines = (join) => (rows) => rows.map(join).join("\n");
const GRIDS = {
  markdown: lines((cells) => `| ${cells.join(" | ")} |`),
  tabs: lines((cells) => cells.join("\t")),
  commas: lines((cells) => cells.join(",")),
  semicolons: lines((cells) => cells.join(";")),
  html: lines((cells) => `<tr>\n  <td>${cells.join("</td>\n  <td>")}</td>\n</tr>`),
  forum: lines((cells) => `[tr][td]${cells.join("[/td][td]")}[/td][/tr]`),
};
const LOOSE = {
  spaces: lines((cells) => cells.map((cell) => cell.padEnd(22)).join(" ")),
  barePipes: lines((cells) => cells.join(" | ")),
};

const shapeOf = (layouts, headings) =>
  fc.record({
    skills: fc.uniqueArray(skill, { selector: ({ id }) => id, minLength: 1, maxLength: 6 }),
    order: fc.shuffledSubarray(Object.keys(HEADINGS), { minLength: 9 }),
    extras: fc.subarray(["max", "key", "tick"]),
    headings: fc.record(
      Object.fromEntries(Object.entries(headings).map(([column, names]) => [column, fc.constantFrom(...names)])),
    ),
    empty: fc.constantFrom("", "-", "—", "0"),
    plus: fc.constantFrom("", "+"),
    minus: fc.constantFrom("-", "\u2212", "–"),
    title: fc.constantFrom("", "## Skills\n\n", "Skills:\n"),
    layout: fc.constantFrom(...Object.keys(layouts)),
  });

function layOut({ skills, order, extras, headings, empty, plus, minus, title, layout }, hasHeader = true) {
  const columns = order.filter((column) => ["name", "total", ...PARTS, ...extras].includes(column));
  const cellOf = (row, column) => {
    const value = column === "name" ? toName(row.id) : row[column];
    if (typeof value === "string") return value;
    if (value === 0 && column !== "total") return empty;
    if (value < 0) return minus + -value;
    return ["ranks", "max"].includes(column) ? `${value}` : plus + value;
  };
  const rows = skills.map((row) => columns.map((column) => cellOf(row, column)));
  if (hasHeader) rows.unshift(columns.map((column) => headings[column]));
  return title + { ...GRIDS, ...LOOSE }[layout](rows);
}

const tableOf = (skills, column) => Object.fromEntries(skills.map((row) => [row.id, row[column]]));

test("a grid with a header gives every total and all ranks, with no warning", () => {
  const property = fc.property(shapeOf(GRIDS, HEADINGS), (shape) => {
    const text = layOut(shape);
    const { actor, warnings } = parseStatBlock(text, srd35);
    const expected = { totals: tableOf(shape.skills, "total"), ranks: tableOf(shape.skills, "ranks") };
    expect({ actor, warnings }, text).toEqual({ actor: expected, warnings: [] });
  });
  fc.assert(property, SEEDED);
});

test("in any shape, with vague headings or none, each total is right or named in a warning", () => {
  const vague = { ...HEADINGS, total: [...HEADINGS.total, "Mod", "Bonus", "Wert"], misc: ["Misc", "Bonus"] };
  const property = fc.property(shapeOf({ ...GRIDS, ...LOOSE }, vague), fc.nat(3), (shape, header) => {
    const text = layOut(shape, header > 0);
    const { actor, warnings } = parseStatBlock(text, srd35);
    for (const { id, total } of shape.skills) {
      const [name] = toName(id).split(" (");
      if (!warnings.some((warning) => warning.includes(name))) expect(actor.totals?.[id], text).toBe(total);
    }
  });
  fc.assert(property, SEEDED);
});

test("among spaces, where empty cells are lost, ranks are right or named in a warning", () => {
  const property = fc.property(shapeOf({ spaces: LOOSE.spaces }, HEADINGS), (shape) => {
    const text = layOut({ ...shape, empty: "", extras: [] });
    const { actor, warnings } = parseStatBlock(text, srd35);
    for (const { id, ranks } of shape.skills) {
      const [name] = toName(id).split(" (");
      if (!warnings.some((warning) => warning.includes(name))) expect(actor.ranks?.[id] ?? 0, text).toBe(ranks);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

test.each([
  ["Skills:\n1  +1  Handle Animal\n  −2  Bluff  −2\n2.5  +3  Gather Information  +1", "Handle Animal", 1],
  ["Rank  Key  Ability Mod  Skill  Bonus  Wert  Armor\n9  WIS  –2  Jump  +2  +9  0", "Jump", 9],
  ["4 | 2 | — | Escape Artist | — | — | 2\n4 | 2 | — | Autohypnosis | -1 | 1 | 2.5", "Escape Artist", 2],
  ["  1  Dex  1  Intimidate\n  4  2.5  Dex  2  Climb", "Intimidate", 1],
  ["—\t—\tHeal\tDex\t—\t—\t0\n—\t—\tCraft\tWIS\t−2\t−2\t−4", "Heal", 0],
])("in %j, %s is %i or is named in a warning", (text, name, total) => {
  const { actor, warnings } = parseStatBlock(text, srd35);
  expect(warnings.some((warning) => warning.includes(name)) || actor.totals?.[toId(name)] === total).toBe(true);
});
