import { describe, expect, test } from "vitest";
import { InputError, skillBonus } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { parseStatBlock } from "./index.ts";

function read(text, ruleset = srd35) {
  const { actor, warnings, notes } = parseStatBlock(text, ruleset);
  return { actor, warnings, notes };
}
const bonus = (text, skill, ruleset = srd35) => skillBonus(ruleset.skill(skill), read(text, ruleset).actor).total;

const MONSTER = `Moss Hound
Large Magical Beast (Earth)
Hit Dice: 4d10+8 (30 hp)
Initiative: +2
Speed: 40 ft. (8 squares), climb 20 ft., swim 10 ft.
Armor Class: 15 (–1 size, +2 Dex, +4 natural), touch 11, flat-footed 13
Base Attack/Grapple: +4/+12
Saves: Fort +6, Ref +6, Will +2
Abilities: Str 18, Dex 14, Con 15, Int 2, Wis 12, Cha 6
Skills: Hide –1*, Move Silently +5, Survival +1 (+5 tracking by scent)
Feats: Alertness, Combat Reflexes, Skill Focus (Hide), TrackB
Environment: Damp caves
Level Adjustment: +2`;

const HOUND = {
  name: "Moss Hound",
  size: "large",
  speed: 40,
  climbSpeed: 20,
  swimSpeed: 10,
  hitDice: 4,
  baseAttack: 4,
  grapple: 12,
  reflexSave: 6,
  abilities: { str: 18, dex: 14, con: 15, int: 2, wis: 12, cha: 6 },
  feats: ["alertness", "combat-reflexes", "skill-focus:hide", "track"],
  totals: { hide: -1, "move-silently": 5, survival: 1 },
};

const INLINE = `Dagna Thole: Female dwarf Ftr3/Rog1; CR 4; Medium-size humanoid; HD 3d10+1d6+8; hp 30; Init +1; Spd 15 ft.; AC 21 (touch 11, flat-footed 20); Atk +6 melee (1d10+2, waraxe); AL LN; SV Fort +5, Ref +4, Will +1; Str 15, Dex 12, Con 14, Int 10, Wis 11, Cha 8.
Skills and Feats: Climb +1, Perform (drum, chant) +2, Ride (pony) +4; Endurance, Power Attack.
Possessions: full plate, large steel shield, leather pouch, wolf hide.`;

const LATE = `CAPTAIN ODO FERRIN CR 6
Male half-elf fighter 4/duelist 2
LN Medium humanoid (elf)
Init +2; Senses low-light vision; Listen +3, Spot +4
AC 20, touch 12, flat-footed 18
(+2 Dex, +6 armor, +2 shield)
hp 44 (6 HD)
Speed 20 ft. (4 squares) in breastplate; base speed 30 ft.
Melee rapier +9 (1d6+2)
Abilities Str 14, Dex 15, Con 12, Int 10, Wis 10, Cha 13
Feats Dodge, Quick Draw
Skills Bluff +5, Spot +4
Possessions combat gear plus +1 breastplate, heavy steel shield`;

const FORUM = `Name: Tam Burr
Race: Halfling
Class: Rogue
Level: 5
Speed: 20'
STR: 10 (+0)
DEX: 18 (+4)
CON: 12
INT: 14
WIS: 10
CHA: 8
Armor: Mwk studded leather
Shield: none
Skills:
- Hide: +16 (8 ranks + 4 Dex + 4 size)
- Move Silently +14 = 8 + 4 + 2
- Tumble (Dex) +12
- Swim 2 ranks
- Knowledge: Local +5
Feats:
- Dodge
- 3rd: Run`;

