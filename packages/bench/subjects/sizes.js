// Gzipped bytes: what a page fetches, and what a bundler makes of the core's entry points.
import { gzipSync } from "node:zlib";
import { ALARMS, weighFile, weighHeaviestCalculator, weighLinkedProse } from "../../widgets/pages/weigh.js";
import { RULESETS } from "../../widgets/scripts/tags.js";
import { bundle } from "../lib/bundle.js";
import { inBrowser } from "../lib/in-browser.js";
import { row } from "../lib/rows.js";

const BUNDLES = {
  "`check` and 3.0 Jump":
    'export { check } from "@skillwright/core"; export { leap } from "@skillwright/core/srd30/jump";',
  "`parseStatBlock`": 'export { parseStatBlock } from "@skillwright/core/stat-block";',
};

const atMost = (bytes) => bytes && { atMost: bytes / 1000 };

const sizeRow = (work, bytes, { alarm, aim, detail } = {}) =>
  row(work, bytes / 1000, "kB", { alarm: atMost(alarm), aim: atMost(aim), detail });

async function heaviestCalculator(browser, site) {
  const weights = [];
  for (const ruleset of RULESETS) weights.push({ ruleset, ...(await weighHeaviestCalculator(browser, site, ruleset)) });
  const [{ ruleset, tag, bytes, requests }] = weights.sort((a, b) => b.bytes - a.bytes);
  const detail = `${tag}, ${ruleset.id}, ${requests} files`;
  return sizeRow("The heaviest calculator, autoloaded", bytes, { alarm: ALARMS.calculator, aim: 95_000, detail });
}

export const measure = () =>
  inBrowser(async (browser, site) => [
    sizeRow("Linked prose, autoloaded, before a tap", await weighLinkedProse(browser, site), {
      alarm: ALARMS.prose,
      aim: 40_000,
    }),
    await heaviestCalculator(browser, site),
    sizeRow("`skillwright.js`", weighFile("skillwright.js"), { alarm: ALARMS.classic }),
    ...Object.entries(BUNDLES).map(([name, code]) => sizeRow(`${name}, bundled`, gzipSync(bundle(code, "esm")).length)),
  ]);
