import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { skill, sneak } from "../srd35/move-silently.ts";

test.each([
  [{ race: "warforged" }, 'The race "warforged" adds nothing here.'],
  [{ race: "Halflnig" }, 'The race "halflnig" adds nothing here. Did you mean "halfling"?'],
  [{ feats: ["Power Attack"] }, 'The feat "power-attack" adds nothing here.'],
  [{ feats: ["stelthy"] }, 'The feat "stelthy" adds nothing here. Did you mean "stealthy"?'],
  [{ classes: { rouge: 3 } }, 'The class "rouge" adds nothing here. Did you mean "rogue"?'],
  [{ ranks: { "iaijutsu-focus": 4 } }, 'The skill "iaijutsu-focus" adds nothing here.'],
  [{ totals: { lisen: 4 } }, 'The skill "lisen" adds nothing here. Did you mean "listen"?'],
  [{ feats: ["skill-focus:jmup"] }, expect.stringContaining('The skill "jmup" adds nothing here.')],
  [{ feats: ["skill-focus"] }, expect.stringContaining("until it names its skill")],
  [{ familiar: "toad" }, 'The familiar "toad" adds nothing here.'],
  [{ ranks: { "knowledge:arcane": 5 } }, expect.stringContaining('Did you mean "arcana"?')],
])("%o is kept, with a note", (actor, note) => {
  expect(skillBonus(skill, actor)).toMatchObject({ total: 0, notes: [note] });
  expect(check(sneak, {}, actor).notes).toEqual([note]);
});

test("known names need no note, however they are written", () => {
  const actor = {
    race: "Half Elf",
    classes: { Rogue: 2 },
    feats: ["Stealthy", "Skill Focus (Move Silently)"],
    ranks: { "Move Silently": 4, "Wilderness Lore": 1, "Craft (bows)": 2 },
  };
  expect(skillBonus(skill, actor)).toMatchObject({ total: 9, notes: [] });
});

test("an unknown type of bonus does not stack with itself, and is noted once", () => {
  const bonuses = [2, 3].map((value) => ({ skill: "all", value, type: "competance" }));
  expect(check(sneak, {}, { bonuses })).toMatchObject({
    bonus: { total: 3 },
    notes: [expect.stringContaining('Did you mean "competence"?')],
  });
});
