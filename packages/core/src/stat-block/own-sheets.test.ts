import { describe, expect, test } from "vitest";
import { srd35 } from "../srd35/index.ts";
import { parseStatBlock } from "./index.ts";

function read(text) {
  const { actor, warnings } = parseStatBlock(text, srd35);
  return { totals: actor.totals, warnings };
}

const naming = (...words) => words.map((each) => expect.stringContaining(each));

test.each([
  ["a legend after the label", "SKILLS bonus (ranks)\nClimb....+6 (4)\nSwim....+3 (1)"],
  ["a legend with the ranks first", "Skills: ranks/total\nClimb 4/6\nSwim 1/3"],
  ["a gap under the label", "Skills (8 points)\n\nClimb: 4 ranks + 2 Str = +6\nSwim: 1 rank + 2 Str = +3"],
  ["a total and a remark in one bracket", "Skills:\nClimb 4 ranks [+6, +8 with a kit]\nSwim 1 rank [+3]"],
  ["dice, under no label", "Climb: 1d20+6\n\nSwim d20+3"],
  ["a comment", "skills:\n  climb: +6  # 8 with a kit\n  swim: +3 // hates it"],
  ["a chat log", "[9:02 PM] Ash: Climb +6\n[21:03] Ash: Swim +3"],
  ["titles between rules", "----- Skills -----\nClimb +6\nSwim +3\n----- Feats -----\nDodge"],
  ["a wiki's cell attributes", '{|\n! Skill !! Total\n|-\n| style="color:red" | Climb || +6\n|-\n| Swim || +3\n|}'],
  [
    "box characters",
    "┌──┬──┐\n│ Skill │ Rank │ Total │\n├──┼──┤\n│ Climb │ 4 │ 6 │\n├──┼──┤\n│ Swim │ 1 │ 3 │\n└──┴──┘",
  ],
  [
    "short headings, a line each",
    "Skill Name\nKey Ab\nSkill Mod\nAb Mod\nRank\nClimb\nStr\n6\n2\n4\nSwim\nStr\n3\n2\n1",
  ],
  ["a table on its side", "| | Climb | Swim |\n|-|-|-|\n| Ranks | 4 | 1 |\n| Total | 6 | 3 |"],
  ["a table on its side, with a corner", "Skill\tClimb\tSwim\nTotal\t6\t3\nRanks\t4\t1"],
])("%s", (_, text) => expect(read(text)).toEqual({ totals: { climb: 6, swim: 3 }, warnings: [] }));

test("speed is a part of a sum", () => {
  expect(read("Skills: Jump 2 ranks + 1 Str + 4 speed = +7")).toEqual({ totals: { jump: 7 }, warnings: [] });
});

test("a list that stands apart from the senses is one of skills", () => {
  expect(read("Senses Spot +1\n\nClimb +6\n\nSailing +3").totals).toEqual({ spot: 1, climb: 6, sailing: 3 });
});

test("the sum under a table casts no doubt on its rows", () => {
  const text = "Skill\tRanks\tAbility\tBonus\nClimb\t4\t2\t6\nSwim\t1\t2\t3\nTotal\t5\t\t";
  expect(read(text)).toEqual({ totals: { climb: 6, swim: 3 }, warnings: [] });
});

describe("what is not read is named", () => {
  test.each(["Open Locks +9", "UMD 4", "hide/ms +9 each", "Knowledge arcana +5"])("%s, outside the list", (entry) => {
    expect(read(`Skills: Climb +6.\n\nAlso this\n${entry}`)).toEqual({ totals: { climb: 6 }, warnings: naming(entry) });
  });

  test("a short name that repeats a total is no news", () => {
    expect(read("Skills: Open Lock +9.\n\nAlso this\nOpen Locks +9").warnings).toEqual([]);
  });

  test("ranks, where a remark may hold the total", () => {
    expect(read("Skills: Swim 2 ranks (+4 unarmored)")).toEqual({ warnings: naming("gives no total") });
  });

  test.each([
    "[9:02] Ash: Climb +6\n[9:03] Bo: Search +2, Spot +1, Bluff +4",
    "[9:02] ash_1: Climb +6\n[9:03] bo_2: Search +2, Spot +1, Bluff +4",
    "Body: Climb +6\nMind: Search +2, Spot +1\nTalk: Bluff +4",
    "Skills: Climb +6; as a cat: Search +2, Spot +1, Bluff +4",
  ])("each skill of what seems another creature: %j", (text) => {
    expect(read(text)).toEqual({ totals: { climb: 6 }, warnings: naming("Search, Spot, Bluff") });
  });
});

