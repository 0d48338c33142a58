import { describe, expect, test } from "vitest";
import { readCharacter } from "../../character/character.ts";
import { check, InputError, skillBonus } from "../../index.ts";
import { knownLands } from "../../known-lands/index.ts";
import { srd30 } from "../../srd30/index.ts";
import { srd35 } from "../../srd35/index.ts";

const totalIn = (skill, actor, ruleset = srd35) => skillBonus(ruleset.skill(skill), actor).total;
const attempt = (task, actor, ruleset = srd35) => check(ruleset.task(task), {}, { bonus: 0, ...actor });
const blockedAmong = (tasks, actor, ruleset = srd35) => tasks.filter((task) => attempt(task, actor, ruleset).blocked);

test.each([srd30, srd35, knownLands])("$id: a dark blue ioun stone is Alertness, which counts once", (ruleset) => {
  const stone = ["dark-blue-ioun-stone"];
  const actors = [
    { magicItems: stone },
    { magicItems: stone, feats: ["alertness"] },
    { magicItems: stone, bonus: 5 },
    { affectedBy: stone, bonus: 5 },
    { affectedBy: stone, bonus: 5, feats: ["alertness"] },
  ];
  for (const skill of ["listen", "spot"]) {
    expect(actors.map((actor) => totalIn(skill, actor, ruleset))).toEqual([2, 2, 5, 7, 5]);
  }
});

test.each([
  ["hide", ["ring-of-invisibility"], 20],
  ["hide", ["dust-of-disappearance"], 20],
  ["hide", ["invisible", "ring-of-invisibility", "dust-of-disappearance"], 20],
  // A speed of 60 ft is +4 for each 10 ft over 30.
  ["jump", ["mithral-full-plate-of-speed"], 12],
  ["climb", ["blasphemy"], -1],
  ["climb", ["blasphemy:12"], -6],
])("%s with %j is %i", (skill, affectedBy, expected) => {
  expect(totalIn(skill, { bonus: 0, affectedBy })).toBe(expected);
});

test.each(["blasphemy:1", "blasphemy:13"])("%s is no roll of 2d6", (id) => {
  expect(() => totalIn("climb", { affectedBy: [id] })).toThrow(InputError);
});

test.each([
  ["spike-growth", 40],
  ["ice-storm", 40],
  ["spike-stones", 20],
])("%s halves land speed, and leaves a swim speed of 40 ft at %i", (id, swimSpeed) => {
  expect(readCharacter({ swimSpeed: 40, affectedBy: [id] }, srd35.rules)).toMatchObject({ speed: 15, swimSpeed });
});

test.each(["sense-motive.detect-lie", "spellcraft.identify-casting"])("the fascinated react at −4 in %s", (task) => {
  expect(attempt(task, { affectedBy: ["fascinated"] }).bonus.total).toBe(-4);
});

test("an iron body has no breath to hold", () => {
  expect(attempt("swim.hold-breath", { abilities: { con: 1 }, affectedBy: ["iron-body"] }).odds().success).toBe(1);
});

describe("what is forbidden", () => {
  const slowWork = ["sense-motive.hunch", "spot.read-lips", "spellcraft.prepare-borrowed", "tumble.entertain"];
  const attacks = ["hide.snipe", "ride.fight-with-warhorse"];
  const casting = ["concentration.defensive", "concentration.grappling", "spellcraft.cast-fire-underwater"];
  const speech = ["bluff.lie", "diplomacy.influence", "intimidate.coerce", "handle-animal.handle"];
  const spellItems = ["use-magic-device.use-wand", "use-magic-device.use-scroll"];
  const reactions = ["sense-motive.detect-lie", "spot.notice", "listen.hear"];

  test.each([
    ...["cowering", "dazed", "fascinated", "stunned"].map((id) => [
      id,
      [...slowWork, ...attacks, ...casting, "bluff.send-message", "climb.catch-other"],
      reactions,
    ]),
    ["nauseated", [...slowWork, ...attacks, ...casting, "escape-artist.escape-grapple", "ability.break"], reactions],
    ["panicked", [...slowWork, ...attacks], [...casting, "escape-artist.escape-grapple"]],
    ["paralyzed", [...speech, ...spellItems], [...reactions, "knowledge.answer", "concentration.distracted"]],
    ["helpless", ["gather-information.hear-news"], speech],
    ["blinded", ["psicraft.identify-aura"], ["psicraft.identify-manifesting"]],
    ["iron-body", ["swim.swim"], ["climb.climb"]],
    ["transformation", spellItems, ["use-magic-device.emulate-race"]],
  ])("%s", (id, forbidden, allowed) => {
    const tasks = [...forbidden, ...allowed];
    expect(blockedAmong(tasks, {})).toEqual([]);
    expect(blockedAmong(tasks, { affectedBy: [id] })).toEqual(forbidden);
  });

  test("Strength 0 leaves speech", () => {
    expect(blockedAmong([...speech, "climb.climb"], { abilities: { str: 0 } })).toEqual(["climb.climb"]);
  });

  test("the paralyzed follow no tracks in 3.0 either", () => {
    const tasks = ["wilderness-lore.follow-tracks", "wilderness-lore.forage"];
    expect(blockedAmong(tasks, { feats: ["track"], affectedBy: ["paralyzed"] }, srd30)).toEqual(tasks);
  });
});
