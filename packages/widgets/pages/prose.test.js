import { afterAll, expect, test } from "vitest";
import { drawn, launch, serve } from "./browser.js";

const [browser, site] = await Promise.all([launch(), serve()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

async function open(body) {
  const page = await browser.newPage();
  site.routes.set("/", {
    body: `<!doctype html>${body}`,
    headers: { "content-security-policy": "default-src 'self'" },
  });
  site.served.length = 0;
  await page.goto(site.origin);
  return page;
}

const answerOf = (page, tag) =>
  page.$eval(`${tag} >>> [part="answer"]`, ({ textContent }) => textContent.replace(/\s+/g, " ").trim());

test("the autoloader links prose, and fetches a skill only when its phrase is opened", async () => {
  const page = await open(
    '<script type="module" src="dist/autoload.js"></script><p data-skill-links>A DC 15 Climb check.',
  );
  await page.waitForSelector("skill-dc");
  await drawn(page, "skill-dc");
  expect(site.served.filter(({ script }) => script.includes("climb"))).toEqual([]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await drawn(page, "skill-dc");
  expect(await answerOf(page, "skill-dc")).toMatch(/^30% chance/);
  await page.keyboard.press("Escape");
  expect(await page.$("skill-dc >>> :popover-open")).toBeNull();
}, 60_000);

test.each(["group-check", "sneak-past", "tumble-path", "extended-check"])(
  "the autoloader draws and rolls %s",
  async (tag) => {
    const page = await open(
      `<script type="module" src="dist/autoload.js"></script><${tag} ruleset="known-lands"></${tag}>`,
    );
    await drawn(page, tag);
    expect(await answerOf(page, tag)).toMatch(/% chance/);
    await page.click(`${tag} >>> .roll`);
    await drawn(page, tag);
    expect(await page.$eval(`${tag} >>> [part=steps]`, ({ textContent }) => textContent.trim())).toMatch(/\d/);
  },
  60_000,
);

test("prose and scenes use a party", async () => {
  const actors = [
    { name: "Mira", totals: { climb: 7, "move-silently": 9 } },
    { name: "Tor", totals: { climb: -2 } },
  ];
  site.routes.set("/party.json", JSON.stringify({ version: 1, members: actors.map((actor) => ({ actor })) }));
  const page = await open(`<script src="dist/skillwright.js" data-skill-party="party.json"></script>
    <skill-dc skill="climb" dc="15">the wall</skill-dc>
    <group-check skill="climb" dc="15"></group-check><sneak-past></sneak-past>`);
  await drawn(page, "skill-dc, group-check, sneak-past");
  expect(await answerOf(page, "group-check")).toMatch(/^13% chance/);
  expect(await answerOf(page, "sneak-past")).toContain("Tor is the weak link");
  await page.click('group-check >>> [name="joins-Tor"]');
  expect(await answerOf(page, "group-check")).toMatch(/^65% chance/);
  await page.click('group-check >>> [name="party"]');
  expect(await page.$("group-check >>> #members")).not.toBeNull();

  await page.click("skill-dc >>> .opener");
  expect(await answerOf(page, "skill-dc")).toMatch(/Mira.*65%.*Tor.*20%/);
  await page.click('skill-dc >>> [aria-label="Roll for Tor"]');
  expect(await answerOf(page, "skill-dc")).toMatch(/Tor.*Rolled \d+ − 2/);
}, 60_000);
