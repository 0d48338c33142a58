import { expect, test } from "vitest";
import { findTasks } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

test.each([
  [srd30, "pick a lock", "open-lock.open"],
  [srd30, "Pick a pocket", "pick-pocket.lift"],
  [srd30, "jump", "jump.leap"],
  [srd30, "jumping down", "jump.down"],
  [srd30, "wand", "use-magic-device.emulate-spell-ability"],
  [srd35, "wand", "use-magic-device.use-wand"],
  [srd35, "move silently", "move-silently.sneak"],
  [srd35, "tumble.through", "tumble.through"],
  [srd35, "knotted-rope", "climb.climb"],
  [srd35, "knot a rope", "use-rope.tie"],
  [srd35, "swiming", "swim.swim"],
  [srd35, "diplomcy", "diplomacy.influence"],
  [srd35, "how do I pick a lock", "open-lock.open"],
  [srd35, "swim across a river", "swim.swim"],
  [srd35, "find a trap", "search.trap"],
  [srd35, "jump over a pit", "jump.leap"],
  [srd35, "UMD wand", "use-magic-device.use-wand"],
  [srd35, "which way is north", "survival.avoid-getting-lost"],
  [srd35, "best way to cook", "profession.earn"],
  [knownLands, "listen", "listen.hear"],
  [knownLands, "hide", "hide.hide"],
])("plain words find their task (%#)", (ruleset, words, id) => {
  expect(findTasks(ruleset, words)[0]?.id).toBe(id);
});

test("a word that several tasks share finds them all", () => {
  expect(findTasks(srd35, "fall").map(({ id }) => id)).toEqual(
    expect.arrayContaining(["jump.down", "tumble.soften-fall"]),
  );
});

test("words that match nothing find nothing", () => {
  expect(findTasks(srd35, "qqq zzzzzzz")).toEqual([]);
  expect(findTasks(srd35, "")).toEqual([]);
});
