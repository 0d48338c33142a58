import { expect, test } from "vitest";
import { srd35 } from "../../srd35/index.ts";
import { parseStatBlock } from "../index.ts";

const read = (text) => parseStatBlock(text, srd35);

test.each([
  ["a dash for an empty cell", "Skill | Ranks | Ability | Armor | Total\nHide | - | 7 | - | 7\nSpot | 0 | -1 | - | -1"],
  ["a penalty without its minus", "Skill|Ranks|Ability|ACP|Total\nHide|6|3|2|7\nSpot|0|-1|0|-1"],
  ["signs in cells", "SKILL NAME|KEY|SKILL MOD|=|KEY MOD|+|RANKS\nHide|DEX|7|=|3|+|4\nSpot|WIS|-1|=|-1|+|0"],
  [
    "wrapped rows",
    "SKILL NAME\tABILITY\tSKILL\nMODIFIER\tABILITY\nMODIFIER\tRANKS\nu\tHide\tDEX\t7\t=\t3\n+\t4.5\nu\tSpot\tWIS\t-1\t=\t-1\n+\t0.0",
  ],
  ["skills side by side", "Name\tAbb\tRnk\tTot\tName\tAbb\tRnk\tTot\nHide\tDEX\t4.0\t7\tSpot\tWIS\t0.0\t-1"],
  ["a cell to a line", "Skill\nRanks\nAbility\nTotal\nHide\n4\n3\n7\nSpot\n0\n-1\n-1"],
  ["marks and sums", "SKILLS\nHide¤§ dex 7 = 3 + 4 + 0\nSpot¤ wis -1 = -1 + 0 + 0"],
  ["no header, and rows that add up", "Hide   7   4.5   3   0\nSpot   -1   1   -2   0"],
  ["a subheading", "Skill|Ranks|Total\nHide|4|7\nOther skills||\nSpot|0|-1"],
  ["another table below", "Skill|Bonus\nHide|7\nSpot|-1\nSpeed|30\n\nSave|Bonus\nFort|2"],
  ["quotes between tabs", '"Skill"\t"Total"\n"Hide"\t"7"\n"Spot"\t"-1"'],
  ["points and a score", "Skill|Points Spent|Ability|Armor|Score\nHide|5|3|-1|7\nSpot|0|-1|-|-1"],
  ["a cell that shows its sum", "Skill|Ranks|Ability|Score\nHide|2|3|7=5+2(Race)\nSpot|1|-2|-1"],
  ["a sum in brackets", "Hide....[3 + 0 + 4] = 7\nSpot....[-1 + 0 + 0] = -1"],
  ["ranks for each level", "Skill\tLvl 1\tLvl 2\tRanks\tTotal\nHide\t4\t1\t5\t7\nSpot\t0\t0\t0\t-1"],
  ["ticks among spaces", "Skill  Untrained  Total\nHide  Y  +7\nSpot  N  -1"],
  ["a wiki's cell to a line", "{|\n! Skill\n! Total\n! Ranks\n|-\n| Hide\n| +7\n| 4\n|-\n| Spot\n| -1\n|\n|}"],
  ["a wiki's markup", "{|\n! Skill !! Ranks !! Total\n|-\n| Hide || 4 || 7\n|-\n| Spot || || -1\n|}"],
  ["skills as headings", "| Hide | Spot |\n|--|--|\n| +7 | -1 |"],
  ["quotes and a decimal comma", '"Skill";"Ranks";"Total"\n"Hide";"4,5";"7"\n"Spot";"";"-1"'],
])("a table with %s", (_, text) => {
  const { actor, warnings } = read(text);
  expect([actor.totals, warnings]).toEqual([{ hide: 7, spot: -1 }, []]);
});

test.each([
  ["Skill|Ranks|Ability|Total\nHide|4|3|9", { hide: 9 }, "parts add up to 7"],
  ["Skill|Ranks|Ability|Total\nHide|4|3|", undefined, "only its ranks were read"],
  [
    "Skill|Ranks|Ability|Bonus\nHide|4|3|7\nSpot|1|1|2\nSwim|2|1|3\nJump|2|1|9",
    { hide: 7, spot: 2, swim: 3, jump: 9 },
    "add up to 3",
  ],
  ["Skill|Total\nHide|7/9\nSpot|1", { spot: 1 }, '"Hide 7/9" could not be read'],
  ["Skill,Total\nHide,(1)\nSpot,1-", undefined, "could not be read"],
  ["Skill|Ranks|Total\nHide||\nSpot|1|1", { spot: 1 }, "No figure is given for Hide"],
  ["Hide|Spot\n7|1\n2|2", { hide: 7, spot: 1 }, "another creature"],
])("%j warns", (text, totals, warning) => {
  expect(read(text).actor.totals).toEqual(totals);
  expect(read(text).warnings).toContainEqual(expect.stringContaining(warning));
});

test("a key ability beside a total is no ability score", () => {
  expect(read("Key|Total|Skill\nDex|7|Hide").actor).toEqual({ totals: { hide: 7 } });
});

test.each([
  ["above", "Name\tRace\tClass\tSize\nTam\tRock Gnome\tRog2/Drd1\tS"],
  ["below", "Tam\tJo\nCHARACTER NAME\tPLAYER\nRogue2 Druid1\tGnome\tS\nCLASS\tRACE\tSIZE"],
])("a form with its captions %s", (_, form) => {
  expect(read(`${form}\n\nSkills: Hide +7`).actor).toEqual({
    name: "Tam",
    race: "gnome",
    classes: { rogue: 2, druid: 1 },
    size: "small",
    totals: { hide: 7 },
  });
});

test("a table of abilities gives the final scores, and one of feats the names", () => {
  const text = "Ability|Base|Total\nStr|10|8\nDex|14|16\n\nFeat|Benefit\nStealthy|You get +2 on Hide checks.";
  expect(read(text).actor).toEqual({ abilities: { str: 8, dex: 16 }, feats: ["stealthy"] });
});

test("words in place of ranks are noted, and the total stands", () => {
  const { actor, notes } = parseStatBlock("Skill,Total,Ranks\nHide,14,about 6\nSpot,2,2", srd35);
  expect(actor).toEqual({ totals: { hide: 14, spot: 2 }, ranks: { spot: 2 } });
  expect(notes).toEqual([expect.stringContaining("about 6")]);
});
