// Whatever the DM does in the workbench, no text is lost.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openSite, textOf } from "./site.js";
import { benchOn, openBench, rules } from "./workbench.js";

const site = openSite();
const FIXTURE = readFileSync(new URL("../../../fixtures/workbench-draft.json", import.meta.url), "utf8");
const LOST_LISTS = "Known Lands (placeholder lists)";
const HARDER = rules(', "tasks": { "tumble.past": { "dc": 20 } }');

async function store(items) {
  await site.paste("");
  await site.page.evaluate((items) => void Object.assign(localStorage, items), items);
}

test("the lost lists, a file and a blank draft each leave the others, through reloads and a deletion", async () => {
  let bench = await openBench(site);
  await bench.write(HARDER);
  bench = await openBench(site, "?start=lost-lists");
  await expect.poll(bench.differences).toContain("Hostile");
  await bench.tick("natural1");
  await bench.reload();
  await bench.click("#lost-lists");
  await expect.poll(bench.drafts).toHaveLength(3);
  await bench.openFile("old.json", Buffer.from(`\ufeff${rules(",\r\n", "Old")}\r\n`));
  await expect.poll(bench.text).toBe(`${rules(",\n", "Old")}\n`);
  await bench.click("#blank");
  expect(await bench.drafts()).toEqual(["Greyfen", LOST_LISTS, `${LOST_LISTS} (2)`, "Old", "My house rules"]);

  await bench.switchTo(LOST_LISTS);
  expect(await bench.differences()).toContain("A natural 1 always fails");
  await bench.switchTo("Greyfen");
  await bench.tick("natural20");
  await bench.switchTo("Old");
  await bench.switchTo("Greyfen");
  await bench.click("#undo");
  expect(await bench.text()).toBe(HARDER);

  await bench.click("#delete");
  await bench.reload();
  expect(await bench.drafts()).not.toContain("Greyfen");
  await bench.click("#deleted summary");
  await bench.click("#deleted .restore");
  expect(await bench.text()).toBe(HARDER);
});

test("a file that is not UTF-8 names the cause, and a broken one opens to be mended", async () => {
  const bench = await openBench(site);
  await bench.write(HARDER);
  for (const encoding of ["latin1", "utf16le"]) {
    await bench.openFile(
      `${encoding}.json`,
      Buffer.from(rules("", encoding === "latin1" ? "Forêt" : "Wood"), encoding),
    );
    await expect
      .poll(() => textOf(site.page, "#drafts .message.error"))
      .toContain(`${encoding}.json did not open: it is not UTF-8`);
  }
  await bench.openFile("broken.json", Buffer.from('{ "format": 1'));
  await expect.poll(bench.drafts).toEqual(["Greyfen", "broken.json"]);
  expect(await textOf(site.page, "#problems")).toContain("A closing } is missing");
  expect(await site.page.$$("#snippet, #restore")).toEqual([]);

  // Pasted text may have lost its accents already.
  await bench.write(rules("", "For\ufffdt"));
  await expect.poll(() => textOf(site.page, "skill-check >>> [part=card]")).toContain("Save the file as UTF-8");
});

test("two tabs follow each other on one draft, and keep apart on two", async () => {
  const first = await openBench(site);
  await first.write(HARDER);
  const second = benchOn(await site.page.browserContext().newPage());
  await second.page.goto(`${site.url}workbench/`);
  await second.tick("natural1");
  await first.page.bringToFront();
  await expect.poll(first.differences).toContain("natural 1");
  await first.fill("dc:base", { value: "22" });
  await first.click("#undo");
  await first.tick("natural20");
  await second.page.bringToFront();
  await expect.poll(second.differences).toMatch(/natural 1.*natural 20.*20 instead of 15/);

  await second.click("#blank");
  await second.tick("players-roll");
  await first.page.bringToFront();
  await first.reload();
  expect(await first.drafts()).toEqual(["Greyfen", "My house rules"]);
  expect(await first.differences()).toMatch(/^A natural 1.*natural 20.*20 instead of 15/);
  await first.switchTo("My house rules");
  expect(await first.differences()).toMatch(/^Players roll/);
});

test("the single draft of the first release opens whole, with its last good text", async () => {
  const good = `// Ours\r\n${HARDER}`;
  await store({ "skillwright-site-draft": good.replace("past", "pats"), "skillwright-site-good-draft": good });
  const bench = await openBench(site);
  await bench.reload();
  expect(await bench.drafts()).toEqual(["Greyfen"]);
  expect(await bench.text()).toBe(`// Ours\n${HARDER.replace("past", "pats")}`);
  await bench.click("#restore");
  expect(await bench.text()).toBe(`// Ours\n${HARDER}`);
});

test("a stored draft of version 1 opens, and a newer one is refused and left alone", async () => {
  const newer = FIXTURE.replace('"version": 1', '"version": 2');
  await store({ "skillwright-site-rules-one": FIXTURE, "skillwright-site-rules-two": newer });
  const bench = await openBench(site, "?draft=two");
  expect(await textOf(site.page, "#warnings")).toContain("newer version");
  await bench.tick("natural1");
  expect(await site.page.evaluate(() => localStorage["skillwright-site-rules-two"])).toBe(newer);
  await bench.click("#deleted summary");
  await bench.click("#deleted .restore");
  expect(await bench.text()).toBe(JSON.parse(FIXTURE).text);
  expect(await bench.differences()).toContain("20 instead of 15");
});

test("storage that is refused gives a warning, and the drafts last as long as the page", async () => {
  await site.page.evaluateOnNewDocument(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Refused", "SecurityError");
      },
    }),
  );
  const bench = await openBench(site);
  await bench.write(HARDER);
  expect(await textOf(site.page, "#warnings")).toContain("not saved");
  expect(await textOf(site.page, "#history")).toContain("Not saved");
  await bench.click("#blank");
  await bench.switchTo("Greyfen");
  expect(await bench.text()).toBe(HARDER);
});

test("a blank draft starts from the header's ruleset", async () => {
  await site.visit("workbench/");
  const bench = benchOn(site.page);
  expect(await bench.text()).toContain('"extends": "srd30"');
  await site.page.select("#ruleset", "known-lands");
  await bench.click("#blank");
  expect(await bench.text()).toContain('"extends": "known-lands"');
});
