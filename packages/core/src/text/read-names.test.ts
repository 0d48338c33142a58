import { expect, test } from "vitest";
import { InputError } from "../index.ts";
import { readActorField } from "../internal.ts";
import { srd35 } from "../srd35/index.ts";

const read = (field, text) => readActorField(field, text, undefined, srd35.rules);

test.each([
  ["totals", "Skills: Spot +2, Listen +4, and Hide +8", { spot: 2, listen: 4, hide: 8 }],
  ["totals", "Spot +2 & Hide 8 swim -1", { spot: 2, hide: 8, swim: -1 }],
  ["totals", "+2 Spot, -1 Hide", { spot: 2, hide: -1 }],
  ["totals", "Hide/Move Silent +8", { hide: 8, "move-silently": 8 }],
  ["totals", "Knowledge (arcana, history) +9", { "knowledge:arcana": 9, "knowledge:history": 9 }],
  ["totals", "Know. (Arch/Eng) +9", { "knowledge:architecture-and-engineering": 9 }],
  ["totals", "Craft (armor) +2, Climb (Str, Armor) +1", { "craft:armor": 2, climb: 1 }],
  ["totals", "UMD +9, SoH +1, Dis. Device +2", { "use-magic-device": 9, "sleight-of-hand": 1, "disable-device": 2 }],
  ["totals", "Open Locks +1, Intimidation +2, Diplo +3", { "open-lock": 1, intimidate: 2, diplomacy: 3 }],
  ["totals", "Hdie +8, Reed Lore +1", { hdie: 8, "reed-lore": 1 }],
  ["totals", "", {}],
  ["ranks", "Jump - 5", { jump: 5 }],
  ["classes", "Rog2/Drd1", { rogue: 2, druid: 1 }],
  ["classes", "Druid 3 / Duelist 1", { druid: 3, duelist: 1 }],
  ["classes", "5th-level illusionist and level 1 barb", { wizard: 5, barbarian: 1 }],
  ["abilities", "STR: 14 (+2) Dexterity 9 (-1)", { str: 14, dex: 9 }],
  ["feats", "Stealthy and Skill Focus Hide", ["stealthy", "skill-focus:hide"]],
  ["feats", "Feats: Sword and Board, and Self Sufficient", ["sword-and-board", "self-sufficient"]],
  ["feats", "Skill Focus (UMD, Spot)", ["skill-focus:use-magic-device", "skill-focus:spot"]],
  ["feats", "skill-focus:knowledge:the-planes", ["skill-focus:knowledge:the-planes"]],
  ["classSkills", "UMD, Knowledge (local)", ["use-magic-device", "knowledge:local"]],
  ["race", "Lightfoot Halfling", "halfling"],
  ["race", "Elf (high)", "elf"],
  ["race", "Wood Elf", "wood-elf"],
  ["armor", "+1 chain shirt", "masterwork-chain-shirt"],
  ["armor", "Mwk. Studded Leather Armour", "masterwork-studded-leather"],
  ["armor", "chain mail", "chainmail"],
  ["armor", "none", "none"],
  ["armor", "shadow leather", "shadow-leather"],
  ["shield", "large steel shield +2", "masterwork-heavy-steel"],
  ["shield", "light-steel", "light-steel"],
  ["bonuses", "all +1 luck", [{ skill: "all", value: 1, type: "luck" }]],
])("%s: %j is %j", (field, text, value) => {
  expect(read(field, text)).toEqual(value);
});

test("with no rules, names stay as they were typed", () => {
  expect(readActorField("totals", "UMD +1, Knowledge (local) +2")).toEqual({ umd: 1, "knowledge:local": 2 });
  expect(readActorField("armor", "Chain Shirt")).toBe("chain-shirt");
});

test.each([
  ["armor", "+1 mithril breastplate", "mithral-breastplate"],
  ["armor", "elven chainmail", "mithral-chainmail"],
  ["armor", "dwarven plate", "adamantine-full-plate"],
  ["shield", "darkwood shield", "darkwood-heavy-wooden"],
  ["affectedBy", "2 neg levels, catsgrace, gauntlets", ["negative-level:2", "cats-grace", "gauntlets"]],
])("%s: %j has the core's own id", (field, text, id) => {
  expect(read(field, text)).toEqual(id);
});

test.each([
  ["totals", "Hide - 8", '"Hide +8" for a bonus, or "Hide -8" for a penalty'],
  ["abilities", "Dex +4", '"Dex 18" if that is the modifier, or "Dex 4" for the score'],
  ["totals", "Hide +4 (+8 in moss)", "a name and a number"],
  ["totals", "Hide (in moss) +8", "no choice or condition"],
  ["totals", "Hide or Spot +8", "no choice or condition"],
  ["totals", "Hide, Spot +8", "a name and a number"],
  ["totals", "UMD +1, Use Magic Device +2", "twice"],
  ["totals", `Hide +${"9".repeat(400)}`, "from −100 to 200"],
  ["totals", "Hide +1, ".repeat(300), "at most 2000 characters"],
])("%s: refusal %#", (field, text, message) => {
  expect(() => read(field, text)).toThrow(InputError);
  expect(() => read(field, text)).toThrow(message);
});
