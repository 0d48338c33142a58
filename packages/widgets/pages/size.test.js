import { readdirSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { afterAll, expect, test } from "vitest";
import { RULESETS } from "../scripts/tags.js";
import { DIST, drawn, launch, serve } from "./browser.js";
import { AUTOLOAD, CLASSIC } from "./visit.js";
import { ALARMS, weighFile, weighHeaviestCalculator, weighLinkedProse } from "./weigh.js";

const [browser, site] = await Promise.all([launch(), serve()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

const read = (path) => readFileSync(new URL(path, DIST), "utf8");

test("the classic script is within its limit", () => {
  expect(weighFile("skillwright.js")).toBeLessThanOrEqual(ALARMS.classic);
});

test("the classic script is pure ASCII", () => {
  expect(read("skillwright.js").match(/\P{ASCII}/gu)).toBeNull();
});

test("linked prose is within its limit, before a tap", async () => {
  expect(await weighLinkedProse(browser, site)).toBeLessThanOrEqual(ALARMS.prose);
});

test.each(RULESETS)("under $id, the autoloader and the heaviest calculator are within the limit", async (ruleset) => {
  const { tag, bytes } = await weighHeaviestCalculator(browser, site, ruleset);
  expect(bytes, `bytes for <${tag}>`).toBeLessThanOrEqual(ALARMS.calculator);
});

test.each([CLASSIC, AUTOLOAD])("%s builds no Intl object as it loads, which is slow the first time", async (script) => {
  const counting = `<script>built = [];
    for (const name of Object.getOwnPropertyNames(Intl))
      Intl[name] = new Proxy(Intl[name], { construct: (kind, args) => built.push(name) && new kind(...args) });
  </script>`;
  site.routes.set("/", `<!doctype html>${counting}${script}<jump-calculator></jump-calculator>`);
  const page = await browser.newPage();
  await page.goto(site.origin);
  await drawn(page, "jump-calculator");
  expect(await page.evaluate("built")).toEqual([]);
});

/** The map that a script's last line names. */
function mapOf(script) {
  const [, name] = /\/\/# sourceMappingURL=(.+)\n$/.exec(read(script));
  const url = new URL(name, new URL(script, DIST));
  return { url, map: new SourceMap(JSON.parse(read(url))) };
}

test.each([
  ["skillwright.js", "Part of this widget did not load.", "src/loading/library.ts"],
  ["autoload.js", "Part of this widget did not load.", "src/loading/library.ts"],
  ["parts/house-rules.js", "The house rules cannot be used.", "src/loading/house-rules.ts"],
  ["parts/srd30/jump.js", "Needs a run-up of 20 ft.", "src/srd30/jump.ts"],
])("the map of %s leads from %j to its line in %s", (script, words, file) => {
  const lines = read(script).split("\n");
  const line = lines.findIndex((each) => each.includes(`"${words}"`));
  const { url, map } = mapOf(script);
  const { originalSource, originalLine } = map.findEntry(line, lines[line].indexOf(`"${words}"`));
  expect(originalSource.slice(-file.length)).toBe(file);
  expect(read(new URL(originalSource, url)).split("\n")[originalLine]).toContain(words);
});

test("every part of the autoloader has a map", () => {
  const parts = readdirSync(new URL("parts", DIST), { recursive: true }).filter((name) => name.endsWith(".js"));
  expect(parts.length).toBeGreaterThan(0);
  expect(parts.filter((name) => mapOf(`parts/${name}`).map.payload.sources.length === 0)).toEqual([]);
});
