import puppeteer from "puppeteer-core";
import { afterAll, afterEach, expect } from "vitest";
import { CHROME_ARGS, requireChrome } from "../../../scripts/browsers.js";

// Editors and themes ask other sites for files.
const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

/** Gives a function that opens an address as a new reader, with no cookies and no party. */
export async function startBrowser() {
  const browser = await puppeteer.launch({
    executablePath: await requireChrome(),
    args: [...CHROME_ARGS, LOOPBACK_ONLY],
  });
  const contexts = [];
  afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
  afterAll(() => browser.close());

  return async function visit(url) {
    const context = await browser.createBrowserContext();
    contexts.push(context);
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1100, height: 900 });
    await page.goto(url);
    return page;
  };
}

export async function textOf(page, selector) {
  const texts = await page.$$eval(selector, (all) => all.map((each) => each.textContent));
  return texts.join(" ").replace(/\s+/g, " ").trim();
}

/** As in `await shown(page, "h1").toContain("…")`, which waits for it. */
export const shown = (page, selector) => expect.poll(() => textOf(page, selector), { timeout: 20_000 });

export const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);
