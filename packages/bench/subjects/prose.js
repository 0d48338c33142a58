// Linking a generated page: how the time grows with its length, and how long the reader may be kept waiting.
import { inBrowser } from "../lib/in-browser.js";
import { against, duration, LINEAR, row } from "../lib/rows.js";
import { median } from "../lib/timing.js";

const RUNS = 7;
const LINKS = 1000;
const FILLER = "The stair winds on past <em>shuttered</em> windows, and salt crusts every step of it. ".repeat(5);
const ROOM = `<h2>A room</h2><p>${FILLER}It takes a DC 15 <a href="#climb">Climb</a> check, or a DC 12 Reflex save.</p>
<p>${FILLER}Two guards (Listen +5, Spot +4) watch the door (break DC 23).</p>
<table><tr><th>Task<th>Search DC<tr><td>A key<td>20<tr><td>A rune<td>25 + spell level</table>
<p>Knowledge (local):</p><ul data-skill-reveal><li>DC 10: Old.<li>DC 15: Sold.<li>DC 20: Cursed.<li>DC 25: Empty.</ul>`;
const LINKS_IN_ROOM = 10;

/**
 * Runs in the page. The time runs from marking the text until its last ladder is covered. A slice is the time from one
 * of the linker's timers to the next task, so it holds the drawing of the new links, but not the browser's own layout.
 */
async function link(markup, rooms) {
  const pause = (ms) => new Promise((done) => window.plainTimeout(done, ms));
  const root = Object.assign(document.createElement("div"), { innerHTML: markup.repeat(rooms) });
  document.body.replaceChildren(root);
  await pause(1200);
  window.slices.length = 0;
  const start = performance.now();
  setTimeout(() => root.setAttribute("data-skill-links", "all"));
  const controls = root.getElementsByTagName("skill-uncover");
  while (controls.length < rooms) await pause(10);
  const ms = performance.now() - start;
  await pause(200);
  return { ms, links: root.querySelectorAll("[data-skill-found]").length, longestMs: Math.max(...window.slices) };
}

/** Runs in the page. A slice ends where it asks for the next timer, or where the linker's last microtask is done. */
function timeSlices() {
  window.plainTimeout = setTimeout.bind(window);
  window.slices = [];
  let start;
  const endSlice = () => {
    if (start !== undefined) window.slices.push(performance.now() - start);
    start = undefined;
  };
  window.setTimeout = (run, ms) => {
    endSlice();
    return window.plainTimeout(() => {
      start = performance.now();
      scheduler.postTask(endSlice, { priority: "user-blocking" });
      run();
    }, ms);
  };
}

export const measure = () =>
  inBrowser(async (browser, site) => {
    site.routes.set("/", '<!doctype html><script src="dist/skillwright.js" data-skill-ruleset="srd35"></script><body>');
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(timeSlices);
    const visit = async (links) => {
      await page.goto(site.origin);
      const run = await page.evaluate(link, ROOM, links / LINKS_IN_ROOM);
      if (run.links !== links) throw new Error(`${run.links} of ${links} were linked.`);
      return run;
    };
    const [shortRuns, longRuns] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      shortRuns.push(await visit(LINKS / 10));
      longRuns.push(await visit(LINKS));
    }
    const [short, long] = [shortRuns, longRuns].map((runs) => median(runs.map(({ ms }) => ms)));
    const longest = longRuns.map(({ longestMs }) => longestMs);
    const detail = `from ${duration(Math.min(...longest))} to ${duration(Math.max(...longest))}`;
    return [
      row("1,000 links: time over a tenth as many", long / short, "×", { alarm: LINEAR, detail: against(long, short) }),
      row("1,000 links: the longest slice", median(longest), "ms", { aim: { atMost: 50 }, detail }),
    ];
  });
