import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { CHROME_ARGS, requireChrome } from "../../../scripts/browsers.js";

export const DIST = new URL("../dist/", import.meta.url);

export const launch = async () => puppeteer.launch({ executablePath: await requireChrome(), args: CHROME_ARGS });

/**
 * Serves the built scripts under any folder called "dist", and whatever a test puts in `routes`, on this machine only.
 * A route is a text, or `{ body, status, headers }`. `served` lists each script sent, with its gzipped size.
 * `stall(path)` leaves the requests for a path unanswered, and resolves when the first one comes.
 */
export async function serve() {
  const site = { routes: new Map(), served: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const route = site.routes.get(pathname);
    const script = /\/dist\/([\w/-]+\.js)$/.exec(pathname)?.[1];
    if (typeof route === "function") {
      route();
    } else if (route !== undefined) {
      const { body = route, status = 200, headers } = route;
      response.writeHead(status, { "content-type": "text/html; charset=utf-8", ...headers }).end(body);
    } else if (script) {
      const body = readFileSync(new URL(script, DIST));
      site.served.push({ script, bytes: gzipSync(body).length });
      const headers = {
        "content-type": "text/javascript",
        "cache-control": "no-store",
        "access-control-allow-origin": "*",
      };
      response.writeHead(200, headers).end(body);
    } else {
      response.writeHead(pathname === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return Object.assign(site, {
    origin: `http://127.0.0.1:${server.address().port}`,
    stall: (path) => new Promise((asked) => site.routes.set(path, asked)),
    close: () => server.close().closeAllConnections(),
  });
}

/** Waits until the widgets that match have been defined and have drawn. */
export const drawn = (page, selector) =>
  page.$$eval(selector, (widgets) =>
    Promise.all(
      widgets.map((widget) => customElements.whenDefined(widget.localName).then(() => widget.updateComplete)),
    ),
  );
