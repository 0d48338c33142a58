import { expect, test } from "vitest";
import { answerOf, openSite, textOf, visibleTexts } from "./site.js";

const site = openSite();

test("with no script, the header still chooses the edition and the units", async () => {
  const { page } = site;
  await page.setJavaScriptEnabled(false);
  await page.goto(`${site.url}skills/jump/`);
  const choose = async (list, ...keys) => {
    await page.focus(list);
    for (const key of keys) await page.keyboard.press(key);
  };
  expect(await visibleTexts(page, ".wide tr")).toContain("20 15 ft 8 ft 4 ft 3 ft 2 ft");
  await choose("#ruleset", "ArrowDown");
  expect(await visibleTexts(page, ".edition")).toEqual(["3.5 SRD"]);
  await choose("#units", "ArrowDown");
  expect(await visibleTexts(page, ".wide tr")).toContain("40 12 m 6 m 3 m 1.5 m");
  expect(await visibleTexts(page, ".calculator, #search")).toEqual([]);
});

test("in print, the page is one edition's rules and nothing to press", async () => {
  await site.visit("skills/climb/?ruleset=srd35");
  await site.page.emulateMediaType("print");
  expect(await visibleTexts(site.page, ".edition")).toEqual(["3.5 SRD"]);
  expect(await visibleTexts(site.page, ".terms tr")).toContain("A slope too steep to walk 0");
  expect(await visibleTexts(site.page, "select, summary, nav, .demo, skill-check")).toEqual([]);
});

test("the header's choices last to the next page, and reach a second tab", async () => {
  const { page } = site;
  await site.visit("");
  const other = await page.browserContext().newPage();
  await other.goto(`${site.url}skills/jump/`);
  await page.bringToFront();
  await page.select("#ruleset", "known-lands");
  await page.select("#units", "metric");
  await site.visit("skills/listen/");
  expect(await textOf(page, "listen-calculator >>> [part=ruleset]")).toBe("Known Lands");
  expect((await visibleTexts(page, "header .aside")).join()).toContain("Perception in its place");
  await other.bringToFront();
  await expect.poll(() => answerOf(other, "jump-calculator")).toMatch(/clear [\d.]+ m/);
  expect(await visibleTexts(other, ".edition")).toEqual(["Known Lands"]);
});

test("a skill that the ruleset lacks comes from the nearest, which is named", async () => {
  await site.visit("skills/perception/?ruleset=srd30");
  expect(await visibleTexts(site.page, "header .aside")).toEqual([
    "3.0 SRD has no such skill, so this page shows Known Lands over 3.0.",
  ]);
});

test("a table that only one edition has does not stand beside the other's calculator", async () => {
  await site.visit("skills/bluff/?ruleset=srd35");
  expect(await visibleTexts(site.page, ".demo >>> [part=ruleset]")).toEqual(["3.5 SRD", "3.5 SRD"]);
  await site.page.select("#ruleset", "srd30");
  await expect.poll(() => visibleTexts(site.page, ".demo >>> [part=ruleset]")).toEqual(["3.0 SRD"]);
});

const rulesetsShown = () =>
  site.page.evaluate(() => [document.querySelector("#ruleset").value, document.documentElement.dataset.skillRuleset]);
const follow = (selector) => Promise.all([site.page.waitForNavigation(), site.page.click(selector)]);

test.each([
  ["from the browser's cache", () => {}],
  // A page that holds a lock is not cached, and the browser then puts back what its lists held.
  ["loaded again", () => void navigator.locks.request(location.href, () => new Promise(() => {}))],
])("after Back, a page %s follows the latest choice", async (_, prepare) => {
  const { page } = site;
  await site.visit("skills/jump/");
  await page.evaluate(prepare);
  await page.select("#ruleset", "srd35");
  await site.visit("manual/");
  await page.select("#ruleset", "known-lands");
  await page.goBack();
  await expect.poll(rulesetsShown).toEqual(["known-lands", "known-lands"]);
});

test("from the Known Lands page, the list of skills leads to skills under those rules", async () => {
  await site.visit("known-lands/skills.html");
  await follow("#site a:last-child");
  await follow("[data-for=known-lands] a[href*=balance]");
  expect(await rulesetsShown()).toEqual(["known-lands", "known-lands"]);
  await site.page.goBack();
  await site.page.select("#ruleset", "srd35");
  await follow("[data-for=srd35] a[href*=balance]");
  expect(await rulesetsShown()).toEqual(["srd35", "srd35"]);
});

test("a ruleset chosen after following a task's link outlasts a reload", async () => {
  await site.visit("skills/jump/?ruleset=srd35");
  await site.page.click("a[href='#srd35-jump.hop-up']");
  await site.page.select("#ruleset", "srd30");
  await site.page.reload();
  expect(await rulesetsShown()).toEqual(["srd30", "srd30"]);
});

test("the page of synergies follows the header, both ways round", async () => {
  const groups = (id) => visibleTexts(site.page, `#${id} ~ div tbody`);
  await site.visit("skills/");
  await follow(".lead a");
  expect(await groups("gives")).toContain("Tumble Balance +2 Jump +2");
  expect(await groups("gains")).toContain("Diplomacy Bluff +2 Sense Motive +2");
  await site.page.select("#ruleset", "srd35");
  expect(await groups("gains")).toContain("Diplomacy Bluff +2 Knowledge (nobility and royalty) +2 Sense Motive +2");
  expect(await visibleTexts(site.page, ".aside")).toEqual([expect.stringContaining("turn undead")]);
});

test("a skill's readings are those of the header's ruleset", async () => {
  await site.visit("skills/balance/");
  const readings = async () => (await visibleTexts(site.page, ".readings li")).join(" ");
  expect(await readings()).toMatch(/after damage is like any other/);
  await site.page.select("#ruleset", "srd35");
  expect(await readings()).toMatch(/any failure is a fall/);
  expect(await readings()).not.toMatch(/after damage is like any other/);
});
