import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { drawn, launch, serve } from "./browser.js";

const [browser, site] = await Promise.all([launch(), serve()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

const source = readFileSync(new URL("../../docs/src/adventures/the-salt-tower.html", import.meta.url), "utf8");
const BLOCKS = [
  "Isa: Female human Rog3; Spd 30 ft.; Str 10, Dex 16, Con 12, Int 12, Wis 10, Cha 14.\nSkills: Climb +6, Gather Information +8, Move Silently +9, Tumble +12.",
  "Brak: Male human Ftr3; Spd 30 ft.; Str 16, Dex 10, Con 14, Int 10, Wis 10, Cha 8.\nSkills: Climb +4, Move Silently -4.",
];

const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent.replace(/\s+/g, " "));

/** Polls, because waitForSelector does not see changes inside a shadow root. */
const shown = (page, tag, selector) =>
  page.waitForFunction(
    (tag, selector) => document.querySelector(tag)?.shadowRoot?.querySelector(selector),
    { polling: 50, timeout: 20_000 },
    tag,
    selector,
  );

async function press(page, words) {
  await page.$$eval(
    "skill-party >>> button",
    (all, words) => all.find((each) => each.textContent === words).click(),
    words,
  );
  await drawn(page, "skill-party");
}

async function expectTheParty(page) {
  await shown(page, "group-check", ".fold");
  await shown(page, "skill-dc[data-skill-found]", ".opener");
  await drawn(page, "skill-party, skill-dc, group-check, sneak-past, tumble-path");
  await page.click("skill-dc >>> .opener");
  await drawn(page, "skill-dc, group-check, sneak-past, tumble-path");
  expect(await textOf(page, 'skill-dc >>> [part="answer"]')).toMatch(/Isa.*85%.*Brak.*40%/);
  await page.keyboard.press("Escape");
  expect(await textOf(page, 'group-check >>> [part="answer"]')).toMatch(/^80% chance that anyone/);
  expect(await textOf(page, 'sneak-past >>> [part="answer"]')).toContain("Brak is the weak link");
  await page.click("tumble-path >>> .fold");
  await drawn(page, "tumble-path");
  const isa = await page.$eval("tumble-path >>> #member", ({ options }) => options[1].value);
  await page.select("tumble-path >>> #member", isa);
  await drawn(page, "tumble-path");
  expect(await textOf(page, 'tumble-path >>> [part="answer"]')).toMatch(/^50% chance of a clean run/);
}

test.each([
  ["classic", '<script src="dist/skillwright.js"></script>'],
  ["autoload", '<script type="module" src="dist/autoload.js"></script>'],
])(
  "%s: two pasted characters show in the adventure's prose and scenes, and outlast a reload",
  async (build, script) => {
    site.routes.set(`/${build}`, `<!doctype html>${script}${source.replace(/^---.*?---/s, "")}`);
    const page = await (await browser.createBrowserContext()).newPage();
    await page.goto(`${site.origin}/${build}`);
    await drawn(page, "skill-party");
    for (const block of BLOCKS) {
      await press(page, "Add a character");
      await page.$eval(
        "skill-party >>> #paste",
        (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input")),
        block,
      );
      await shown(page, "skill-party", '[part="notice"]');
      await press(page, "Save");
    }
    await expectTheParty(page);
    await page.reload();
    await expectTheParty(page);
  },
  60_000,
);
