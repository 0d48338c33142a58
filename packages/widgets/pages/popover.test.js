import { describe, expect, test } from "vitest";
import { drawn } from "./browser.js";
import { CLASSIC, partText, startVisits } from "./visit.js";

const { visit } = await startVisits();

const HEAD = `<meta name="viewport" content="width=device-width">${CLASSIC}`;
const WALL = '<skill-dc skill="climb" dc="15">the wall</skill-dc>';
const PHONE = { width: 375, height: 667, isMobile: true, hasTouch: true };
const DESKTOP = { width: 1200, height: 800 };

const isOpen = async (page) => (await page.$("skill-dc >>> :popover-open")) !== null;

async function opened(markup, actors = []) {
  const party = JSON.stringify({ version: 1, members: actors.map((actor) => ({ actor })) });
  const page = await visit(`<!doctype html>${HEAD}<script>localStorage.clear()</script>
    <script type="application/json" id="party">${party}</script><p data-skill-party="party">${markup}`);
  await drawn(page, "skill-dc");
  await page.click("skill-dc >>> [part=text]");
  await drawn(page, "skill-dc");
  return page;
}

const rows = (page) =>
  page.$$eval("skill-dc >>> [part=row]", (all) =>
    all.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()),
  );

/** Runs in the page. Opens each check and then its options, and lists those that cover their words or leave the screen. */
async function misplaced() {
  const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = [];
  for (const check of document.querySelectorAll("skill-dc")) {
    const popover = check.shadowRoot.querySelector("[popover]");
    check.scrollIntoView({ block: check.dataset.at });
    for (const control of ["[part=opener]", "[part=options] summary"]) {
      check.shadowRoot.querySelector(control).click();
      await frames();
      await check.updateComplete;
      await frames();
      const [words, card] = [check, popover].map((each) => each.getBoundingClientRect());
      const { offsetLeft, offsetTop, width, height } = visualViewport;
      const isOnScreen = ({ left, top, right, bottom }) =>
        left > offsetLeft - 1 &&
        top > offsetTop - 1 &&
        right < offsetLeft + width + 1 &&
        bottom < offsetTop + height + 1;
      const isApart = card.top >= words.bottom || card.bottom <= words.top;
      const isReadable = card.height * visualViewport.scale > 200 && card.width * visualViewport.scale > 330;
      if (!(isOnScreen(words) && isOnScreen(card) && isApart && isReadable))
        faults.push(`${check.parentNode.style.cssText} ${check.dataset.at} ${control}`);
    }
    popover.hidePopover();
  }
  return faults;
}

const check = (style, at) => `<p style="${style}">${WALL.replace(">", ` data-at="${at}">`)}</p>`;
const SPACE = '<div style="height: 2000px"></div>';
const EDGES = [
  check("text-align: left", "start"),
  SPACE,
  ...["start", "center", "end"].map((at) => check("text-align: right", at)),
  check("position: fixed; top: 45%; left: 0", "nearest"),
  `<div style="height: 60px; overflow: auto; position: relative">${SPACE}${check("text-align: center", "center")}</div>`,
  SPACE,
  check("text-align: left", "end"),
].join("");

describe("the popover", { timeout: 60_000 }, () => {
  test.each([
    ["a phone", PHONE, `<!doctype html>${HEAD}`],
    ["a phone in quirks mode", PHONE, HEAD],
    ["a phone that shrinks a desktop page", PHONE, CLASSIC],
    ["a desktop", DESKTOP, `<!doctype html>${HEAD}`],
    ["a desktop in quirks mode", DESKTOP, HEAD],
  ])("stays on the screen and off its words, on %s", async (_, viewport, head) => {
    const page = await visit(head + EDGES);
    await page.setViewport(viewport);
    await drawn(page, "skill-dc");
    expect(await page.evaluate(misplaced)).toEqual([]);
    expect(page.said).toEqual([]);
  });

  test("closes by its button, and by a second tap on the words", async () => {
    const page = await opened(WALL);
    await page.click("skill-dc >>> [aria-label=Close]");
    expect(await isOpen(page)).toBe(false);
    for (const press of ["click", "tap"]) {
      await page[press]("skill-dc >>> [part=text]");
      await expect.poll(() => isOpen(page)).toBe(true);
      await page[press]("skill-dc >>> [part=text]");
      await expect.poll(() => isOpen(page)).toBe(false);
    }
  });

  test("has the task's main inputs, and four disclosures", async () => {
    const page = await opened(
      '<skill-dc ruleset="known-lands" skill="tumble" task="past">Reflex Save Score</skill-dc>',
    );
    const [score] = await page.$$("skill-dc >>> .form input[name*=Score]");
    await score.click({ count: 3 });
    await score.type("18");
    expect(await partText(page, "skill-dc", "title")).toMatch(/DC 18$/);
    expect(await page.$$("skill-dc >>> summary")).toHaveLength(4);
  });

  test("puts those who can roll first, and rolls for them all", async () => {
    const page = await opened('<skill-dc skill="open-lock" dc="20">the lock</skill-dc>', [
      { name: "Tor", ranks: { climb: 4 } },
      { name: "Mira", totals: { "open-lock": 9 } },
      { name: "Ash", totals: { "open-lock": 4 } },
    ]);
    expect(await rows(page)).toEqual([
      expect.stringMatching(/^Mira 50% \+9\. Taking 20 is sure to work/),
      expect.stringMatching(/^Ash 25% \+4/),
      expect.stringMatching(/^Tor /),
    ]);
    await page.click("skill-dc >>> .form .roll");
    await drawn(page, "skill-dc");
    expect((await rows(page)).map((row) => row.includes("Rolled"))).toEqual([true, true, false]);
  });

  test("shows what a member's row assumes", async () => {
    const page = await opened('<skill-dc skill="search" task="trap" dc="21">the door</skill-dc>', [
      { name: "Ash", totals: { search: 8 } },
    ]);
    expect(await rows(page)).toEqual([expect.stringMatching(/^Ash 40%.*Assumes a rogue/)]);
  });

  test("gives each member the better skill of a choice", async () => {
    const page = await opened('<skill-dc skill="Bluff, Knowledge (history)" dc="15">the guard</skill-dc>', [
      { name: "Mira", totals: { bluff: 8, "knowledge:history": 2 } },
      { name: "Tor", totals: { bluff: 1, "knowledge:history": 5, "knowledge:arcana": 12 } },
    ]);
    expect(await partText(page, "skill-dc", "title")).toBe("Bluff or Knowledge (history), DC 15");
    expect(await rows(page)).toEqual([
      expect.stringContaining("Mira 70% Bluff +8"),
      expect.stringContaining("Tor 55% Knowledge (history) +5"),
    ]);
  });

  test("lets a reader with no party pick from a choice", async () => {
    const page = await opened(
      '<skill-dc skill="Bluff, Diplomacy" dc="15" ranks="bluff 2, diplomacy 6">the guard</skill-dc>',
    );
    expect(await partText(page, "skill-dc")).toMatch(/^40% chance/);
    await page.select("skill-dc >>> [name=choice]", "Diplomacy");
    expect(await partText(page, "skill-dc")).toMatch(/^60% chance/);
  });
});
