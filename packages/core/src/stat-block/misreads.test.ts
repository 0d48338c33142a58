import { describe, expect, test } from "vitest";
import { srd35 } from "../srd35/index.ts";
import { parseStatBlock } from "./index.ts";

function read(text) {
  const { actor, warnings, notes } = parseStatBlock(text, srd35);
  return { actor, warnings, notes };
}

function expectClean(text, actor) {
  expect(read(text)).toEqual({ actor, warnings: [], notes: [] });
}

function expectWarned(text, actor, ...quoted) {
  expect(read(text).actor).toEqual(actor);
  expect(read(text).warnings).toEqual(quoted.map((words) => expect.stringContaining(words)));
}

const totals = { hide: 7, spot: -1 };

test.each([
  "'''Skills:''' [[Hide]] +7, [[Skill:Spot|Spot]] −1",
  '{| class="stats"\n|-\n! Skills:\n| Hide +7, Spot -1\n|}',
  "[center][font=Arial][b]Skills[/b] Hide +7, Spot -1[/font][/center]",
  "[table][tr][td]Hide[/td][td]+7[/td][/tr][tr][td]Spot[/td][td]-1[/td][/tr][/table]",
  "```text\nSkills: Hide +7, Spot -1\n```",
  "Skills: Hide ~~+5~~ +7, ~~Climb +2~~, [s]Swim +1[/s], <s>Jump +3</s>, Spot -1",
])("markup: %j", (text) => expectClean(text, { totals }));

