// What a reader downloads, for the size test and the benchmark.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { TAGS } from "../scripts/tags.js";
import { DIST, drawn } from "./browser.js";

/** The most gzipped bytes of the classic script, and of the autoloader with one calculator under each ruleset. */
export const LIMITS = {
  classic: 140_000,
  srd30: 25_000,
  srd35: 25_000,
  "known-lands": 30_000,
  "known-lands-30": 30_000,
};

export const weighClassicScript = () => gzipSync(readFileSync(new URL("skillwright.js", DIST))).length;

/** Loads each of a ruleset's calculators alone through the autoloader. Gives `[tag, gzipped bytes]`, heaviest first. */
export async function weighCalculators(browser, site, id) {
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
    if (!(await page.$(`${tag} >>> [part="answer"]`))) throw new Error(`<${tag}> shows no answer under ${id}.`);
    weights.push([tag, site.served.reduce((sum, { bytes }) => sum + bytes, 0)]);
  }
  await page.close();
  return weights.sort((a, b) => b[1] - a[1]);
}
