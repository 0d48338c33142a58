// Gzipped bytes: what a page fetches, and what a bundler makes of the core's entry points.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { LIMITS, weighCalculators, weighClassicScript } from "../../widgets/pages/weigh.js";
import { RULESETS } from "../../widgets/scripts/tags.js";
import { inBrowser } from "../lib/in-browser.js";
import { amount, row } from "../lib/rows.js";

const BUNDLES = {
  "`check` and 3.0 Jump":
    'export { check } from "@skillwright/core"; export { leap } from "@skillwright/core/srd30/jump";',
  "`parseStatBlock`": 'export { parseStatBlock } from "@skillwright/core/stat-block";',
};

function weighBundle(contents) {
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  return gzipSync(outputFiles[0].contents).length;
}

export const measure = () =>
  inBrowser(async (browser, site) => {
    const rows = [];
    for (const { id } of RULESETS) {
      const weights = await weighCalculators(browser, site, id);
      const [tag, bytes] = weights[0];
      const detail = `${tag}; the lightest is ${amount(weights.at(-1)[1] / 1000, "kB")}`;
      rows.push(
        row(`Autoloader and heaviest calculator, ${id}`, bytes / 1000, "kB", { limit: LIMITS[id] / 1000, detail }),
      );
    }
    return [
      ...rows,
      row("`skillwright.js`", weighClassicScript() / 1000, "kB", { limit: LIMITS.classic / 1000 }),
      ...Object.entries(BUNDLES).map(([name, code]) => row(`${name}, bundled`, weighBundle(code) / 1000, "kB")),
    ];
  });
