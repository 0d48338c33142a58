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

/** Runs in the page. The time runs from marking the text until its last ladder is covered. */
async function link(markup, rooms) {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const root = Object.assign(document.createElement("div"), { innerHTML: markup.repeat(rooms) });
  document.body.append(root);
  await pause(200);
  const start = performance.now();
  root.setAttribute("data-skill-links", "all");
  const controls = root.getElementsByTagName("skill-uncover");
  while (controls.length < rooms) await pause(10);
  const ms = performance.now() - start;
  await pause(200);
  return { ms, links: root.querySelectorAll("[data-skill-found]").length };
}

/** A slice is a task that a timer starts. It is timed by the processor, so other work on the machine adds nothing. */
function longestSlice(trace) {
  const { traceEvents } = JSON.parse(Buffer.from(trace).toString());
  const named = (name) => traceEvents.filter((event) => event.name === name && event.tdur);
  const timers = named("TimerFire");
  const hasTimer = ({ pid, tid, ts, dur }) =>
    timers.some((timer) => timer.pid === pid && timer.tid === tid && timer.ts >= ts && timer.ts < ts + dur);
  return Math.max(
    ...named("RunTask")
      .filter(hasTimer)
      .map(({ tdur }) => tdur / 1000),
  );
}

export const measure = () =>
  inBrowser(async (browser, site) => {
    site.routes.set("/", '<!doctype html><script src="dist/skillwright.js" data-skill-ruleset="srd35"></script><body>');
    const page = await browser.newPage();
    const visit = async (links) => {
      await page.goto(site.origin);
      await page.tracing.start({ categories: ["-*", "devtools.timeline", "disabled-by-default-devtools.timeline"] });
      const run = await page.evaluate(link, ROOM, links / LINKS_IN_ROOM);
      if (run.links !== links) throw new Error(`${run.links} of ${links} were linked.`);
      return { ...run, longestMs: longestSlice(await page.tracing.stop()) };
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