describe("layouts", () => {
  test("a monster", () => {
    expect(read(MONSTER)).toEqual({ actor: HOUND, warnings: [], notes: ["Survival +1 (+5 tracking by scent)"] });
  });

  test("an inline paragraph", () => {
    expect(read(INLINE, srd30)).toEqual({
      actor: {
        name: "Dagna Thole",
        race: "dwarf",
        classes: { fighter: 3, rogue: 1 },
        size: "medium",
        speed: 15,
        hitDice: 4,
        reflexSave: 4,
        armor: "full-plate",
        shield: "heavy-steel",
        abilities: { str: 15, dex: 12, con: 14, int: 10, wis: 11, cha: 8 },
        feats: ["endurance", "power-attack"],
        totals: { climb: 1, perform: 2, ride: 4 },
      },
      warnings: [],
      notes: [],
    });
  });

  test("the late layout, with Listen only under Senses", () => {
    expect(read(LATE)).toEqual({
      actor: {
        name: "CAPTAIN ODO FERRIN",
        race: "half-elf",
        classes: { fighter: 4, duelist: 2 },
        size: "medium",
        speed: 20,
        hitDice: 6,
        armor: "masterwork-breastplate",
        shield: "heavy-steel",
        abilities: { str: 14, dex: 15, con: 12, int: 10, wis: 10, cha: 13 },
        feats: ["dodge", "quick-draw"],
        totals: { bluff: 5, listen: 3, spot: 4 },
      },
      warnings: [],
      notes: [],
    });
  });

  test("a forum sheet", () => {
    expect(read(FORUM)).toEqual({
      actor: {
        name: "Tam Burr",
        race: "halfling",
        classes: { rogue: 5 },
        speed: 20,
        armor: "masterwork-studded-leather",
        abilities: { str: 10, dex: 18, con: 12, int: 14, wis: 10, cha: 8 },
        feats: ["dodge", "run"],
        totals: { hide: 16, "move-silently": 14, tumble: 12, "knowledge:local": 5 },
        ranks: { hide: 8, swim: 2 },
      },
      warnings: [],
      notes: [],
    });
  });

  test.each([
    ["Windows line ends and a byte order mark", `\ufeff${MONSTER.replaceAll("\n", "\r\n")}`],
    ["no-break spaces", MONSTER.replaceAll(" ", "\xa0")],
    ["minus signs", MONSTER.replaceAll("–", "\u2212")],
    ["Markdown", `## ${MONSTER.replace(/^(.*:)/gm, "**$1**").replaceAll("\n", "\n\n")}`],
    ["a Markdown table", MONSTER.replace(/^(.*): (.*)/gm, "| $1 | $2 |")],
    ["HTML", MONSTER.replace(/^(.*:)/gm, "<b>$1</b>").replaceAll("\n", "<br>")],
    ["colour codes", MONSTER.replace("Hide –1", "\x1b[32mHide –1\x1b[0m")],
    ["a quotation", MONSTER.replace(/^/gm, "> ")],
    ["one line", MONSTER.replace(/\n(?=[\w /]+:)/g, " ").replace(") Hit", ")\nHit")],
    ["broken words", MONSTER.replace("Silently", "Si-\nlently").replace("Alertness", "Alert\xad\nness")],
    ["lost spaces", MONSTER.replace("Move Silently +", "MoveSilently+").replace("Combat R", "CombatR")],
    ["raised footnote marks", MONSTER.replace("*", "²").replace("Silently +5", "Silently +5<sup>1</sup>")],
    ["a title above", `Chapter Two\n\nThe caves are damp.\n\n${MONSTER}`],
    ["a description below", `${MONSTER}\n\nCombat\nIt bites.\nSkills: It has a +4 bonus on Hide checks.`],
  ])("the monster with %s", (_, text) => {
    expect(read(text)).toMatchObject({ warnings: [] });
    expect(read(text).actor).toEqual(HOUND);
  });

  test.each([MONSTER, INLINE, LATE])("wrapping at any width changes nothing (%#)", (text) => {
    for (let width = 42; width < 100; width++) {
      const wrapped = text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
      expect(read(wrapped), wrapped).toEqual(read(text));
    }
  });

  test("scores in a row under their names", () => {
    const { actor } = read("Kel, level 5 dwarf fighter\nStr Dex Con Int Wis Cha\n16 12 14 10 9 8");
    const abilities = { str: 16, dex: 12, con: 14, int: 10, wis: 9, cha: 8 };
    expect(actor).toEqual({ name: "Kel", race: "dwarf", classes: { fighter: 5 }, abilities });
  });

  test.each(["", "The wet steps call for a Balance check.", "They climb 20 feet, and hide the +1 dagger."])(
    "prose gives nothing: %s",
    (text) => {
      expect(read(text)).toEqual({ actor: {}, warnings: [], notes: [] });
    },
  );

  test.each([
    "The guards (Listen +4, Spot +4) doze. Skills such as Hide help. Speed is what matters.",
    "Use your skills: the lock needs Open Lock, and a rogue with Search +10 finds it.",
    "She is good at Hide and passable at Spot.",
  ])("prose that names several skills gives only warnings: %s", (text) => {
    expect(read(text).actor).toEqual({});
    expect(read(text).warnings).toContainEqual(expect.stringContaining("none was read"));
  });
});

