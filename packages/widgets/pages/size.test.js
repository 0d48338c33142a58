import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { RULESETS } from "../scripts/tags.js";
import { DIST, launch, serve } from "./browser.js";
import { LIMITS, weighCalculators, weighClassicScript } from "./weigh.js";

const [browser, site] = await Promise.all([launch(), serve()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

test("the classic script is pure ASCII, and at most 140 kB gzipped", () => {
  const script = readFileSync(new URL("skillwright.js", DIST));
  expect(script.every((byte) => byte < 128)).toBe(true);
  expect(weighClassicScript()).toBeLessThanOrEqual(LIMITS.classic);
});

test.each(RULESETS)("under $id, the autoloader and any one calculator are within the limit", async ({ id }) => {
  const weights = await weighCalculators(browser, site, id);
  console.log(`${id}: from ${weights.at(-1).join(" ")} to ${weights[0].join(" ")} bytes`);
  expect(weights.filter(([, bytes]) => bytes > LIMITS[id])).toEqual([]);
});
