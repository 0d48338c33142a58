import { ACTOR_FIELDS } from "@skillwright/core/internal";
import { expect, test } from "vitest";
import { draftActor } from "./draft.ts";

/** For each field: what the character has, what a paste gives, and what they then have. */
const FIELDS = {
  name: ["Wren", "Wren Underbough", "Wren Underbough"],
  npc: [true, false, false],
  bonus: [1, 2, 2],
  totals: [{ hide: 8, spot: 1 }, { spot: 3 }, { hide: 8, spot: 3 }],
  ranks: [{ climb: 2 }, { jump: 4 }, { climb: 2, jump: 4 }],
  abilities: [{ str: 8, dex: 16 }, { dex: 18 }, { str: 8, dex: 18 }],
  race: ["elf", "halfling", "halfling"],
  size: ["medium", "small", "small"],
  quadruped: [false, true, true],
  heightInches: [60, 36, 36],
  classes: [{ rogue: 2 }, { fighter: 1 }, { rogue: 2, fighter: 1 }],
  classSkills: [["hide"], ["spot"], ["hide", "spot"]],
  feats: [["run"], ["alertness", "run"], ["run", "alertness"]],
  familiar: ["cat", "owl", "owl"],
  armor: ["leather", "chain-shirt", "chain-shirt"],
  shield: ["buckler", "tower", "tower"],
  carriedPounds: [10, 20, 20],
  speed: [30, 20, 20],
  climbSpeed: [10, 20, 20],
  swimSpeed: [10, 20, 20],
  hitDice: [2, 3, 3],
  baseAttack: [1, 2, 2],
  grapple: [0, 1, 1],
  reflexSave: [5, 6, 6],
  bonuses: [
    [{ skill: "hide", value: 2 }],
    [{ skill: "spot", value: 1 }],
    [
      { skill: "hide", value: 2 },
      { skill: "spot", value: 1 },
    ],
  ],
  magicItems: [
    ["cloak-of-elvenkind", "gloves-of-dexterity:2"],
    ["boots-of-elvenkind", "gloves-of-dexterity:4"],
    ["cloak-of-elvenkind", "gloves-of-dexterity:4", "boots-of-elvenkind"],
  ],
  affectedBy: [["shaken"], ["rage"], ["shaken", "rage"]],
};

const WHOLE = Object.fromEntries(Object.entries(FIELDS).map(([name, [had]]) => [name, had]));
const pasting = (actor, typed = {}) =>
  draftActor({ opened: { id: "w", actor: WHOLE }, typed: new Map(Object.entries(typed)), pasted: { actor } });

test.each(Object.keys(ACTOR_FIELDS))("a paste with only %s adds to that field, and leaves every other", (name) => {
  const [, pasted, joined] = FIELDS[name];
  expect(pasting({ [name]: pasted })).toEqual({ ...WHOLE, [name]: joined });
});

test("pasted ranks take away the old total that would hide them", () => {
  expect(pasting({ ranks: { hide: 9 } }).totals).toEqual({ spot: 1 });
});

test("what the reader typed wins over a paste", () => {
  expect(pasting({ speed: 20, race: "gnome" }, { speed: 40 })).toMatchObject({ speed: 40, race: "gnome" });
});