describe("skills", () => {
  test.each([
    "Hide +5, Spot -1",
    "hide +5 spot -1",
    "Skills: +5 Hide, -1 Spot",
    "SKILLS: HIDE +5; SPOT —1.",
    "Skills:\nHide\n+5\nSpot -\n1",
    "Skills:\n*Hide +5\n*Spot -1",
    "Skills: Hide + 5, and Spot-1",
    "Skills: Hide....+5 | Spot: -1",
    "Class skills: Hide +5\nCross-class skills: Spot -1",
    "[b]Skills:[/b] [Hide](skills.html#hide) +5†, Spot -1[^1]",
    "Skills\nHide:D20+5\nSpot:d20-1",
    "[sblock=Skills][b]Skills:[/b] Hi[glow]de[/glow] +5, Spot &#8722;1[/sblock]",
    "Skills Hide (Dex, Armor) +5Spot -1Languages Common",
  ])("%j", (text) => {
    expect(read(text)).toEqual({ actor: { totals: { hide: 5, spot: -1 } }, warnings: [], notes: [] });
  });

  test("specialties, shared figures and unknown skills", () => {
    const { actor, warnings } = read("Skills: Knowledge (local, nobility & royalty) +4, Listen/Spot +2, Reed Lore +3");
    const knowledge = { "knowledge:local": 4, "knowledge:nobility-and-royalty": 4 };
    expect(actor.totals).toEqual({ ...knowledge, listen: 2, spot: 2, "reed-lore": 3 });
    expect(warnings).toEqual(['"Reed Lore +3" is kept as a skill of its own.']);
  });

  test("a form of Perform is a skill of its own only in 3.5", () => {
    expect(read("Skills: Perform (sing) +4").actor.totals).toEqual({ "perform:sing": 4 });
    expect(read("Skills: Perform (sing) +4", srd30).actor.totals).toEqual({ perform: 4 });
  });

  test("a ruleset that merges skills takes the better total", () => {
    expect(bonus(LATE, "perception", knownLands)).toBe(4);
  });

  test("ranks are never taken for totals", () => {
    expect(read("Skills (ranks): Climb 4, Hide +7 [2.5]").actor).toEqual({
      totals: { hide: 7 },
      ranks: { climb: 4, hide: 2.5 },
    });
  });

  test.each([
    ["Hide +4 (+8 in moss, +6 in reeds)", "Hide +4 (+8 in moss, +6 in reeds)"],
    ["Hide +4, +8 in moss", "Hide +8 in moss"],
    ["Hide +4, Hide +8 in moss", "Hide +8 in moss"],
    ["Hide +4*\n*Hide +8 in moss", "Hide +8 in moss"],
  ])("the conditional figure in %j is a note", (list, note) => {
    expect(read(`Skills: ${list}`)).toEqual({ actor: { totals: { hide: 4 } }, warnings: [], notes: [note] });
  });

  test.each([
    "Jump",
    "Jump +",
    "Jump +201",
    "Jump +3/+5",
    "Jump +9 underwater",
    "Jump (running) +9",
    "Craft or Profession (any one) +4",
    "Longsword +5 (1d8+2)",
    "???",
  ])("%j is quoted, and the rest is read", (entry) => {
    const { actor, warnings } = read(`Skills: Hide +1, ${entry}, Spot +2`);
    expect(actor.totals).toEqual({ hide: 1, spot: 2 });
    expect(warnings).toEqual([`"${entry}" could not be read.`]);
  });

  test.each([
    ["Hide 4", { hide: 4 }, "taken as a total of 4"],
    ["Hide 4 (2)", { hide: 4 }, "taken as a total of 4"],
    ["Hide 2 (+4)", { hide: 4 }, "taken as a total of 4"],
    ["Spot +1, Hide - 4", { spot: 1, hide: -4 }, "taken as a total of -4"],
    ["Mvoe Silently +4", { "mvoe-silently": 4 }, "not as move-silently"],
    ["Knowledge (any one) +4", { knowledge: 4 }, "names no specialty"],
    ["Hide +4, Hide +6", { hide: 4 }, "differs from the 4"],
    ["Spot +4\nSenses: Spot +2", { spot: 4 }, "differs from the 4"],
  ])("%j is read with a warning", (list, totals, warning) => {
    expect(read(`Skills: ${list}`)).toEqual({
      actor: { totals },
      warnings: [expect.stringContaining(warning)],
      notes: [],
    });
  });
});

