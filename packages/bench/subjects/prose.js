// Times the linking of a generated page of 162 kB, the size of a whole chapter of skills, and of ten times that.
import { launch, serve } from "../pages/browser.js";

const CHAPTER_BYTES = 162_000;
const RUNS = 7;
const FILLER = "The stair winds on past <em>shuttered</em> windows, and salt crusts every step of it. ".repeat(5);
const SECTION = `<h2>A room</h2><p>${FILLER}It takes a DC 15 <a href="#climb">Climb</a> check, or a DC 12 Reflex save.</p>
<p>${FILLER}</p><table><tr><td>Trap</td><td>Search DC 20; Spellcraft DC 15 + spell level</td></tr></table>`;

/** Runs in the page. The time runs from marking the text until every phrase has drawn itself. */
async function link(markup) {
  const root = Object.assign(document.createElement("div"), { innerHTML: markup });
  document.body.replaceChildren();
  await new Promise((done) => setTimeout(done, 50));
  root.toggleAttribute("data-skill-links");
  const start = performance.now();
  document.body.append(root);
  await Promise.resolve();
  const phrases = [...root.querySelectorAll("skill-dc")];
  await Promise.all(phrases.map((phrase) => phrase.updateComplete));
  return { ms: performance.now() - start, phrases: phrases.length };
}

const [browser, site] = await Promise.all([launch(), serve()]);
try {
  site.routes.set("/", '<!doctype html><script src="dist/skillwright.js"></script><body>');
  for (const scale of [1, 10]) {
    const page = await browser.newPage();
    await page.goto(site.origin);
    const markup = SECTION.repeat(Math.round((scale * CHAPTER_BYTES) / SECTION.length));
    const runs = [];
    while (runs.length < RUNS) runs.push(await page.evaluate(link, markup));
    const { ms, phrases } = runs.sort((a, b) => a.ms - b.ms)[RUNS >> 1];
    console.log(`${Math.round(markup.length / 1000)} kB, ${phrases} phrases: median ${ms.toFixed(0)} ms`);
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
}
