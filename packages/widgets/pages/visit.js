import { afterAll, afterEach, vi } from "vitest";
import { drawn, launch, serve } from "./browser.js";

export const CLASSIC = '<script src="dist/skillwright.js"></script>';
export const AUTOLOAD = '<script type="module" src="dist/autoload.js"></script>';

/** A browser and a local site for one test file. */
export async function startVisits() {
  const [browser, site] = await Promise.all([launch(), serve()]);
  const pages = [];
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
  afterAll(() => Promise.all([browser.close(), site.close()]));

  /** Opens a page, whose `said` collects its console and its uncaught errors. */
  async function open(url) {
    const page = Object.assign(await browser.newPage(), { said: [] });
    pages.push(page);
    page.setDefaultTimeout(30_000);
    page.on("console", (message) => page.said.push(message.text()));
    page.on("pageerror", (error) => page.said.push(`Uncaught: ${error?.message}`));
    await page.goto(url);
    return page;
  }

  function visit(route, path = "/") {
    site.routes.set(path, route);
    return open(site.origin + path);
  }
  return { site, open, visit };
}

export async function partText(page, selector, part = "answer") {
  await drawn(page, selector);
  const found = await page.$$eval(`${selector} >>> [part~="${part}"]`, (parts) =>
    parts.map((each) => each.textContent),
  );
  return found.join(" ").replace(/\s+/g, " ").trim();
}

/** The stored party, without the ids of the writes that made it. */
export const storedParty = (page) =>
  page.evaluate(() =>
    JSON.parse(localStorage.getItem("skill-party"), (key, value) => (key === "writes" ? undefined : value)),
  );

/** Puppeteer's own wait sees no change inside a shadow root. */
export const appears = (page, selector) => vi.waitUntil(() => page.$(selector), 30_000);
