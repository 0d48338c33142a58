// Time to first render, and heap growth, in Chromium. Run after a build: node packages/widgets/bench/widgets.js
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launch, serve } from "../pages/browser.js";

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

/** Milliseconds until the elements have rendered, and until they are laid out as well. They are then removed. */
const render = (tag, count, layOut) =>
  page.evaluate(
    async (markup, withLayout) => {
      const start = performance.now();
      document.body.innerHTML = markup;
      await Promise.all([...document.body.children].map((element) => element.updateComplete));
      const rendered = performance.now() - start;
      if (withLayout) document.body.getBoundingClientRect();
      const laidOut = performance.now() - start;
      document.body.replaceChildren();
      return { rendered, laidOut };
    },
    `<${tag}></${tag}>`.repeat(count),
    layOut,
  );

const median = (runs, figure) => runs.map((run) => run[figure]).sort((a, b) => a - b)[RUNS >> 1];

for (const tag of ["jump-calculator", "climb-calculator"]) {
  const [widgets, baseline] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    baseline.push(await render("bare-input", 100, true));
    widgets.push(await render(tag, 100, true));
  }
  for (const figure of ["rendered", "laidOut"]) {
    const [own, base] = [median(widgets, figure), median(baseline, figure)];
    console.log(
      `100 ${tag}, ${figure}: ${own.toFixed(1)} ms, ${(own / base).toFixed(1)} × bare Lit's ${base.toFixed(1)} ms (limit 10 ×)`,
    );
  }
}

const session = await page.createCDPSession();
const heaps = [];
for (let round = 0; round < 10; round++) {
  await render("jump-calculator", 1000, false);
  await session.send("HeapProfiler.collectGarbage");
  heaps.push((await session.send("Runtime.getHeapUsage")).usedSize / 1e6);
}
console.log(
  `Heap growth from the first 1,000 widgets to the tenth: ${(heaps[9] - heaps[0]).toFixed(2)} MB (limit 2 MB)`,
);

await Promise.all([browser.close(), site.close()]);
