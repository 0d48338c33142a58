// A first visit to a page with one calculator, on a slow processor, beside a bare Lit page with the same markup.
import { BARE, CLASSIC, serveBareCopies } from "../lib/bare-lit.js";
import { inBrowser } from "../lib/in-browser.js";
import { against, row } from "../lib/rows.js";
import { median } from "../lib/timing.js";

const RUNS = 5;
const CPU_THROTTLE = 4;
const TAG = "jump-calculator";

const PAGES = [
  { name: "`skillwright.js`", script: CLASSIC, tag: TAG },
  { name: "`autoload.js`", script: '<script type="module" src="dist/autoload.js"></script>', tag: TAG },
];
const BARE_PAGE = { script: BARE, tag: `bare-${TAG}` };

/** Runs in the page. The time from the start of the navigation until the frame with the answer has been made. */
async function answerTime(tag) {
  await customElements.whenDefined(tag);
  const element = document.querySelector(tag);
  await element.updateComplete;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (!element.shadowRoot.querySelector('[part~="answer"]')) throw new Error(`<${tag}> has no answer.`);
  return performance.now();
}

/** Of the thread that parsed the page. A trace has every task, where the page's own observer has only those over 50 ms. */
function longestTask(trace) {
  const { traceEvents } = JSON.parse(Buffer.from(trace));
  const { pid, tid } = traceEvents.findLast(({ name }) => name === "ParseHTML");
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid);
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
}

/** A new context has no cached file, and no compiled code. */
async function visit(browser, site, { script, tag }) {
  site.routes.set("/blank", "<!doctype html>");
  site.routes.set(
    "/",
    `<!doctype html>${script}<${tag}></${tag}><script>answered = (${answerTime})("${tag}")</script>`,
  );
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  // Starts the site's process, so that its start is not timed and the throttle holds from the first byte.
  await page.goto(`${site.origin}/blank`);
  await page.emulateCPUThrottling(CPU_THROTTLE);
  await page.tracing.start({ categories: ["-*", "devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await page.goto(site.origin);
  const answerMs = await page.evaluate("answered");
  const taskMs = longestTask(await page.tracing.stop());
  await context.close();
  return { answerMs, taskMs };
}

export const measure = () =>
  inBrowser(async (browser, site) => {
    await serveBareCopies(browser, site, [TAG]);
    const visits = new Map([...PAGES, BARE_PAGE].map((page) => [page, []]));
    for (let run = 0; run < RUNS; run++) {
      for (const [page, runs] of visits) runs.push(await visit(browser, site, page));
    }
    const overBare = (page, work, figure) => {
      const [ours, bare] = [page, BARE_PAGE].map((each) => median(visits.get(each).map((run) => run[figure])));
      return row(`${page.name}: ${work} over bare Lit's`, ours / bare, "×", { detail: against(ours, bare) });
    };
    return PAGES.flatMap((page) => [
      overBare(page, "first answer", "answerMs"),
      overBare(page, "longest task", "taskMs"),
    ]);
  });
