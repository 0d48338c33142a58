// The download of a browser, against a stand-in on this machine.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { fetchChrome } from "../../scripts/browsers.js";

const cache = mkdtempSync(join(tmpdir(), "skillwright-chrome-"));
const requests = [];
const server = createServer(({ url }, response) => {
  requests.push(url);
  if (url.startsWith("/missing/")) response.writeHead(404).end();
  else response.end(zipSync({ [`${posix.basename(url, ".zip")}/chrome`]: strToU8("A stand-in") }));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const origin = `http://127.0.0.1:${server.address().port}`;

afterAll(() => {
  server.close();
  rmSync(cache, { recursive: true });
});

// Each system has its own layout in the archive, and the stand-in has Linux's.
test.runIf(process.platform === "linux")("a failed download is an error, and a good one is made once", async () => {
  await expect(fetchChrome(cache, `${origin}/missing`)).rejects.toThrow("404");
  requests.length = 0;
  const path = await fetchChrome(cache, origin);
  expect(readFileSync(path, "utf8")).toBe("A stand-in");
  expect(await fetchChrome(cache, origin)).toBe(path);
  expect(requests).toHaveLength(1);
});
