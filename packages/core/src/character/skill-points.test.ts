import { expect, test } from "vitest";
import { srd35 } from "../srd35/index.ts";
import { skillPoints } from "./illegal-ranks.ts";

// A 1st-level fighter with Intelligence 10 has (2 + 0) × 4 points.
const FIGHTER = { race: "dwarf", classes: { fighter: 1 }, abilities: { int: 10 } };

test.each([
  [{}, 8],
  [{ climb: 4, hide: 1.5 }, 1],
  [{ climb: 4, jump: 4 }, 0],
  [{ climb: 4, jump: 4, swim: 1 }, -1],
  [{ climb: 4, jump: 4, hide: 1 }, -2],
])("the ranks %j leave %i points", (ranks, left) => {
  expect(skillPoints(srd35, { ...FIGHTER, ranks })).toEqual({ available: 8, left });
});

test.each([{ abilities: {} }, { classes: {} }, { classes: { warlock: 1 } }, { race: "centaur" }])(
  "%j leaves the points unknown",
  (change) => expect(skillPoints(srd35, { ...FIGHTER, ...change })).toBeUndefined(),
);

test("a headband of intellect earns no points", () => {
  const wearer = { ...FIGHTER, abilities: { int: 14 }, magicItems: ["headband-of-intellect:4"] };
  expect(skillPoints(srd35, wearer).available).toBe(8);
});
