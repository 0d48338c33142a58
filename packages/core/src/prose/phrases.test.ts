import { describe, expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { checksIn, linksIn, wordsLinkedIn } from "../testing/pages.ts";

const each = (cases) =>
  test.each(Object.entries(cases))("%s", (text, expected) => expect(checksIn(text)).toBe(expected));

describe("a skill and its DC", () =>
  each({
    "Make a DC 15 Climb check.": "Climb 15",
    "Make a DC15 Climb check.": "Climb 15",
    "A Listen check (DC 21) hears it.": "Listen 21",
    "Search DC 20 Open Lock DC 25": "Search 20; Open Lock 25",
    "a Knowledge (arcana) check, DC 25, tells": "Knowledge (arcana) 25",
    "a DC 15 Knowledge: Arcana check": "Knowledge (Arcana) 15",
    "a DC 12 move silently check": "Move Silently 12",
    "The chest (Open Locks DC 20) is old (Gather Info DC 12).": "Open Lock 20; Gather Information 12",
    "a key (DC 18 Search)": "Search 18",
    "a key (DC 18, Search)": "Search 18",
    "A DC 18 Search turns up a key.": "Search 18",
    "The crest is an old one (Knowledge [history] DC 18).": "Knowledge (history) 18",
    "A purse lies under the hearth (loose brick, DC 22 Search).": "Search 22",
    "In the rain the Climb check DC is 20.": "Climb 20",
    "The DC for the Climb check is 20.": "Climb 20",
    "a Climb check with a DC of 20": "Climb 20",
    "The cistern floods: Swim DC 12/round.": "Swim 12",
    "A DC 24 (or better) Search check turns up the wire.": "Search 24",
    "Crossing the weir needs a Swim check to stay upright (DC 15).": "Swim 15",
    "They must make a Balance check each round (DC 12).": "Balance 12",
    "They can use the Climb skill to reach the ledge (DC 12).": "Climb 12",
    "A Search check reveals a loose stone (DC 20).": "Search 20",
    "Run and hide or Spot DC 15": "Spot 15",
    "Fail the Climb check, DC 15 Tumble check to land.": "Tumble 15",
    "A Climb check DC 15 will get them up.": "Climb 15",
    "Climb DC 15 - the wall is slick.": "Climb 15",
    "Climb DC 15 – failure deals damage.": "Climb 15",
    "Climb DC 15—the wall is slick.": "Climb 15",
    "Then Listen DC 12. The Iron Door Open Lock DC 25": "Listen 12; Open Lock 25",
    "They may use Diplomacy to calm the mob (DC 20).": "Diplomacy 20",
    "Make a Climb check. The DC is 20.": "Climb 20",
    "Spot DC 15*": "Spot 15",
  }));

describe("several skills, or several DCs", () =>
  each({
    "a DC 18 Knowledge (nature) or Survival check": "Knowledge (nature), Survival 18",
    "a Craft (carpentry) or Profession (sailor) check (DC 14)": "Craft (carpentry), Profession (sailor) 14",
    "a DC 20 Bluff, Diplomacy, or Intimidate check": "Bluff, Diplomacy, Intimidate 20",
    "a Knowledge (arcana or religion) check, DC 9": "Knowledge (arcana), Knowledge (religion) 9",
    "a DC 14 Perception or Search check": "Search 14",
    "a DC 16 Escape Artist or Strength check": "Escape Artist 16",
    "a DC 20 Search or stonecunning check": "Search 20",
    "a DC 20 stonecunning or Search check": "Search 20",
    "a Diplomacy or wild empathy check (DC 15)": "Diplomacy 15",
    "a DC 20 Knowledge (history) or bardic knowledge check": "Knowledge (history) 20; Knowledge 20 bardic",
    "a DC 20 Search or DC 25 Spot check": "Search 20; Spot 25",
    "a DC 20 Search or a DC 25 Spot check": "Search 20; Spot 25",
    "a DC 20 Search, DC 25 Spot or DC 30 Listen check": "Search 20; Spot 25; Listen 30",
    "Spot and Listen checks (DC 12)": "Spot 12; Listen 12",
    "DC 20 Search and Open Lock DC 25": "Search 20; Open Lock 25",
    "a Climb check (DC 15, or DC 20 in the rain)": "Climb 15; Climb 20",
    "Balance checks (DC 5 when dry; DC 10 when wet; DC 15 on ice)": "Balance 5; Balance 10; Balance 15",
    "the lock (Open Lock DC 20, DC 25 to break)": "Open Lock 20; Strength 25",
    "the lock (Open Lock DC 20, DC 25 to disarm)": "Open Lock 20",
    "Swim checks (DC 10 in the shallows, 15 in the race, or 20 at the weir)": "Swim 10; Swim 15; Swim 20",
    "Climb DC 15 for the wall, 20 feet high": "Climb 15",
    "Swim DC 15, and DC 12 for the poison": "Swim 15",
    "Climb DC 15 and DC 12 Reflex": "Climb 15",
  }));

describe("ability checks", () =>
  each({
    "a DC 10 Wisdom check": "Wisdom 10",
    "a Str check (DC 14)": "Strength 14",
    "a DC 12 Strength or Dexterity check": "Strength, Dexterity 12",
    "The door is stuck (Strength DC 18).": "Strength 18",
    "The door is stuck (DC 18 Strength).": "Strength 18",
    "Iron door: hardness 10, hp 60, Break DC 28, Open Lock DC 30": "Strength 28; Open Lock 30",
    "Portcullis: hardness 10; lift DC 25; break DC 28.": "Strength 25; Strength 28",
    "It has 5 hit points and a break DC of 16.": "Strength 16",
    "The door is barred (DC 25 to break down).": "Strength 25",
    "break DC 16 stuck, DC 18 locked": "Strength 16; Strength 18",
    "The DC to break it is 23.": "Strength 23",
  }));

describe("formulas", () =>
  each({
    "a DC 15 + spell level Spellcraft check": "Spellcraft 15 + spell level",
    "Spellcraft DC 15+spell level.": "Spellcraft 15+spell level",
    "A Spellcraft check against DC 15 + spell level identifies it.": "Spellcraft 15 + spell level",
    "a Concentration check at DC 10 + damage dealt or lose the spell": "Concentration 10 + damage dealt",
    "a Concentration check (DC 10 + half the damage + spell level)": "Concentration 10 + half the damage + spell level",
    "a Knowledge (nature) check (DC 10 + the creature’s HD)": "Knowledge (nature) 10 + the creature’s HD",
    "a Heal check to stop the bleeding (DC 15 + damage)": "Heal 15 + damage",
    "a Climb check (DC = wall’s DC + 20)": "Climb wall’s DC + 20",
    "Bluff DC 10 + ranks in Sense Motive + level to lie": "Bluff 10 + ranks in Sense Motive + level",
    "Spellcraft DC 20 − your caster level.": "Spellcraft 20 − your caster level",
    "Spellcraft DC 10 + spell level x 2 to name it": "Spellcraft 10 + spell level x 2",
    "# Tumble\nTask: To pass a foe.\nDC: Foe's Reflex Save Score + 10": "Tumble Foe's Reflex Save Score + 10",
    "**Survival**\nTask: To keep clear of trouble.\nDC: 15 + situational modifier(s)":
      "Survival 15 + situational modifier(s)",
    "# Bluff\n10 + target's Sense Motive bonus": "Bluff 10 + target's Sense Motive bonus",
    "# Bluff\nDC 10 + target's Sense Motive bonus": "Bluff 10 + target's Sense Motive bonus",
    "# Tumble\nMake a check against this DC:\nFoe's Reflex Save Score": "Tumble Foe's Reflex Save Score",
    "# Bluff\nThe DC is 10 + the target's Sense Motive bonus.": "Bluff 10 + the target's Sense Motive bonus",
    "a Bluff check against 10 + the target's level": "Bluff 10 + the target's level",
    "# Bluff\nDC: 15": "Bluff 15",
  }));

describe("the task that the words make certain", () =>
  each({
    "A trap (Search DC 20, Disable Device DC 25).": "Search 20 trap; Disable Device 25 disable",
    "hidden switch bypass (Search DC 25); Search DC 22; Disable Device DC 20.":
      "Search 25; Search 22 trap; Disable Device 20 disable",
    "Needle: Search DC 22; Open Lock DC 25; Disable Device DC 20.":
      "Search 22 trap; Open Lock 25; Disable Device 20 disable",
    "Blade trap: Search DC 21, Disable DC 20.": "Search 21 trap; Disable Device 20 disable",
    "A DC 22 Search check finds a needle trap.": "Search 22 trap",
    "The trap can be found with a DC 22 Search check.": "Search 22 trap",
    "A DC 22 Search check finds a trap door.": "Search 22",
    "A DC 22 Search check finds a key beside the trap.": "Search 22",
    "Past the trap, a DC 22 Search check finds a secret door.": "Search 22",
    "With Track, a DC 15 Survival check leads to the cave.": "Survival 15 follow-tracks",
    "A DC 15 Survival check to follow the ogre's trail": "Survival 15 follow-tracks",
    "The prints lead north (Track DC 15).": "Survival 15 follow-tracks",
    "Survival DC 10 to forage, or Survival DC 18 to follow the tracks": "Survival 10; Survival 18 follow-tracks",
    "A DC 18 Survival check follows the trail and a DC 10 Survival check finds food.":
      "Survival 18 follow-tracks; Survival 10",
    "A DC 15 Survival check keeps them dry, while the ranger follows the trail.": "Survival 15",
    "A DC 15 Survival check to find and follow the tracks": "Survival 15 follow-tracks",
    "A DC 15 Survival check finds tracks.": "Survival 15",
    "a DC 25 bardic knowledge check": "Knowledge 25 bardic",
  }));

describe("a contest that is spelt out", () => {
  each({
    "a Move Silently check opposed by the guards' Listen": "Move Silently sneak",
    "a Spot check (opposed by the spy's Disguise check)": "Spot see-through-disguise",
    "To feint, make a Bluff check opposed by his Sense Motive check.": "Bluff feint",
    "a Hide check against the sentry's Spot +4": "Hide hide; Spot +4 Sentry",
    "a Climb check opposed by his Swim": "",
    "+2 on Spot checks against creatures that hide": "",
    "a +2 bonus on Sense Motive checks against Bluff": "",
  });

  test("takes the other side's total", () =>
    expect(linksIn("a Hide check opposed by the sentry's Spot (+4)")[0].against.bonus).toBe(4));

  test("keeps apart the skills that a ruleset merges", () =>
    expect(checksIn("a Move Silently check opposed by Listen", knownLands)).toBe("Move Silently sneak"));
});

describe("in a skill's own rules", () =>
  each({
    "# Handle Animal (Cha)\nPerform (DC 15): The animal sits up.": "Handle Animal 15",
    "# Bluff (Cha)\nYou can pass a message. The DC is 15.": "Bluff 15",
    "# Bluff (Cha)\nThe target gets a Will save. The DC is 15.": "",
    "# Bluff (Cha)\nMake a Spot check. The DC is 15.": "Spot 15",
    "# Search\nThe lock has a DC of 25.": "",
  }));

test.each([
  "a DC 15 Reflex save, then a DC 20 caster level check",
  "Fail the Balance check, DC 15 Reflex save.",
  "a DC 15 Will save or Concentration checks fail",
  "a DC 13 Constitution saving throw",
  "poison (Fort DC 14, 1d6 Str)",
  "Injury; 1d6 Str, DC 14",
  "poison, DC 14 Con damage",
  "The save is DC 15, Charisma-based.",
  "1/day: sound burst DC 14, wall of force (DC 18), break enchantment (DC 20)",
  "At will: Jump DC 12, Heal (DC 19)",
  "Will DC 15 to break the charm; DC 25 to lift the curse",
  "Will DC 15 Hide in Plain Sight",
  "Use Rope check (DC 10, +2 for every 10 feet)",
  "Strength check (DC 20 + 2 per inch)",
  "Spellcraft DC 10 + spell level x 1.5",
  "a Swim check (DC 10 + 1d6)",
  "Appraise DC 15, 20, or higher; Search DC 15–20; Spot DC 1500",
  "Perform (DC 15): The animal sits up.",
  "Mass Heal DC 22; its hide DC 20",
  "a Swim check or be swept away (DC 15)",
  "a Climb check to get up, then a Reflex save (DC 15)",
  "a Balance check to cross or fall on the spikes (DC 15)",
  "a Spot check to see it. It is locked (DC 15)",
  "a Concentration check to cast hold person (DC 15)",
  "the Climb check DC is 5 higher; the Swim DC is 2 less",
  "It raises the Climb DC by 5, and adds +5 to the break DC.",
  "Climb DC 5/10 feet; Search/Disable Device DC 20/25",
  "a Climb or Jump check (DC 15 and 20)",
  "Make a Balance check or be stunned. The DC is 15.",
  "A Heal check names the poison. The DC is 15.",
  "# Search\nThe lock is old. The DC is 25.",
  "DC 15\nClimb check",
  "# Jump\nThe damage of the fall is:\n10 + Strength modifier",
  "# Bluff\nThe target makes a Will save against this DC:\n10 + half your level",
  "# Poisons\nDC: 10 + half the creature's HD",
])("leaves %s", (text) => expect(checksIn(text)).toBe(""));

test("a link takes the words of its check, and each of two checks takes its own", () => {
  expect(wordsLinkedIn("It needs a Listen check (DC 21), or DC 15 Spot and Search checks.")).toEqual([
    "Listen check (DC 21)",
    "DC 15 Spot",
    "Search checks",
  ]);
});

test("where the rules lack a task, a plain check stands in for it, but not for bardic knowledge", () => {
  const withoutTasks = { ...srd30, tasks: [] };
  expect(checksIn("a DC 25 bardic knowledge check, or Track DC 10", withoutTasks)).toBe("Survival 10");
});

test("a length of time is no DC", () => expect(checksIn("The bell adds 2 to the Bluff DC 10 minutes later.")).toBe(""));