describe("armor, speed and abilities", () => {
  test("armor reaches an unlisted skill, and not a printed total", () => {
    // Dex +1, full plate −6, large shield −2.
    expect(bonus(INLINE, "move-silently", srd30)).toBe(-7);
    expect(bonus(INLINE, "climb", srd30)).toBe(1);
  });

  test("a printed speed is not slowed again", () => {
    // Str +2, 20 ft −6, masterwork breastplate −3, heavy shield −2.
    expect(bonus(LATE, "jump")).toBe(-9);
  });

  test.each([
    ["AC: 16 (+4 scale, +2 large shield)", { armor: "scale-mail", shield: "heavy-wooden" }],
    ["AC: 18 (+8 full plate)", { armor: "full-plate" }],
    ["AC: 19 (+9 +1 full plate)", { armor: "masterwork-full-plate" }],
    ["AC: 18 (+8 armor [+1 half plate])", { armor: "masterwork-half-plate" }],
    ["AC: 14 (+4 armor)\nGear: bracers of armor +4, wand of shield", {}],
    ["AC: 13 (+3 natural hide)", {}],
    ["Gear: chain mail, buckler, chain shirt barding", { armor: "chainmail", shield: "buckler" }],
    ["Gear:\nhide armor\nleather boots\ntower shield", { armor: "hide", shield: "tower" }],
    ["Speed: 20 ft. in hide armor; base 30 ft.", { armor: "hide", speed: 20 }],
    ["Speed: base 30 ft., 20 ft. in armor\nGear: banded mail", { armor: "banded-mail", speed: 20 }],
    ["Speed: 20 ft., swim 15 ft.; base 30 ft., swim 20 ft.", { speed: 20, swimSpeed: 15 }],
    ["Speed: 4 squares", { speed: 20 }],
    ["Speed: Fly 60 ft. (good)", { speed: 0 }],
  ])("%j", (text, actor) => {
    expect(read(text).actor).toEqual(actor);
    expect(read(text).warnings).toEqual([]);
  });

  test.each([
    ["AC 18 (+8 armor)", {}, "names no known armor"],
    ["AC 11 (+1 shield)", {}, "names no known shield"],
    ["Gear: celestial breastplate", { armor: "breastplate" }, "plain breastplate"],
    ["Gear: chain shirt, full plate", { armor: "chain-shirt" }, "not taken as worn"],
    ["Speed: 9 m", {}, "in feet"],
    ["Speed: 30 ft. or 60 ft.", { speed: 30 }, "several speeds"],
    ["Str —, Dex 14, Con —, Int 6, Wis 9, Cha 1", { abilities: { dex: 14, int: 6, wis: 9, cha: 1 } }, "Strength, Con"],
  ])("%j warns", (text, actor, warning) => {
    expect(read(text)).toEqual({ actor, warnings: [expect.stringContaining(warning)], notes: [] });
  });

  test("a second score is a note", () => {
    const { actor, notes } = read("Str 16 (20), Dex 12, Con 14, Int 10, Wis 10, Cha 8");
    expect([actor.abilities.str, notes]).toEqual([16, ["Str 16 (20)"]]);
  });
});

describe("several creatures", () => {
  const BLOCKS = [MONSTER, INLINE, LATE, FORUM, "Ann\nSkills: Hide +5", "Bo\nFeats: Run\nSkills: Swim +2"];

  test.each(["\n", "\n\n"])("of any two, parted by %j, only the first is read", (gap) => {
    for (const first of BLOCKS) {
      for (const second of BLOCKS) {
        const { actor, warnings } = read(first + gap + second);
        expect(actor, first + gap + second).toEqual(read(first).actor);
        expect(warnings).toEqual([expect.stringContaining("another creature")]);
      }
    }
  });

  test("two lists with no labels", () => {
    expect(read("Ann: Hide +5\nBo: Swim +2").actor).toEqual({ name: "Ann", totals: { hide: 5 } });
  });

  test.each([
    "\tPup\tHound\nSkills:\tHide +5\tSwim +4",
    "| | Pup | Hound |\n|-|-|-|\n| Hit Dice | 1d8 (4 hp) | 2d8 (9 hp) |\n| Skills | Hide +5 | Swim +4 |",
  ])("of a table, the first column is read (%#)", (text) => {
    expect(read(text).actor).toMatchObject({ name: "Pup" });
    expect(read(text).actor.totals).toEqual({ hide: 5 });
    expect(read(text).warnings).toEqual([expect.stringContaining("only the first")]);
  });

  test("columns that only spaces part are refused", () => {
    const { actor, warnings } = read("Pup    Hound\nSmall Plant    Large Plant\nSkills: Hide +5    Swim +4");
    expect([actor, warnings]).toEqual([{}, expect.arrayContaining([expect.stringContaining("paste one alone")])]);
  });
});

describe("refusals", () => {
  test("the limit is 100 kB of UTF-8", () => {
    expect(read("x".repeat(100_000)).actor).toEqual({});
    expect(() => read("x".repeat(100_001))).toThrow(InputError);
    expect(() => read("é".repeat(50_001))).toThrow(InputError);
  });

  test("the arguments must be text and a ruleset", () => {
    expect(() => read(undefined)).toThrow(InputError);
    expect(() => read("Hide +1", "srd35")).toThrow(InputError);
  });
});

test("before the semicolon that starts the feats, an entry with no figure is a warning and no feat", () => {
  const { actor, warnings } = read("Skills and Feats: Climb +6, Basket Weaving, Hide +2; Dodge, Alertness.");
  expect(actor).toEqual({ totals: { climb: 6, hide: 2 }, feats: ["dodge", "alertness"] });
  expect(warnings).toEqual([expect.stringContaining("Basket Weaving")]);
});
