// The sample adventure, played from the screen by touch, and a player's sheet in two tabs.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { drawn } from "./browser.js";
import { AUTOLOAD, partText, startVisits } from "./visit.js";

const { site, open, visit } = await startVisits();

const adventure = readFileSync(new URL("../../docs/src/adventures/the-salt-tower.html", import.meta.url), "utf8");
const HEAD = `<!doctype html><meta name="viewport" content="width=device-width">${AUTOLOAD}`;
const ISA = { name: "Isa", totals: { spot: 6, climb: 6, "gather-information": 8, "move-silently": 9, tumble: 12 } };
const BRAK = { name: "Brak", classes: { barbarian: 3 }, abilities: { str: 16 }, totals: { climb: 4 } };
const PARTY = { version: 1, name: "", members: [ISA, BRAK].map((actor) => ({ id: actor.name, actor })) };

async function withParty(path, body, viewport = { width: 800, height: 600 }) {
  const page = await visit("<!doctype html>");
  await page.setViewport({ ...viewport, hasTouch: true });
  await page.evaluate((party) => {
    localStorage.clear();
    localStorage.setItem("skill-party", party);
  }, JSON.stringify(PARTY));
  site.routes.set(path, HEAD + body);
  await page.goto(site.origin + path);
  return page;
}

const textsOf = (page, selector) =>
  page.$$eval(`skill-screen >>> ${selector}`, (all) => all.map(({ textContent }) => textContent.trim()));

/** Taps the screen's buttons with these words, and gives the number of touches that the page saw. */
async function tap(page, ...names) {
  await page.evaluate(() => {
    window.touches = 0;
    window.ontouchstart = () => window.touches++;
  });
  for (const name of names) {
    const button = await page.evaluateHandle((words) => {
      const buttons = [...document.querySelector("skill-screen").shadowRoot.querySelectorAll("button")];
      return buttons.find((each) => (each.ariaLabel ?? each.textContent.trim()).startsWith(words));
    }, name);
    await button.tap();
    await drawn(page, "skill-screen");
  }
  return page.evaluate(() => window.touches);
}

async function fill(page, name, value) {
  await page.$eval(
    `skill-screen >>> [name="${name}"]`,
    (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input")),
    value,
  );
  await drawn(page, "skill-screen");
}

async function chances(page, request) {
  await fill(page, "request", request);
  return textsOf(page, ".tries summary > strong");
}

test.each([
  ["a tablet", { width: 1024, height: 768 }],
  ["a phone", { width: 375, height: 667 }],
])(
  "the adventure is played from the screen on %s",
  async (_, viewport) => {
    const page = await withParty("/tower", adventure.replace(/^---.*?---/s, ""), viewport);
    await drawn(page, "skill-screen");

    // The flats: +8 needs 4 of DC 12, and +0 needs 12.
    expect(await chances(page, "gather information dc 12")).toEqual(["85%", "45%"]);
    await tap(page, "Roll Spot");

    // The sea wall: a rage gives +4 Strength, so Brak's +4 becomes +6, like Isa's.
    expect(await chances(page, "climb dc 15")).toEqual(["60%", "50%"]);
    expect(await tap(page, "Brak: conditions", "Rage")).toBe(2);
    expect(await chances(page, "climb dc 15")).toEqual(["60%", "60%"]);
    await tap(page, "Rage");
    expect(await tap(page, "Rage")).toBe(1);
    expect(await textsOf(page, '.grid [aria-pressed="true"]')).toEqual(["Rage"]);

    // The yard.
    await tap(page, "Add an opponent");
    await fill(page, "paste", await page.$eval("#lookout", ({ textContent }) => textContent));
    await tap(page, "Save");
    expect(await tap(page, "Roll Spot")).toBe(1);
    expect(await textsOf(page, ".tries summary .told small:first-child")).toEqual(
      Array(2).fill(expect.stringMatching(/^Rolled \d+ \+ \d = /)),
    );
    expect(await (await page.$("skill-screen >>> .outcome")).isIntersectingViewport({ threshold: 1 })).toBe(true);
    expect(await tap(page, "Lookout", "Roll Listen")).toBe(2);
    expect(await partText(page, "skill-screen")).toMatch(/of 2 succeeds?\. Against Lookout's Move Silently: \d+ \+ 2/);
    await fill(page, "request", "move silently at 40 ft");
    expect(await partText(page, "skill-screen")).toContain("Lookout's Listen: −1");

    // The door, the stair and the lamp.
    expect(await chances(page, "open an average lock")).toEqual([]);
    // She lacks the training, and he is raging.
    expect(await textsOf(page, ".refused b")).toEqual(["Isa", "Brak"]);
    expect(await chances(page, "tumble past a foe")).toEqual(["90%"]);
    expect(await chances(page, "heal dc 15")).toEqual(["30%", "30%"]);
    await page.focus('skill-screen >>> [name="request"]');
    await page.keyboard.press("Enter");

    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    await page.reload();
    await drawn(page, "skill-screen");
    expect(await partText(page, "skill-screen", "log")).toMatch(/Isa, Heal.*Show all 8/);
    expect(await textsOf(page, ".against button")).toEqual(["Lookout"]);
    expect(page.said).toEqual([]);
  },
  60_000,
);

test("a player says once who they are, and their roll reaches the log in another tab", async () => {
  const player = await withParty("/sheet", "<skill-sheet></skill-sheet>");
  expect(await partText(player, "skill-sheet")).toMatch(/^Who are you\?/);
  expect(await player.$("skill-sheet >>> .roll")).toBeNull();
  site.routes.set("/other", `${HEAD}<climb-calculator></climb-calculator><skill-screen></skill-screen>`);
  const other = await open(`${site.origin}/other`);
  await drawn(other, "climb-calculator, skill-screen");

  await player.bringToFront();
  await player.select("skill-sheet >>> #member", "Brak");
  await player.reload();
  expect(await partText(player, "skill-sheet")).toMatch(/^Brak/);
  await player.click('skill-sheet >>> [aria-label="Roll Climb"]');

  await vi.waitFor(async () => expect(await partText(other, "skill-screen", "log")).toContain("Brak, Climb"), 10_000);
  expect(await other.$eval("climb-calculator", ({ member }) => member)).toBe("Brak");
}, 60_000);