describe("parts of a total", () => {
  test.each([
    ["Skills (ranks/total): Hide 4/7, Spot 2/+3", { totals: { hide: 7, spot: 3 }, ranks: { hide: 4, spot: 2 } }],
    ["Skills (total/ranks): Hide 7/4, Spot 3 (2)", { totals: { hide: 7, spot: 3 }, ranks: { hide: 4, spot: 2 } }],
    [
      "Skills: Hide 4 ranks, +7 total; Spot: ranks 2, total +3",
      { totals: { hide: 7, spot: 3 }, ranks: { hide: 4, spot: 2 } },
    ],
    ["Skills:\n+7 Hide (4 ranks, +3 Dex)\n+3 Spot", { totals: { hide: 7, spot: 3 }, ranks: { hide: 4 } }],
    ["Ranks: Hide 4, Spot 2", { ranks: { hide: 4, spot: 2 } }],
    ["Skills: Hide 2½ ranks (+5), Spot 1 1/2 ranks", { totals: { hide: 5 }, ranks: { hide: 2.5, spot: 1.5 } }],
    [
      "Skills: Hide: Total 7, Ranks 4, Dex 3; Spot 2 ranks, +1 Wis = +3",
      { totals: { hide: 7, spot: 3 }, ranks: { hide: 4, spot: 2 } },
    ],
    ["Skill\tTotal\tRanks\tAbility\nHide\t7\t4\t3\nTotal\t7\t4\t3", { totals: { hide: 7 }, ranks: { hide: 4 } }],
  ])("%j", expectClean);

  test.each([
    "Skill ranks: Hide +4",
    "Skills: Hide +4 racial",
    "Skills: Hide 4+3+1",
    "Skills: Hide +4 (in forests only)",
  ])("%j is not passed off as a sure total", (text) => {
    expect(read(text).warnings).toEqual([expect.stringMatching(/^"Hide .*taken as a total of 4/)]);
  });

  test.each([
    "Racial traits: Listen +2, Search +2\nSkills: Hide +7, Spot -1",
    "Skills: Hide +7, Spot -1\nSynergies: Listen +2, Search +2",
    "Skills Hide +7, Spot -1; Racial Modifiers: Listen +2, Search +2",
  ])("bonuses are no totals: %j", (text) => {
    expect(read(text).actor.totals).toEqual(totals);
    expect(read(text).warnings).toEqual([expect.stringContaining("Listen +2"), expect.stringContaining("Search +2")]);
  });
});

test.each([
  ["Skills: ZQ +6", { totals: { zq: 6 } }, "ZQ"],
  ["Skills: Hdie +6", { totals: { hdie: 6 } }, "not as hide"],
  ["Skills: Hide +4 Dex + 2 ranks", { ranks: { hide: 2 } }, "gives no total"],
  ["Skills: Hide +9 (4 ranks + 3 Dex)", { totals: { hide: 9 }, ranks: { hide: 4 } }, "add up to 7"],
  ["Skills: Hide +2.5", { totals: { hide: 2 } }, "total of 2"],
  ["Skills: Hide-7", { totals: { hide: -7 } }, "total of -7"],
  ["Skill\tTotal\tRanks\nReed Lore\t7\t4", { totals: { "reed-lore": 7 }, ranks: { "reed-lore": 4 } }, "of its own"],
  ["AC 14 (+4 chain)", {}, "chain"],
])("%j warns", expectWarned);

test.each([
  ["Ann: Hide +7, Spot -1; Bo: Climb +4, Swim +2", { name: "Ann", totals }, "Bo"],
  ["Ann: Hide +7, Spot -1. Bo (dwarf): Climb +4, Swim +2", { name: "Ann", totals }, "Bo"],
  ["Ann - Hide +7, Spot -1\nBo - Climb +4, Swim +2", { name: "Ann", totals }, "Bo"],
  ["Skills: Hide +7, Spot -1; while raging, Climb +8, Swim +8", { totals }, "while raging"],
  [
    "Lump\nLarge Ooze\nStr 9, Dex 1, Con 9, Int 1, Wis 1, Cha 1\n\nGuard\nMedium Humanoid\nSkills: Spot +3",
    { name: "Lump", size: "large", abilities: { str: 9, dex: 1, con: 9, int: 1, wis: 1, cha: 1 } },
    "Guard",
  ],
])("two creatures or forms are not blended: %j", expectWarned);

test.each([
  ["AC: 17 (+1 Dex +4 scale mail +2 heavy shield)", { armor: "scale-mail", shield: "heavy-wooden" }],
  ["Gear: chain shirt. Dagger +2, rope.", { armor: "chain-shirt" }],
  ["Gear:\n- Club, masterwork\n- Full plate\n- Ring +1", { armor: "full-plate" }],
  ["Gear: club, leather (masterwork)", { armor: "masterwork-leather" }],
  ["Feats Lightning Refl exesPossessions full plate", { feats: ["lightning-reflexes"], armor: "full-plate" }],
  [
    "Feats\n- Dodge: harder to hit, once\n- Alertness - +2 to notice\n- Skill Focus: Hide",
    { feats: ["dodge", "alertness", "skill-focus:hide"] },
  ],
  ["Gear: club, platemail", { armor: "full-plate" }],
  ["Speed: 20 ft.\nArmor Worn: Half plate", { speed: 20, armor: "half-plate" }],
  ["Speed: 30 ft., climb: 20 ft., 10 ft. swim", { speed: 30, climbSpeed: 20, swimSpeed: 10 }],
  ["Senses low-light vision Listen +2, Spot -1", { totals: { listen: 2, spot: -1 } }],
  ["Cook: CR 3; Large giant, chaotic evil; Spd 30 ft.", { name: "Cook", size: "large", speed: 30 }],
  ["Rat King\nTiny Animal CR 1\nSpd 15 ft.", { name: "Rat King", size: "tiny", speed: 15 }],
  ["10 STR 16 DEX 12 CON 13 INT 8 WIS 14 CHA", { abilities: { str: 10, dex: 16, con: 12, int: 13, wis: 8, cha: 14 } }],
])("%j", expectClean);

test.each([
  ["Knowledge (nobility &amp; royalty) +4", { "knowledge:nobility-and-royalty": 4 }],
  ["Knowledge (lo- cal) +4", { "knowledge:local": 4 }],
])("a specialty survives the way it was copied: %j", (list, totals) => expectClean(`Skills: ${list}`, { totals }));

test("a label that says its figures lack something is quoted", () => {
  expectWarned("Skills (before armor penalty): Hide +7, Spot -1", { totals }, "before armor penalty");
  expectClean("Skills (with armor penalty): Hide +7, Spot -1", { totals });
});

test("skills that stand above the labelled list are quoted", () => {
  expectWarned("Speed: 30 ft.\nClimb +2\nSkills: Hide +7, Spot -1", { speed: 30, totals }, "Climb +2");
});
