import { expect, test } from "vitest";
import { answerOf, openSite, textOf, visibleTexts } from "./site.js";

const site = openSite();
const results = () => visibleTexts(site.page, "#found a");

async function ask(words, rulesetId = "srd30") {
  await site.visit(`manual/?ruleset=${rulesetId}`);
  await site.page.type("#search", words);
}

async function openFirst() {
  await Promise.all([site.page.waitForNavigation(), site.page.keyboard.press("Enter")]);
  return site.page.url().slice(site.url.length);
}

test.each([
  ["find a trap", "skills/search/?task=search.trap&"],
  ["jump over a pit", "skills/jump/?task=jump.leap&"],
  ["pick a lock", "skills/open-lock/?task=open-lock.open&"],
  ["wand", "skills/use-magic-device/?task="],
  ["break down a door", "skills/ability/?task=ability.break&"],
  ["speak", "skills/speak-language/"],
  ["theming", "manual/theming/"],
  ["widgets", "widgets/"],
  ["api", "api/"],
])("Enter on “%s” opens %s", async (words, address) => {
  await ask(words);
  expect(await openFirst()).toContain(address);
});

test.each([
  // 3.0: 15 ft takes a result of 20. 3.5: of 15.
  ["jump over a 15 ft pit +7", "srd30", /^40% chance to clear 15 ft/],
  ["jump over a 15 ft pit +7", "srd35", /^65% chance to clear 15 ft/],
  // DC 0, plus 5 for the door.
  ["listen through a door +2", "srd35", /^90%.*DC 5\b/],
  // Strength 16 is +3, against DC 20.
  ["swim in stormy water str 16", "srd35", /\+3 against DC 20/],
  // Shaken is −2.
  ["open a good lock +14 while shaken", "srd35", /\+12 against DC 30/],
  ["climb a brick wall +15 take 10", "srd35", /Took 10/],
])("“%s” in %s opens the calculator set up", async (words, rulesetId, answer) => {
  await ask(words, rulesetId);
  await openFirst();
  await expect.poll(() => answerOf(site.page, ".calculator .demo > *")).toMatch(answer);
});

test("the question outlasts a change of ruleset, even to one that lacks its task", async () => {
  const { page } = site;
  await site.visit("skills/jump/?task=jump.leap&distanceFeet=15&bonus=7&ruleset=srd30&utm_source=x");
  await page.select("#ruleset", "srd35");
  await expect.poll(() => answerOf(page, "jump-calculator")).toMatch(/^65% chance to clear 15 ft/);
  await site.visit("skills/jump/?task=jump.hop-up&bonus=7&ruleset=srd35");
  await expect.poll(() => answerOf(page, "jump-calculator")).toMatch(/^90%/);
  await page.select("#ruleset", "srd30");
  await expect.poll(() => textOf(page, "jump-calculator >>> [part=ruleset]")).toBe("3.0 SRD");
  expect(await page.$$("jump-calculator >>> [part=error]")).toEqual([]);
});

test("a general rule opens at its own place, which is marked and in view", async () => {
  const { page } = site;
  await page.setViewport({ width: 360, height: 640 });
  await ask("can I take 10");
  expect(await openFirst()).toBe("skills/#taking-10");
  expect(await textOf(page, ":target dt")).toBe("Taking 10");
  expect(await (await page.$(":target")).isIntersectingViewport({ threshold: 1 })).toBe(true);
  // From the same page, the list must get out of the way.
  await page.type("#search", "synergy");
  await page.keyboard.press("Enter");
  await expect.poll(() => textOf(page, ":target dt")).toBe("Synergy");
  expect(await results()).toEqual([]);
});

test("Enter shows a guess before it opens one", async () => {
  const { page } = site;
  await ask("climb a greased rope");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.$("#found a:focus")).not.toBeNull();
  expect(await textOf(page, "#found")).toMatch(/^No rule fits every word.*Not understood: “greased”/);
  expect(await openFirst()).toContain("skills/climb/");
});

test("the builder copies the question that a search set up", async () => {
  await site.visit("skills/jump/?task=jump.leap&distanceFeet=15&bonus=7&ruleset=srd35");
  await site.page.click(".calculator .builder summary");
  const snippet = await textOf(site.page, ".calculator .builder code");
  await site.paste(snippet);
  expect(await answerOf(site.page, "jump-calculator")).toMatch(/^65% chance to clear 15 ft/);
});

test("a rule that only the other edition has comes first, and names it", async () => {
  await ask("identify a power");
  await expect.poll(async () => (await results())[0]).toMatch(/^Psicraft: .* \(3\.5 SRD\)/);
  const rulesets = await site.page.$$eval("#found a", (all) =>
    all.map(({ href, text }) => [new URL(href).searchParams.get("ruleset"), text]),
  );
  expect(rulesets.filter(([id, text]) => id && id !== "srd30" && !text.includes("(3.5 SRD)"))).toEqual([]);
});

test("the arrows walk the list, and Escape or a tap outside closes it", async () => {
  const { page } = site;
  await ask("fall");
  await expect.poll(async () => (await results()).length).toBeGreaterThan(1);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  expect(await page.$eval("#found li:nth-child(2) a", (link) => link.matches(":focus"))).toBe(true);
  await page.keyboard.press("Escape");
  expect(await results()).toEqual([]);
  await page.click("#search");
  await expect.poll(results).not.toEqual([]);
  await page.mouse.click(5, 590);
  expect(await results()).toEqual([]);
});

test("what is typed stays text", async () => {
  await ask("climb <b id=loose>zorch");
  await expect.poll(results).toContainEqual(expect.stringContaining("zorch"));
  expect(await site.page.$("#loose")).toBeNull();
});

test("a take is answered as a take, and words that no page has find no page", async () => {
  const { page } = site;
  const askAgain = async (words) => {
    await page.click("#search", { count: 3 });
    await page.type("#search", words);
  };
  // A good lock is DC 30.
  await ask("pick a good lock +10 take 20", "srd35");
  await expect.poll(results).toContainEqual(expect.stringMatching(/At \+10, taking 20 makes 30\. Opens/));
  await askAgain("climb a brick wall +5 take 20");
  await expect.poll(results).toContainEqual(expect.stringMatching(/DC 25.*Taking 20 .* failure has a cost\.$/));
  await askAgain("cast while taking damage");
  await expect.poll(results).toContainEqual(expect.stringMatching(/DC \d+\..*Assumed: .*Damage: \d/));
  await askAgain("scry");
  await expect.poll(results).toEqual([expect.stringMatching(/^Scry \(3.0 SRD\)/)]);
  await askAgain("taking 10");
  await expect.poll(results).toEqual([expect.stringMatching(/^Taking 10/)]);
  await askAgain("asdfgh");
  await expect.poll(() => textOf(page, "#found")).toMatch(/^Nothing matches/);
});
