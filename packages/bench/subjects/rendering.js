// Time to first render, and heap growth, in Chromium.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { TAGS } from "../../widgets/scripts/tags.js";
import { inBrowser } from "../lib/in-browser.js";
import { against, duration, row } from "../lib/rows.js";
import { median } from "../lib/timing.js";

const RUNS = 9;

const BARE_ELEMENT = `import { html, LitElement } from "lit";
  customElements.define("bare-input", class extends LitElement { render() { return html\`<input>\`; } });`;

const CALCULATORS = TAGS.filter(({ tag, skill }) => tag.endsWith("-calculator") && skill.forms[0].rules.id === "srd30");

const copies = (tag, count) => `<${tag}></${tag}>`.repeat(count);

/** Every 3.0 calculator in turn, no two with the same bonus and skill. */
const mixed = Array.from({ length: 100 }, (_, index) => {
  const { tag } = CALCULATORS[index % CALCULATORS.length];
  return `<${tag} bonus="${Math.floor(index / 10)}"></${tag}>`;
}).join("");

const PAGES = { Jump: copies("jump-calculator", 100), Hide: copies("hide-calculator", 100), mixed };

/** Runs in the page. Milliseconds until the elements have rendered, and until every form is drawn as well. */
async function render(markup) {
  const start = performance.now();
  document.body.innerHTML = markup;
  await Promise.all([...document.body.children].map((element) => element.updateComplete));
  const first = performance.now() - start;
  // On a crowded page each form follows in a task of its own, queued before this one.
  await new Promise((done) => setTimeout(done));
  const whole = performance.now() - start;
  document.body.replaceChildren();
  return { first, whole };
}

async function firstRender(page, name) {
  const runs = [];
  while (runs.length < RUNS) {
    const { first: bare } = await page.evaluate(render, copies("bare-input", 100));
    runs.push({ bare, ...(await page.evaluate(render, PAGES[name])) });
  }
  const [first, bare, whole] = ["first", "bare", "whole"].map((figure) => median(runs.map((run) => run[figure])));
  const detail = `${against(first, bare)}; all forms in ${duration(whole)}`;
  return row(`100 ${name} calculators: time over bare Lit`, first / bare, "×", { limit: 10, detail });
}

async function heapGrowth(page) {
  const session = await page.createCDPSession();
  const heaps = [];
  while (heaps.length < 10) {
    await page.evaluate(render, copies("jump-calculator", 1000));
    await session.send("HeapProfiler.collectGarbage");
    heaps.push((await session.send("Runtime.getHeapUsage")).usedSize / 1e6);
  }
  return row("Heap growth over ten rounds of 1,000 widgets", heaps.at(-1) - heaps[0], "MB", { limit: 2 });
}

export const measure = () =>
  inBrowser(async (browser, site) => {
    const stdin = { contents: BARE_ELEMENT, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
    const [bare] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;
    site.routes.set("/bare.js", { body: bare.text, headers: { "content-type": "text/javascript" } });
    site.routes.set(
      "/",
      '<!doctype html><script src="bare.js"></script><script src="dist/skillwright.js"></script><body>',
    );
    const page = await browser.newPage();
    await page.goto(site.origin);
    const rows = [];
    for (const name of Object.keys(PAGES)) rows.push(await firstRender(page, name));
    return [...rows, await heapGrowth(page)];
  });
