import { srd35 } from "@skillwright/core/srd35";
import { expect, test } from "vitest";
import { blockAround } from "./block.ts";
import { keeping } from "./keeping.ts";
import { readCreature } from "./read-creature.ts";

/** A total is written {Hide +4|name}, and the one that is tapped {!Hide +4|name}. A heading starts with #. */
function lineOf(written) {
  const totals = [];
  let removed = 0;
  const text = written
    .replace(/^#/, "")
    .replace(/\{(!?)([^}|]+) ([+-]\d+)(?:\|(.+?))?\}/g, (all, tap, skill, bonus, name, at) => {
      const words = `${skill} ${bonus}`;
      totals.push({ skill, bonus: String(Number(bonus)), name, offset: at - removed, isTapped: tap === "!" });
      removed += all.length - words.length;
      return words;
    });
  return { kind: written.startsWith("#") ? "heading" : text.includes("\t") ? "row" : "text", text, totals };
}

const memberIn = (...lines) => readCreature(blockAround(lines.map(lineOf)), srd35).member;
const actorIn = (...lines) => memberIn(...lines).actor;

test("in a sentence, a creature is its own brackets", () => {
  expect(actorIn("A dog ({Listen +7|dog}) and two guards ({!Listen +5|guards}, Spot +4) wait.")).toEqual({
    name: "Guards",
    totals: { listen: 5, spot: 4 },
  });
});

test("a line about two creatures gives only the totals with the tapped one's name", () => {
  const line = "The cook has Str 8 and {Spot +1|cook}; the dog has {!Spot +3|dog} and {Hide -1|dog}.";
  expect(actorIn(line)).toEqual({ name: "Dog", totals: { spot: 3, hide: -1 } });
});

const WARDEN = [
  "Warden: Male human Ftr4; CR 4; SV Fort +6, Ref +3, Will +2; Str 15, Dex 14, Con 14, Int 10, Wis 12, Cha 10.",
];

test("in paragraphs, a creature runs from its name to the next one's", () => {
  const page = (first, second) => [
    "#The gatehouse",
    ...WARDEN,
    `Skills: {${first}Climb +7|Warden}, {Listen +3|Warden}.`,
    "Feats: Alertness.",
    "Clerk: Female gnome Exp2; CR 1; Str 8, Dex 10, Con 10, Int 15, Wis 10, Cha 12.",
    `Skills: {${second}Listen +3|Clerk}.`,
  ];
  expect(actorIn(...page("!", ""))).toMatchObject({
    name: "Warden",
    reflexSave: 3,
    abilities: { str: 15 },
    feats: ["alertness"],
  });
  const clerk = actorIn(...page("", "!"));
  expect([clerk.race, clerk.abilities.str, clerk.reflexSave, clerk.feats, clerk.totals]).toEqual([
    "gnome",
    8,
    undefined,
    undefined,
    { listen: 3 },
  ]);
});

test("of creatures side by side, the tapped column is read", () => {
  const actor = actorIn(
    "#Hounds",
    "\tMarsh hound\tGreat hound",
    "\tSmall Animal\tLarge Animal",
    "Hit Dice:\t1d8 (4 hp)\t5d8+10 (32 hp)",
    "Saves:\tFort +2, Ref +4, Will +0\tFort +6, Ref +5, Will +2",
    "Skills:\t{Listen +4}, {Spot +3}\t{!Listen +4}, {Spot +6}",
  );
  expect(actor).toMatchObject({
    name: "Great hound",
    size: "large",
    hitDice: 5,
    reflexSave: 5,
    totals: { listen: 4, spot: 6 },
  });
});

test("of a row for each creature, no other row is read", () => {
  expect(actorIn("Who\tSkills", "Cook\t{Spot +2|Cook}, {Hide +9|Cook}", "Groom\t{!Spot +2|Groom}")).toEqual({
    name: "Groom",
    totals: { spot: 2 },
  });
});

test("a block that gives another total is someone else's", () => {
  expect(actorIn(...WARDEN, "Skills: Listen +3.", "His dog is keener, with {!Listen +7}.")).toEqual({
    name: "Opponent",
    totals: { listen: 7 },
  });
});

test("a creature is kept once, even if renamed, and its namesake gets a number", () => {
  const [guards, others] = ["+5", "+2"].map((bonus) => memberIn(`Guards ({!Spot ${bonus}|Guards})`));
  const renamed = [{ ...guards, actor: { ...guards.actor, name: "Gate watch" } }];
  expect(keeping(guards)(renamed)).toEqual(renamed);
  const all = [guards, guards, others, others].reduce((kept, each) => keeping(each)(kept), []);
  expect(all.map(({ actor }) => actor.name)).toEqual(["Guards", "Guards 2"]);
});
