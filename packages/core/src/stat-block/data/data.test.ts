import { expect, test } from "vitest";
import { srd35 } from "../../srd35/index.ts";
import { parseStatBlock } from "../index.ts";

function read(text) {
  const { actor, warnings } = parseStatBlock(text, srd35);
  return { actor, warnings };
}

const SCORES = { str: 16, dex: 12, con: 14, int: 10, wis: 9, cha: 8 };
const ENA = {
  name: "Ena Holt",
  race: "half-orc",
  classes: { fighter: 3, rogue: 2 },
  size: "medium",
  speed: 20,
  armor: "breastplate",
  baseAttack: 4,
  grapple: 7,
  reflexSave: 5,
  abilities: SCORES,
  totals: { climb: 4, "knowledge:nobility-and-royalty": 2 },
  ranks: { climb: 5, "knowledge:nobility-and-royalty": 2.5 },
  feats: ["dodge", "run"],
};

const SITE = {
  ...{ Name: "Ena Holt", Player: "Jo", Race: "Half-Orc", Class: "Fighter/Rogue", Level: "3/2", Size: "M", Speed: "20" },
  ...{ Str: "16", StrMod: "+3", StrTemp: "20", Dex: "12", Con: "14", Int: "10", Wis: "9", Cha: "8" },
  ...{ Reflex: "+5", ReflexBase: "4", MABBase: "+4", MBAB: "+7", GBAB: "+7", Weapon1Size: "L" },
  ...{ Armor1Name: "Breastplate", Armor1Worn: "on", Armor1Speed: "15", Armor3Name: "Full plate" },
  ...{ Skill01: "Climb", Skill01Ab: "Str", Skill01Mod: "4", Skill01AbMod: "3", Skill01Rank: "5", Skill01MiscMod: "-4" },
  ...{ Skill02: "Knowledge (nobility & royalty)", Skill02CC: "on", Skill02Mod: "+2", Skill02Rank: "2.5" },
  ...{ Skill03: "", Skill03Mod: "0", Feat1: "### Feats ###", Feat2: "Dodge", Feat3: "Run" },
};

const nodes = Object.entries(SITE).map(([name, value]) => `<node name="${name}">${value.replace("&", "&amp;")}</node>`);

const NESTED = {
  character: {
    weapons: [{ name: "Axe", size: "Large" }],
    familiar: { name: "Hoot", speed: 10, skills: { listen: 14 } },
    name: "Ena Holt",
    race: "half-orc",
    classes: [
      { name: "Fighter", level: 3 },
      { name: "Rogue", level: 2 },
    ],
    size: "Medium",
    armor: { name: "Breastplate" },
    combat: { speed: 20, bab: 4, grapple: { total: 7, base: 4 }, saves: { fort: 5, ref: 5 } },
    abilities: { ...SCORES, str: { mod: 3, score: 16 } },
    skills: [
      { name: "Climb", ranks: 5, total: 4 },
      { name: "Knowledge", specialty: "nobility and royalty", ranks: 2.5, total: 2 },
    ],
    feats: ["Dodge", { name: "Run" }],
  },
};

test.each([
  ["a site's JSON", JSON.stringify(SITE, undefined, 1)],
  ["the same with a byte order mark, in a code block", `\ufeff\`\`\`json\n${JSON.stringify(SITE)}\n\`\`\``],
  ["a site's XML", `<?xml version="1.0"?>\r\n<character><data>\r\n${nodes.join("\r\n")}</data></character>`],
  ["the same in another order", `<character>${nodes.toReversed().join("")}</character>`],
  ["the same under a browser's remark", `This file has no style.\n<character>${nodes.join("")}</character>`],
  ["nested JSON", JSON.stringify(NESTED)],
])("%s", (_, text) => {
  const { actor, warnings } = read(text);
  expect([{ ...actor, feats: actor.feats.toSorted() }, warnings]).toEqual([ENA, []]);
});

test("XML with attributes", () => {
  const text = `<pc name="Ana"><class name="Ranger" level="4"/><save name="Reflex" total="7"/><skill name="Hide" total="10"/></pc>`;
  expect(read(text).actor).toEqual({ name: "Ana", classes: { ranger: 4 }, reflexSave: 7, totals: { hide: 10 } });
});

test("of several characters, the first is read", () => {
  const text = JSON.stringify([
    { name: "Ann", skills: { hide: 5 } },
    { name: "Bo", skills: { swim: 2 } },
  ]);
  expect(read(text)).toEqual({
    actor: { name: "Ann", totals: { hide: 5 } },
    warnings: [expect.stringContaining("Bo")],
  });
});

test.each([
  ['{"Skill01": "Climb", "Skill01Mod": "1', "JSON could not be read"],
  ['<character><node name="Skill01">Climb</node><node name="Skill01Mod">1', "XML could not be read"],
  ['{"title": "Shopping"}', "holds no character"],
  ["CHARACTERNAME:Harl\nSTAT:STR|SCORE:16\nRACE:Human", "Export a sheet from PCGen"],
  ["STAT:STR|SCORE:16\r\nSKILL:Climb|OUTPUTORDER:1", "Export a sheet from PCGen"],
])("%j gives nothing, and says why", (text, words) => {
  expect(read(text)).toEqual({ actor: {}, warnings: [expect.stringContaining(words)] });
});
