// The autoloader on a network that is slow, broken or gone.
import { afterEach, expect, test } from "vitest";
import { drawn } from "./browser.js";
import { AUTOLOAD, appears, CLASSIC, partText, startVisits } from "./visit.js";

const { site, visit } = await startVisits();
afterEach(() => site.routes.clear());

const SCOUT = { version: 1, name: "", members: [{ id: "s", actor: { name: "Scout", totals: { climb: 1 } } }] };
const STORE_SCOUT = `<script>localStorage.setItem("skill-party", '${JSON.stringify(SCOUT)}')</script>`;
const NO_PARTY = "<script>localStorage.clear()</script>";

/** Holds back each timer of more than a second, until the test lets 15 seconds pass. */
const HELD_TIMERS = `<script>
  const held = new Map(), { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (run, delay) => delay > 1000 ? held.set(run, delay) && run : set(run, delay);
  window.clearTimeout = (timer) => held.delete(timer) || clear(timer);
  window.pass15Seconds = () => held.forEach((delay, run) => delay <= 15000 && run());
</script>`;

const cardText = (page, tag) => page.$eval(`${tag} >>> [part="card"]`, ({ textContent }) => textContent.trim());
const showsFallback = (page, tag) => page.$eval(`${tag} > p`, (fallback) => fallback.offsetHeight > 0);

async function press(page, tag, words) {
  const buttons = await page.$$(`${tag} >>> button`);
  const labels = await Promise.all(
    buttons.map((button) => button.evaluate((each) => each.ariaLabel ?? each.textContent.trim())),
  );
  await buttons[labels.indexOf(words)].click();
}

async function typeOver(page, selector, text) {
  await page.click(selector, { count: 3 });
  await page.keyboard.type(text);
}

const BROKEN = [
  ["a skill", "jump-calculator", "", "/dist/parts/srd30/jump.js"],
  ["a feature's code", "climb-dc-table", "", "/dist/parts/tables.js"],
  ["the reader of house rules", "jump-calculator", 'house-rules="/ours.json"', "/dist/parts/house-rules.js"],
  ["a house-rules file", "jump-calculator", 'house-rules="/ours.json"', "/ours.json"],
];

const serveRules = () => site.routes.set("/ours.json", '{ "format": 1, "name": "Ours", "extends": "srd30" }');

const visitWidget = (tag, attributes) =>
  visit(`<!doctype html>${HELD_TIMERS}${AUTOLOAD}<${tag} bonus="7" die="13" ${attributes}><p>Ask the DM.</p></${tag}>`);

async function expectRetryToWork(page, tag) {
  await appears(page, `${tag} >>> [part="error"]`);
  expect(await cardText(page, tag)).toMatch(/did not load/);
  expect(await showsFallback(page, tag)).toBe(true);
  site.routes.clear();
  serveRules();
  await press(page, tag, "Try again");
  expect(await partText(page, tag)).toContain("13 + 7 = 20");
  expect(await showsFallback(page, tag)).toBe(false);
}

test.each(BROKEN)("when %s fails, the fallback stays and a retry works", async (_, tag, attributes, path) => {
  serveRules();
  site.routes.set(path, { status: 503, body: "" });
  await expectRetryToWork(await visitWidget(tag, attributes), tag);
});

test.each(BROKEN)("when %s never answers, a placeholder gives way to a retry", async (_, tag, attributes, path) => {
  serveRules();
  // Each load has its own time limit, so time may pass only once this one has begun.
  const [, page] = await Promise.all([site.stall(path), visitWidget(tag, attributes)]);
  await appears(page, `${tag} >>> [aria-busy]`);
  expect(await page.$eval(tag, ({ offsetHeight }) => offsetHeight)).toBeGreaterThan(30);
  await page.evaluate("pass15Seconds()");
  await expectRetryToWork(page, tag);
});

test("a member whose party is on its way is waited for, and then missed, in words", async () => {
  const script = AUTOLOAD.replace("<script", '<script data-skill-party="/party.json"');
  const [, page] = await Promise.all([
    site.stall("/party.json"),
    visit(`<!doctype html>${NO_PARTY}${HELD_TIMERS}${script}<climb-calculator member="Scout">`),
  ]);
  await appears(page, 'climb-calculator >>> [part="error"]');
  expect(await cardText(page, "climb-calculator")).toContain('Waiting for "Scout"');
  await page.evaluate("pass15Seconds()");
  expect(await partText(page, "climb-calculator", "error")).toMatch(/no one called "Scout".*has not answered/);
  site.routes.set("/party.json", JSON.stringify(SCOUT));
  await press(page, "climb-calculator", "Try again");
  expect(await partText(page, "climb-calculator")).toContain("+1 against");
});

