import { expect, test } from "vitest";
import { openSite, textOf, visibleTexts } from "./site.js";

const site = openSite();

const rulesetOf = (page) => page.$eval("#ruleset", ({ value }) => value);
const follow = (selector) => Promise.all([site.page.waitForNavigation(), site.page.click(selector)]);

/** As a browser does whose storage is full, or forbidden. */
const refuseWritesTo = (names) =>
  site.page.evaluateOnNewDocument((refused) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...pair) {
      if (refused.some((name) => window[name] === this)) throw new DOMException("", "QuotaExceededError");
      setItem.apply(this, pair);
    };
  }, names);

test.each([360, 768])("at %i px the header is two rows of targets for a thumb", async (width) => {
  await site.page.setViewport({ width, height: 700 });
  await site.visit("known-lands/?ruleset=known-lands-30");
  const boxes = await site.page.$$eval(".masthead, .masthead :is(a, input, select)", (all) =>
    all.map((each) => each.getBoundingClientRect().toJSON()),
  );
  expect(boxes[0].bottom).toBeLessThan(110);
  expect(boxes.filter((box) => box.width < 44 || box.height < 44 || box.left < 0 || box.right > width)).toEqual([]);
});

test("on a phone the search spreads while it is in use, and Tab still reaches the lists", async () => {
  const { page } = site;
  await page.setViewport({ width: 360, height: 700 });
  await site.visit("");
  const width = () => page.$eval("#search", ({ offsetWidth }) => offsetWidth);
  await page.focus("#search");
  expect(await width()).toBeGreaterThan(280);
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.id)).toBe("ruleset");
  expect(await width()).toBeLessThan(120);
});

test.each(["skills/jump/?ruleset=srd35", "skills/jump/#srd35-jump.hop-up"])(
  "the ruleset of %s lasts from page to page, in its own tab, until the reader chooses",
  async (link) => {
    const { page } = site;
    const game = await page.browserContext().newPage();
    await game.goto(`${site.url}table/`);
    await page.bringToFront();
    await site.visit(link);
    await follow(".masthead a[href$='manual/']");
    await site.visit("skills/swim/?ruleset=misspelt");
    expect(await visibleTexts(page, ".edition")).toEqual(["3.5 SRD"]);
    expect(await rulesetOf(game)).toBe("srd30");

    await site.visit(link);
    await page.select("#ruleset", "srd30");
    await page.reload();
    expect(await rulesetOf(page)).toBe("srd30");
  },
);

test("a choice in another tab ends a link's ruleset", async () => {
  const { page } = site;
  await site.visit("skills/?ruleset=srd35");
  const other = await page.browserContext().newPage();
  await other.goto(site.url);
  await other.select("#ruleset", "known-lands");
  await page.bringToFront();
  await expect.poll(() => rulesetOf(page)).toBe("known-lands");
  await site.visit("manual/");
  expect(await rulesetOf(page)).toBe("known-lands");
});

test("the home page's line names the header's ruleset", async () => {
  await site.visit("?ruleset=known-lands");
  expect(await textOf(site.page, "main > pre")).toContain('data-skill-ruleset="known-lands"');
  await site.page.select("#ruleset", "srd30");
  expect(await textOf(site.page, "main > pre")).toContain('data-skill-ruleset="srd30"');
});

test.each([
  [["localStorage"], "known-lands"],
  [["localStorage", "sessionStorage"], "srd35"],
])("where %j refuse a choice, the header says so, and the page keeps it", async (names, onNextPage) => {
  const { page } = site;
  await site.visit("");
  await page.select("#ruleset", "srd35");
  expect(await textOf(page, "#unsaved")).toBe("");
  await refuseWritesTo(names);
  await site.visit("skills/jump/");
  await page.select("#ruleset", "known-lands");
  expect(await textOf(page, "#unsaved")).toContain("did not save");
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  expect(await textOf(page, "jump-calculator >>> [part=ruleset]")).toBe("Known Lands");
  await site.visit("skills/swim/");
  expect(await rulesetOf(page)).toBe(onNextPage);
});
