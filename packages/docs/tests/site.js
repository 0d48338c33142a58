import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from "vitest";
import { CHROME_ARGS, requireChrome } from "../../../scripts/browsers.js";

export const BUILT = new URL("../_site/", import.meta.url);
const SUB_PATH = "/some/campaign/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves the built site under a sub-path, with a fresh browser profile for each test. Any console error fails it. */
export function openSite() {
  const site = { routes: new Map() };
  const server = createServer((request, response) => {
    const path = new URL(request.url, site.url).pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(SUB_PATH) && new URL(path.slice(SUB_PATH.length), BUILT);
    const body = site.routes.get(path) ?? (file && existsSync(file) && readFileSync(file));
    if (!body) return response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    site.served.push(body);
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  site.server = server;
  let browser;
  let errors;

  beforeAll(async () => {
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    site.origin = `http://127.0.0.1:${server.address().port}`;
    site.url = site.origin + SUB_PATH;
    browser = await puppeteer.launch({ executablePath: await requireChrome(), args: CHROME_ARGS });
  });
  beforeEach(async () => {
    errors = [];
    site.served = [];
    site.page = await (await browser.createBrowserContext()).newPage();
    site.page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    site.page.on("pageerror", (error) => errors.push(error.message));
    site.page.on(
      "request",
      (request) => /^http/.test(request.url()) && !request.url().startsWith(site.origin) && errors.push(request.url()),
    );
  });
  afterEach(async () => {
    await site.page.browserContext().close();
    expect(errors).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  site.visit = async (path) => {
    await site.page.goto(new URL(path, site.url).href);
    await site.page.waitForFunction(() => !document.querySelector(":not(:defined)"));
    // `$$eval` would make a remote handle for every element.
    await site.page.evaluate(async () => {
      await Promise.all([...document.querySelectorAll("*")].map((each) => each.updateComplete));
    });
  };
  site.paste = (markup) => {
    site.routes.set("/blank.html", `<!doctype html><body>${markup}`);
    return site.visit("/blank.html");
  };
  site.gzipBytes = () => site.served.reduce((sum, body) => sum + gzipSync(body).length, 0);
  return site;
}

// Puppeteer's own wait sees no change inside a shadow root.
export const shown = (frame, selector) => vi.waitUntil(() => frame.$(selector), 30_000);

export async function textOf(frame, selector) {
  // A widget keeps its last answer on show while it loads other rules.
  await (await shown(frame, selector)).evaluate((element) => element.getRootNode().host?.updateComplete);
  return (await shown(frame, selector)).evaluate((element) => element.textContent.replace(/\s+/g, " ").trim());
}

export const answerOf = (frame, tag) => textOf(frame, `${tag} >>> [part=answer]`);

/** The text of each match that a reader can see, without its hidden parts. */
export const visibleTexts = (frame, selector) =>
  frame.$$eval(selector, (all) =>
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text is what this leaves out.
    all.filter((each) => each.checkVisibility()).map((each) => each.innerText.replace(/\s+/g, " ").trim()),
  );
