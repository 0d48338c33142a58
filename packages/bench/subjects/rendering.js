// Time to first render, and heap growth, in Chromium. Run after a build: node packages/widgets/bench/widgets.js
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launch, serve } from "../pages/browser.js";
import { TAGS } from "../scripts/tags.js";

const RUNS = 9;

const contents = `import { html, LitElement } from "lit";
  customElements.define("bare-input", class extends LitElement { render() { return html\`<input>\`; } });`;
const resolveDir = fileURLToPath(new URL(".", import.meta.url));
const bare = await build({ stdin: { contents, resolveDir }, bundle: true, minify: true, write: false });

const [browser, site] = await Promise.all([launch(), serve()]);
site.routes.set("/bare.js", { body: bare.outputFiles[0].text, headers: { "content-type": "text/javascript" } });
site.routes.set("/", '<!doctype html><script src="bare.js"></script><script src="dist/skillwright.js"></script><body>');
const page = await browser.newPage();
await page.goto(site.origin);

const CALCULATORS = TAGS.filter(({ tag, skill }) => tag.endsWith("-calculator") && skill.forms[0].rules.id === "srd30");

/** "mixed" is every 3.0 calculator in turn, no two with the same bonus and skill. */
function markupOf(kind, index) {
  const tag = kind === "mixed" ? CALCULATORS[index % CALCULATORS.length].tag : kind;
  return `<${tag}${kind === "mixed" ? ` bonus="${Math.floor(index / 10)}"` : ""}></${tag}>`;
}

/** Milliseconds until the elements have rendered, and until every form is drawn as well. They are then removed. */
const render = (tag, count) =>
  page.evaluate(
    async (markup) => {
      const start = performance.now();
      document.body.innerHTML = markup;
      await Promise.all([...document.body.children].map((element) => element.updateComplete));
      const rendered = performance.now() - start;
      // On a crowded page each form follows in a task of its own, queued before this one.
      await new Promise((done) => setTimeout(done));
      const whole = performance.now() - start;
      document.body.replaceChildren();
      return { rendered, whole };
    },
    Array.from({ length: count }, (_, index) => markupOf(tag, index)).join(""),
  );

const median = (runs, figure) => runs.map((run) => run[figure]).sort((a, b) => a - b)[RUNS >> 1];

for (const tag of ["jump-calculator", "hide-calculator", "mixed"]) {
  const [widgets, baseline] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    baseline.push(await render("bare-input", 100));
    widgets.push(await render(tag, 100));
  }
  const [first, base, whole] = [median(widgets, "rendered"), median(baseline, "rendered"), median(widgets, "whole")];
  const ratio = `${(first / base).toFixed(1)} × bare Lit's ${base.toFixed(1)} ms (limit 10 ×)`;
  console.log(`100 ${tag}: first render ${first.toFixed(1)} ms, ${ratio}; every form ${whole.toFixed(0)} ms`);
}

const session = await page.createCDPSession();
const heaps = [];
for (let round = 0; round < 10; round++) {
  await render("jump-calculator", 1000);
  await session.send("HeapProfiler.collectGarbage");
  heaps.push((await session.send("Runtime.getHeapUsage")).usedSize / 1e6);
}
console.log(
  `Heap growth from the first 1,000 widgets to the tenth: ${(heaps[9] - heaps[0]).toFixed(2)} MB (limit 2 MB)`,
);

await Promise.all([browser.close(), site.close()]);
