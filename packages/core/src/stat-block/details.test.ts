// What a sheet gives besides its totals, which is easily lost without a word.
import { describe, expect, test } from "vitest";
import { srd35 } from "../srd35/index.ts";
import { parseStatBlock } from "./index.ts";

function read(text) {
  const { actor, warnings } = parseStatBlock(text, srd35);
  return { actor, warnings };
}

const expectClean = (text, actor) => expect(read(text)).toEqual({ actor, warnings: [] });
const expectWarned = (text, actor, words) =>
  expect(read(text)).toEqual({ actor, warnings: [expect.stringContaining(words)] });

describe("ranks", () => {
  test.each([
    "Skills: Climb +9 (5 ranks, +2 Str, +2 spiked boots)",
    "Skills: Climb +9 (5 ranks + 2 Str + 2 kit)",
    "Skills: Climb +9 (kit +2, ranks 5)",
    "Skills: Climb +9 (5 ranks; +11 when raging)",
    "Skills: Climb +9 = 5 ranks + 2 Str + 2 kit",
    "Skills: Climb +9 Ranks: 5",
    "Skill  Ranks  Stat  Misc  Total\nClimb  5  +4        +9",
    "Skill  Total  Stat  Ranks  Misc\nClimb  +9  +4  5",
    "SKILL NAME SKILL MODIFIER ABILITY MODIFIER RANKS MISC MODIFIER\nClimb 9 = 4 + 5 +",
  ])("%j", (text) => expectClean(text, { totals: { climb: 9 }, ranks: { climb: 5 } }));

  test.each([
    ["Skills: Jump +9 (+2 with 5 ranks in Tumble)", undefined],
    ["Skill  Ranks  Stat  Misc  Total\nJump      +4  +5  +9", undefined],
    ["SKILL NAME SKILL MODIFIER ABILITY MODIFIER RANKS MISC MODIFIER\nJump 9 = 4 + + 5", { jump: 0 }],
    ["Skills: Jump ½ rank (+9)", { jump: 0.5 }],
  ])("no other figure of %j is taken for them", (text, ranks) => {
    expect(read(text).actor).toEqual({ totals: { jump: 9 }, ranks });
  });

  test("where nothing shows which cell is empty, the row is named", () => {
    expectWarned(
      "Skill  Ranks  Stat  Misc  Total\nSwim  3  2  5",
      { totals: { swim: 5 } },
      "no ranks were read for Swim",
    );
  });

  test("a sum that comes out right may still be conditional", () => {
    expectWarned("Skills: Hide +9 = 5 + 4 in fog", {}, "could not be read");
  });

  test("figures with no sign are totals if one is more ranks than the level allows", () => {
    // At 2nd level, 5 ranks are the most.
    expect(read("Rogue 2\nSkills: Hide 6, Spot 3").warnings).toEqual([]);
    expect(read("Rogue 2\nSkills: Hide 5, Spot 3").warnings).toHaveLength(2);
  });
});

test.each([
  ["a subheading", "Skill  Ranks  Total\nHide  4  7\nOf the senses\nSpot  1  2"],
  ["a list that goes on", "Skill|Ranks|Total\nHide|4|7\nSpot 1 rank (+2)"],
  ["a count of points", "Skills:\n5 skill points\nHide +7 (4 ranks)\nSpot +2 (1 rank)"],
  ["a sentence", "Skills: Hide +7 (4 ranks), Spot +2 (1 rank). She has a way with cats."],
])("%s loses no skill", (_, text) => expectClean(text, { totals: { hide: 7, spot: 2 }, ranks: { hide: 4, spot: 1 } }));

describe("above the skills", () => {
  const SKILLS = "\nSkills: Spot +2";
  const totals = { spot: 2 };
  const SCORES = { str: 15, dex: 12, con: 14, int: 9, wis: 11, cha: 8 };

  test.each([
    ["Class: Wizard 4 (Illusionist)", { classes: { wizard: 4 } }],
    ["Class: Rogue 3 (would-be assassin) / Fighter 1", { classes: { rogue: 3, fighter: 1 } }],
    ["Odo\nSmall, speed 20", { name: "Odo", size: "small", speed: 20 }],
    ["Odo, bard 2\nlarge; 40' movement", { name: "Odo", classes: { bard: 2 }, size: "large", speed: 40 }],
    ["Speed: 20 ft. (30 ft. base)", { speed: 20 }],
    ["S 15 D 12 C 14 I 9 W 11 C 8", { abilities: SCORES }],
    ["St: 15 (+2), De: 12 (+1), Co: 14 (+2), In: 9 (-1), Wi: 11 (+0), Ch: 8 (-1)", { abilities: SCORES }],
    ["Str 13 (15 with gauntlets), Dex 12 (16 with luck), Con 14, Int 9, Wis 11, Cha 8", { abilities: SCORES }],
    ["Name: Odo Region: North", { name: "Odo" }],
    ["Quarterly report\n", {}],
    ["Class: Monk 4\nHit Die: d8", { classes: { monk: 4 } }],
    ["Re\ufb02ex +3 \u2022 Grapple +1", { reflexSave: 3, grapple: 1 }],
  ])("%j", (lines, actor) => expectClean(lines + SKILLS, { ...actor, totals }));

  test.each([
    ["Odo of Fen Sam\nCHARACTER NAME PLAYER\n", { name: "Odo of Fen" }, "the name Odo of Fen"],
    ["Tuesday game notes\n", { name: "Tuesday game notes" }, "taken as the name"],
  ])("%j warns", (lines, actor, words) => expectWarned(lines + SKILLS, { ...actor, totals }, words));

  test("a size that stands first may be a name, and is no size", () => {
    expect(read(`Tiny\nHalf-orc barbarian 2${SKILLS}`).actor.size).toBeUndefined();
  });
});

describe("files", () => {
  const JSON_TEXT = '{"name": "Odo", "classes": {"bard": 2}, "skills": {"spot": 2}}';

  test.each(["// saved today\n", "/* saved\ntoday */ ", "# export\n", "Here is my sheet:\n\n"])(
    "JSON under %j",
    (above) => expectClean(above + JSON_TEXT, { name: "Odo", classes: { bard: 2 }, totals: { spot: 2 } }),
  );

  test("JSON with a comment inside says so", () => {
    expectWarned(JSON_TEXT.replace("{", "{ // mine\n"), {}, "JSON could not be read");
  });

  test("two characters in one XML file are not blended", () => {
    const character = (name, skill) => `<character name="${name}"><skill name="${skill}" total="2"/></character>`;
    const text = `<party>\n${character("Odo", "Spot")}\n${character("Una", "Hide")}\n</party>`;
    expectWarned(text, { name: "Odo", totals: { spot: 2 } }, "Una");
  });

  test("a space after each comma", () => {
    expectClean("Skill, Ranks, Total\nSpot, 1, 2", { totals: { spot: 2 }, ranks: { spot: 1 } });
  });
});

test("armor and a shield count on lines of their own, as on a printed sheet", () => {
  const { actor } = read("Tor\nChain shirt\nHeavy steel shield\n\nSkills: Climb +2");
  expect(actor).toMatchObject({ armor: "chain-shirt", shield: "heavy-steel" });
});