test("offline, a calculator that has drawn works in all its fields and panels", async () => {
  const page = await visit(`<!doctype html>${NO_PARTY}${AUTOLOAD}<jump-calculator bonus="7" die="10">`);
  await drawn(page, "jump-calculator");
  await page.setOfflineMode(true);
  await page.click('jump-calculator >>> [name="feats.run"]');
  expect(await partText(page, "jump-calculator")).toMatch(/^Jumps 15 ft/);
  await typeOver(page, "jump-calculator >>> #bonus", "-");
  expect(await partText(page, "jump-calculator", "error")).toMatch(/^Use .*number/);
  await page.keyboard.type("2");
  for (const part of ["rule", "options", "breakdown"]) await page.click(`jump-calculator >>> [part="${part}"] summary`);
  await appears(page, 'jump-calculator >>> [part="breakdown"] table');
  await press(page, "jump-calculator", "Build the bonus from ranks");
  await page.select("jump-calculator >>> #armor", "chain-shirt");
  expect(await partText(page, "jump-calculator")).toContain("10 − 2 = 8");
});

test("advice is fetched when its panel is opened, and offline it says so and leaves the calculator working", async () => {
  const page = await visit(`<!doctype html>${NO_PARTY}${AUTOLOAD}<open-lock-calculator lock="average" bonus="9">`);
  await drawn(page, "open-lock-calculator");
  await page.setOfflineMode(true);
  await page.click('open-lock-calculator >>> [part="help"] summary');
  await appears(page, 'open-lock-calculator >>> [part="help"] [part="error"]');
  expect(await partText(page, "open-lock-calculator")).toContain("25%");
  await page.setOfflineMode(false);
  await appears(page, "open-lock-calculator >>> [data-offer]");
  await page.click("open-lock-calculator >>> [data-offer]");
  expect(await partText(page, "open-lock-calculator")).toContain("35%");
});

test("a widget that could not load offline draws by itself when the network is back", async () => {
  const page = await visit(`<!doctype html>${NO_PARTY}${AUTOLOAD}<body>`);
  await page.setOfflineMode(true);
  await page.$eval("body", (body) => body.append(document.createElement("swim-calculator")));
  await appears(page, 'swim-calculator >>> [part="error"]');
  expect(await cardText(page, "swim-calculator")).toMatch(/did not load/);
  await page.setOfflineMode(false);
  await appears(page, 'swim-calculator >>> [part="answer"]');
});

const LINKED = `<!doctype html>${NO_PARTY}${AUTOLOAD}<body data-skill-links style="padding: 5em">A DC 15 Climb check.`;

test("a link starts to fetch when a reader points at it, and once open needs no network", async () => {
  site.served.length = 0;
  const page = await visit(LINKED);
  await appears(page, "skill-dc >>> [part=opener]");
  await page.waitForNetworkIdle({ idleTime: 100 });
  const fetched = () => site.served.map(({ script }) => script);
  expect(fetched()).not.toContain("parts/calculators.js");
  await page.hover("skill-dc");
  await expect.poll(fetched, { timeout: 20_000 }).toContain("parts/srd30/climb.js");
  await page.click("skill-dc");
  await appears(page, 'skill-dc >>> [part="answer"]');
  await page.setOfflineMode(true);
  await press(page, "skill-dc", "Roll");
  expect(await partText(page, "skill-dc")).toMatch(/against DC 15/);
});

test("a link that cannot load says so, and can retry", async () => {
  site.routes.set("/dist/parts/sentence-card.js", { status: 503, body: "" });
  const page = await visit(LINKED);
  await (await appears(page, "skill-dc >>> [part=opener]")).click();
  const error = await appears(page, 'skill-dc >>> [part="error"]');
  expect(await error.isVisible()).toBe(true);
  site.routes.clear();
  await press(page, "skill-dc", "Try again");
  await appears(page, 'skill-dc >>> [part="answer"]');
  expect(await partText(page, "skill-dc")).toMatch(/^30% chance/);
});

async function editScout(page) {
  await press(page, "skill-party", "Edit Scout");
  await page.click("skill-party >>> details:has(#totals) > summary");
  await typeOver(page, "skill-party >>> #totals", "climb +12");
  await press(page, "skill-party", "Save");
}

test("an edit of the party needs no network, and so cannot be lost to a slow one", async () => {
  const page = await visit(`<!doctype html>${STORE_SCOUT}${AUTOLOAD}<skill-party></skill-party>`);
  await drawn(page, "skill-party");
  await page.setOfflineMode(true);
  await editScout(page);
  expect(await page.evaluate(() => JSON.parse(localStorage["skill-party"]).members[0].actor.totals)).toEqual({
    climb: 12,
  });
});

test("the autoloader and then the classic script share one party", async () => {
  const page = await visit(
    `<!doctype html>${STORE_SCOUT}${AUTOLOAD}<climb-calculator member="Scout"></climb-calculator>`,
  );
  expect(await partText(page, "climb-calculator")).toContain("+1 against");
  await page.addScriptTag({ url: /src="(.*)"/.exec(CLASSIC)[1] });
  await page.$eval("body", (body) => body.append(document.createElement("skill-party")));
  await drawn(page, "skill-party");
  await editScout(page);
  expect(await partText(page, "climb-calculator")).toContain("+12 against");
});
