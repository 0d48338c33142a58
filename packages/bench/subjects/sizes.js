// Gzipped bytes: what a page fetches, and what a bundler makes of the core's entry points.
import { gzipSync } from "node:zlib";
import { LIMITS, weighFile, weighHeaviestCalculator } from "../../widgets/pages/weigh.js";
import { RULESETS } from "../../widgets/scripts/tags.js";
import { bundle } from "../lib/bundle.js";
import { inBrowser } from "../lib/in-browser.js";
import { row } from "../lib/rows.js";

const BUNDLES = {
  "`check` and 3.0 Jump":
    'export { check } from "@skillwright/core"; export { leap } from "@skillwright/core/srd30/jump";',
  "`parseStatBlock`": 'export { parseStatBlock } from "@skillwright/core/stat-block";',
};

const sizeRow = (work, bytes, mostBytes, detail) =>
  row(work, bytes / 1000, "kB", { bound: mostBytes && { atMost: mostBytes / 1000 }, detail });

export const measure = () =>
  inBrowser(async (browser, site) => {
    const rows = [];
    const requestCounts = [];
    for (const ruleset of RULESETS) {
      const { tag, bytes, requests } = await weighHeaviestCalculator(browser, site, ruleset);
      rows.push(
        sizeRow(`Autoloader and heaviest calculator, ${ruleset.id}`, bytes, LIMITS.calculatorBytes[ruleset.id], tag),
      );
      requestCounts.push(requests);
    }
    return [
      ...rows,
      row("The most requests of those", Math.max(...requestCounts), "files", {
        bound: { atMost: LIMITS.calculatorRequests },
      }),
      sizeRow("`autoload.js` alone", weighFile("autoload.js")),
      sizeRow("`skillwright.js`", weighFile("skillwright.js"), LIMITS.classicBytes),
      ...Object.entries(BUNDLES).map(([name, code]) =>
        sizeRow(`${name}, bundled`, gzipSync(bundle(code, "esm")).length),
      ),
    ];
  });
