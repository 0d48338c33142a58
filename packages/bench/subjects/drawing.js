// Drawing 20 calculators, against 20 bare Lit elements with the same markup.
import { TAGS } from "../../widgets/scripts/tags.js";
import { BARE, CLASSIC, serveBareCopies } from "../lib/bare-lit.js";
import { inBrowser } from "../lib/in-browser.js";
import { against, row } from "../lib/rows.js";
import { median } from "../lib/timing.js";

const COUNT = 20;
const RUNS = 15;

const isSrd30Calculator = ({ tag, skill }) => tag.endsWith("-calculator") && skill.forms[0].rules.id === "srd30";

const PAGES = {
  Jump: Array(COUNT).fill("jump-calculator"),
  Hide: Array(COUNT).fill("hide-calculator"),
  different: TAGS.filter(isSrd30Calculator)
    .slice(0, COUNT)
    .map(({ tag }) => tag),
};

/** Runs in the page. Milliseconds until every element has drawn, and until the page is laid out as well. */
async function draw(tags) {
  document.body.replaceChildren();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const start = performance.now();
  document.body.innerHTML = tags.map((tag) => `<${tag}></${tag}>`).join("");
  const elements = [...document.body.children];
  await Promise.all(elements.map((element) => element.updateComplete));
  const drawn = performance.now() - start;
  document.body.getBoundingClientRect();
  const laidOut = performance.now() - start;
  const isWhole = ({ shadowRoot }) => shadowRoot.querySelector('[part~="answer"]') && shadowRoot.querySelector("input");
  if (!elements.every(isWhole)) throw new Error("An element has no answer or no form.");
  return { drawn, laidOut };
}

async function compare(page, name, tags) {
  const bareTags = tags.map((tag) => `bare-${tag}`);
  const [ourRuns, bareRuns] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ourRuns.push(await page.evaluate(draw, tags));
    bareRuns.push(await page.evaluate(draw, bareTags));
  }
  const ratio = (work, moment) => {
    const [ours, bare] = [ourRuns, bareRuns].map((runs) => median(runs.map((run) => run[moment])));
    return row(`${work}: time over bare Lit`, ours / bare, "×", { detail: against(ours, bare) });
  };
  return [ratio(`${COUNT} ${name} calculators, drawn`, "drawn"), ratio("The same, and laid out", "laidOut")];
}

export const measure = () =>
  inBrowser(async (browser, site) => {
    await serveBareCopies(browser, site, [...new Set(Object.values(PAGES).flat())]);
    site.routes.set("/", `<!doctype html>${BARE}${CLASSIC}<body>`);
    const page = await browser.newPage();
    await page.goto(site.origin);
    const rows = [];
    for (const [name, tags] of Object.entries(PAGES)) rows.push(...(await compare(page, name, tags)));
    return rows;
  });
