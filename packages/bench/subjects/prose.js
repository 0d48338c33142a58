// Linking a generated page of 162 kB, the size of a whole chapter of skills, and of ten times that.
import { inBrowser } from "../lib/in-browser.js";
import { against, amount, LINEAR, row } from "../lib/rows.js";
import { median } from "../lib/timing.js";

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

const pageOf = (bytes) => SECTION.repeat(Math.round(bytes / SECTION.length));

export const measure = () =>
  inBrowser(async (browser, site) => {
    site.routes.set("/", '<!doctype html><script src="dist/skillwright.js"></script><body>');
    const page = await browser.newPage();
    await page.goto(site.origin);
    const [shortRuns, longRuns] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      shortRuns.push(await page.evaluate(link, pageOf(CHAPTER_BYTES)));
      longRuns.push(await page.evaluate(link, pageOf(10 * CHAPTER_BYTES)));
    }
    const [{ phrases }] = longRuns;
    if (phrases === 0) throw new Error("No phrase was linked.");
    const [short, long] = [shortRuns, longRuns].map((runs) => median(runs.map(({ ms }) => ms)));
    const detail = `${against(long, short)}, ${phrases.toLocaleString("en")} phrases`;
    const work = `Linking ${amount(CHAPTER_BYTES / 100, "kB")}: time over a tenth as much`;
    return [row(work, long / short, "×", { alarm: LINEAR, detail })];
  });
