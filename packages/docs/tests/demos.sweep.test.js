import { expect, test } from "vitest";
import { RULESETS } from "../lib/rulesets.ts";
import { TAGS } from "../lib/tags.ts";
import { DEMO_PAGES, tryDemos } from "./builder.js";
import { openSite } from "./site.js";

const site = openSite();
const SETTINGS = RULESETS.map(({ id }, index) => ({ ruleset: id, units: index % 2 ? "metric" : "imperial" }));

test("every demo, once used, gives the same answer as its tag and its iframe", { timeout: 900_000 }, async () => {
  const uses = [];
  for (const settings of SETTINGS) uses.push(...(await tryDemos(site, DEMO_PAGES, settings)));
  const tagsOf = (some) => [...new Set(some.map(({ tag }) => tag))].sort();
  expect(tagsOf(uses)).toEqual(TAGS.map(({ tagName }) => tagName).sort());

  // These have no field until there is a party, or none at all. The builder's own tests give them a party.
  const changed = tagsOf(uses.filter(({ isChanged }) => isChanged));
  const unchanged = tagsOf(uses).filter((tag) => !changed.includes(tag));
  expect(unchanged).toEqual(["skill-party", "skill-screen", "speak-language-table"]);
});