test.each([
  ["a bare roll", "Skills: Climb 1d20, Swim d20", { climb: 0, swim: 0 }],
  ["a bare roll in a table", "Skill|Roll\nClimb|d20\nSwim|1d20+3", { climb: 0, swim: 3 }],
  ["paired figures", "Climb/Swim +6/+3", { climb: 6, swim: 3 }],
  ["paired fields", "Skills: Knowledge (arcana/local) +6/-1", { "knowledge:arcana": 6, "knowledge:local": -1 }],
  ["a second heading", "SKILLS\nClimb +6\nNAUTICAL SKILLS:\nSwim +3", { climb: 6, swim: 3 }],
  ["a heading for each group", "Skills (land): Climb +6\nSkills (sea): Swim +3", { climb: 6, swim: 3 }],
  ["words of the rules", "Skills: Climb +6, Synergy Bonus +2, Armor Penalty -1, Points Left 3", { climb: 6 }],
  ["a list of class skills", "Skills: Climb +6\nClass Skills: Jump, Ride", { climb: 6 }],
  [
    "scores beside the skills",
    "Str\t16\t\tSkill\tTotal\nDex\t12\t\tClimb\t6\nCon\t9\t\tSwim\t3\nInt\t9\t\t\t\nWis\t9\t\t\t\nCha\t9\t\t\t",
    { climb: 6, swim: 3 },
  ],
])("%s", (_, text, totals) => expect(read(text)).toEqual({ totals, warnings: [] }));

test.each([
  "Skills: Climb +6\nFamiliar: owl; Listen +14",
  "Familiar: owl; Listen +14\nSkills: Climb +6",
  "Skill|Total\nClimb|6\n\nSpecial Mount\nWarhorse; Listen +14",
])("a companion's skills are named, and not taken: %j", (text) => {
  expect(read(text)).toEqual({ totals: { climb: 6 }, warnings: naming("Listen") });
});

test("a weapon's name and an armor's speed start no other creature", () => {
  const { actor } = parseStatBlock("Tor\nSpeed: 20\nSkills: Climb +6\nName: Scale mail\nSpeed: 20\nFeats: Run", srd35);
  expect(actor).toEqual({ name: "Tor", speed: 20, totals: { climb: 6 }, feats: ["run"] });
});

describe("the lines above the statistics", () => {
  const pip = { name: "Pip", race: "goblin", classes: { rogue: 3 } };
  const halfling = { race: "halfling", classes: { rogue: 3 } };
  const small = { size: "small", speed: 20 };

  test.each([
    ["Pip\nGoblin rogue 3, small, 20 ft move", { ...pip, ...small }, "the race goblin"],
    ["Pip\nGoblin rogue 3 (CN)", pip, "the race goblin"],
    ["Pip\nGoblin rogue, level 3", pip, "the race goblin"],
    ["Pip\nGoblin male rogue 3", pip, "the race goblin"],
    ["Pip\nSavage halfling rogue 3", { name: "Pip", ...halfling }, "the race halfling"],
    ["The Sunken Keep\nPip, halfling rogue 3", { name: "Pip", ...halfling }, "as the name"],
    ["updated for lvl 5!! Pip (halfling rog3)", { name: "Pip", ...halfling }],
    ["Tiny, halfling rogue 3", { name: "Tiny", ...halfling }],
    ["Class: Wizard 7 (Evoker)\nsmall, 20 ft move", { classes: { wizard: 7 }, ...small }],
    ["Class: Wizard 7\n20 ft move, small", { classes: { wizard: 7 }, ...small }, "as the size"],
    ["Halfling rogue 3\nage 22, small, 20 ft", { ...halfling, ...small }, "as the size", "as the speed"],
    ["Halfling rogue 3\nFamiliar: toad, diminutive, 10 ft", halfling],
    ["Halfling rogue 3\nSaves: F +1 R +6 W -1", { ...halfling, reflexSave: 6 }],
  ])("%j", (heading, expected, ...doubts) => {
    const { actor, warnings } = parseStatBlock(`${heading}\nSkills: Hide +3`, srd35);
    expect(actor).toEqual({ ...expected, totals: { hide: 3 } });
    expect(warnings).toEqual(naming(...doubts));
  });
});
