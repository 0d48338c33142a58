import { readdirSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";
import { BUILT, openSite } from "./site.js";

const site = openSite();
const adventures = readdirSync(new URL("adventures/", BUILT)).map((name) => `adventures/${name}/`);
const KINDS = [
  "",
  "skills/",
  "skills/tumble/",
  "synergies/",
  "widgets/",
  "widgets/tumble-path/",
  "workbench/",
  "manual/",
  "manual/embedding/",
  "api/",
  "api/modules/core.html",
  "api/interfaces/core.Attempt.html",
  "api/documents/core_srd30.srd30_jump.html",
  "known-lands/skills.html",
  "embed/?widget=jump-calculator",
  ...adventures,
];

test.each(KINDS)("/%s fits 320 px and passes axe, light and dark", async (path) => {
  const { page } = site;
  await page.setViewport({ width: 320, height: 700 });
  await site.visit(path);
  if (path === "skills/tumble/") await page.click(".builder summary").then(() => page.waitForSelector(".builder pre"));
  await page.evaluate(axe.source);
  for (const [value, runOnly] of [
    ["light", ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]],
    ["dark", ["color-contrast"]],
  ]) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    const { violations } = await page.evaluate(
      (runOnly) => window.axe.run({ runOnly, preload: false, resultTypes: ["violations"] }),
      runOnly,
    );
    expect(violations.map(({ id, nodes }) => `${value} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});
