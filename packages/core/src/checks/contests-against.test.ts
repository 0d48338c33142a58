import { expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { check } from "./check.ts";
import { contestsAgainst } from "./contests-against.ts";

const against = (ruleset, id) => contestsAgainst(ruleset.skill(id), id, ruleset.skills);

test.each([
  [srd35, "hide", ["spot.see-hider"]],
  [srd35, "listen", ["move-silently.sneak"]],
  [srd35, "bluff", ["sense-motive.detect-lie", "sense-motive.intercept-message"]],
  [srd35, "sleight-of-hand", ["spot.notice", "search.frisk"]],
  [srd35, "climb", []],
  [srd35, "intimidate", []],
  [knownLands, "hide", ["spot.see-hider"]],
  [knownLands, "move-silently", ["listen.hear-sneaker"]],
  [knownLands, "stealth", ["spot.see-hider", "listen.hear-sneaker"]],
])("case %#: the party meets a creature's skill in the tasks that are set against it", (ruleset, id, expected) => {
  expect(against(ruleset, id).map((task) => task.id)).toEqual(expected);
});

test("a 3.0 victim must beat the pickpocket's result, even with the higher bonus", () => {
  const [notice] = against(srd30, "pick-pocket");
  const attempt = check(notice, {}, { bonus: 8 }, { actor: { bonus: 4 }, ruleset: srd30 });
  expect([6, 7].map((die) => attempt.resolve({ die, opponentDie: 10 }).success)).toEqual([false, true]);
});
