import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "esbuild";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect } from "vitest";
import { CHROME_ARGS, requireChrome } from "../../scripts/browsers.js";

const WIDGET = '<jump-calculator kind="running" bonus="7" height-inches="72" die="13"></jump-calculator>';

/** Serves a consumer's folder to a browser. Each method resolves to the answer of one Jump calculator. */
export function openBrowser(consumer) {
  const server = createServer(({ url }, response) => {
    const [path] = url.split("?");
    readFile(join(consumer.folder, path)).then(
      (body) =>
        response.writeHead(200, { "content-type": path.endsWith(".js") ? "text/javascript" : "text/html" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  let browser;
  beforeAll(async () => {
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    browser = await puppeteer.launch({ executablePath: await requireChrome(), args: CHROME_ARGS });
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  async function answerWith(script, body = WIDGET) {
    consumer.write("index.html", `<!doctype html>${script}${body}`);
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
    const answer = await page
      .waitForSelector("jump-calculator >>> [part=answer]", { visible: true })
      .finally(() => expect(errors).toEqual([]));
    return answer.evaluate((element) => element.textContent.replace(/\s+/g, " "));
  }

  async function answerOnceBundled(contents, { body, ...options } = {}) {
    const { warnings } = await build({
      stdin: { contents, resolveDir: consumer.folder },
      bundle: true,
      minify: true,
      format: "esm",
      outfile: join(consumer.folder, "bundle.js"),
      ...options,
    });
    expect(warnings).toEqual([]);
    return answerWith('<script type="module" src="bundle.js"></script>', body);
  }

  return { answerWith, answerOnceBundled };
}
