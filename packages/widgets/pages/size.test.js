import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { RULESETS, TAGS } from "../scripts/tags.js";
import { DIST, drawn, launch, serve } from "./browser.js";

const LIMITS = { srd30: 25_000, srd35: 25_000, "known-lands": 30_000, "known-lands-30": 30_000 };

const [browser, site] = await Promise.all([launch(), serve()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

test("the classic script is pure ASCII, and at most 140 kB gzipped", () => {
  const script = readFileSync(new URL("skillwright.js", DIST));
  expect(script.every((byte) => byte < 128)).toBe(true);
  expect(gzipSync(script).length).toBeLessThanOrEqual(140_000);
});

test.each(RULESETS)("under $id, the autoloader and any one calculator are within the limit", async ({ id }) => {
  const page = await browser.newPage();
  const hasSkill = ({ skill }) => skill?.forms.some(({ rules }) => rules.id === id);
  const weights = [];
  for (const { tag } of TAGS.filter((each) => each.tag.endsWith("-calculator") && hasSkill(each))) {
    site.routes.set(
      "/",
      `<!doctype html><script type="module" src="dist/autoload.js"></script><${tag} ruleset="${id}"></${tag}>`,
    );
    site.served.length = 0;
    await page.goto(site.origin);
    await drawn(page, tag);
    expect(await page.$(`${tag} >>> [part="answer"]`), tag).not.toBeNull();
    weights.push([tag, site.served.reduce((sum, { bytes }) => sum + bytes, 0)]);
  }
  weights.sort((a, b) => b[1] - a[1]);
  console.log(`${id}: from ${weights.at(-1).join(" ")} to ${weights[0].join(" ")} bytes`);
  expect(weights.filter(([, bytes]) => bytes > LIMITS[id])).toEqual([]);
});
