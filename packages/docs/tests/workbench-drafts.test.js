// Whatever the DM does in the workbench, no text is lost.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openSite, textOf } from "./site.js";
import { benchOn, openBench, rules } from "./workbench.js";

const site = openSite();
const [FIXTURE, FIXTURE_2] = ["workbench-draft", "workbench-draft-2"].map((name) =>
  readFileSync(new URL(`../../../fixtures/${name}.json`, import.meta.url), "utf8"),
);
const LOST_LISTS = "Known Lands (placeholder lists)";
const HARDER = rules(', "tasks": { "tumble.past": { "dc": 20 } }');

async function store(items) {
  await site.paste("");
  await site.page.evaluate((items) => void Object.assign(localStorage, items), items);
}

const stored = (id) => site.page.evaluate((id) => localStorage[`skillwright-site-rules-${id}`], id);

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

  for (const button of ["#delete", "#deleted .erase", "#deleted .restore"]) await bench.click(button);
  await bench.reload();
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

test("Undo goes back through another tab's change, to texts that the draft had", async () => {
  const first = await openBench(site);
  const texts = [await first.text()];
  async function setDc(bench, value) {
    await bench.page.bringToFront();
    await expect.poll(bench.text).toBe(texts.at(-1));
    await bench.fill("dc:base", { value });
    texts.push(await bench.text());
  }
  await setDc(first, "12");
  await setDc(first, "14");
  const second = benchOn(await site.page.browserContext().newPage());
  await second.page.goto(site.page.url());
  await setDc(second, "18");

  await first.page.bringToFront();
  await expect.poll(first.text).toBe(texts[3]);
  await first.click("#undo");
  expect(await first.text()).toContain('"dc": 14');
  for (const text of [texts[1], texts[0]]) {
    await first.click("#undo");
    expect(await first.text()).toBe(text);
  }
  for (const _ of [1, 2, 3]) await first.click("#redo");
  expect(await first.text()).toBe(texts[3]);
  await second.page.bringToFront();
  await expect.poll(second.text).toBe(texts[3]);
  expect(await second.drafts()).toHaveLength(1);
});

test("the stored settings and the Table's role are read", async () => {
  await store({
    "skillwright-site-ruleset": "known-lands",
    "skillwright-site-units": "metric",
    "skillwright-site-table-role": "sheet",
    "skillwright-site-table-party-ruleset": "srd35",
    "skill-party": JSON.stringify({ version: 2, ruleset: "srd35", members: [{ id: "a", actor: { name: "Isa" } }] }),
  });
  await site.visit("table/");
  const values = await site.page.$$eval("#ruleset, #units, .views :checked", (all) => all.map(({ value }) => value));
  expect(values).toEqual(["known-lands", "metric", "sheet"]);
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

test("stored drafts of versions 1 and 2 open whole", async () => {
  await store({ "skillwright-site-rules-one": FIXTURE, "skillwright-site-rules-two": FIXTURE_2 });
  const bench = await openBench(site);
  expect(await bench.text()).toBe(JSON.parse(FIXTURE_2).text);
  expect(await bench.differences()).toContain("25 instead of 15");
  await bench.click("#deleted summary");
  await bench.click("#deleted .restore");
  await bench.reload();
  expect(await bench.drafts()).toEqual(["Greyfen", "Blackfen"]);
  expect(await bench.text()).toBe(JSON.parse(FIXTURE).text);
  expect(await bench.differences()).toContain("20 instead of 15");
});

test("a newer and a damaged draft are named and left alone, and can be downloaded, copied and erased", async () => {
  const newer = FIXTURE.replace('"version": 1', '"version": 3');
  const cutShort = FIXTURE_2.slice(0, FIXTURE_2.indexOf('"time"'));
  await store({ "skillwright-site-rules-one": newer });
  const bench = await openBench(site, "?draft=one");
  expect(await textOf(site.page, "#warnings")).toMatch(/“Greyfen” cannot be read.*newer version.*Reload/);
  await bench.tick("natural1");
  expect(await stored("one")).toBe(newer);
  const downloads = await bench.catchDownloads();
  await bench.click(".unreadable .erase");
  expect([await downloads(), await stored("one")]).toEqual([[["draft-one.json", newer]], undefined]);

  await site.page.evaluate((text) => localStorage.setItem("skillwright-site-rules-two", text), cutShort);
  await bench.reload();
  expect(await textOf(site.page, "#warnings")).toContain("“Blackfen” cannot be read");
  await bench.click(".unreadable .open");
  expect([await bench.text(), await stored("two")]).toEqual([JSON.parse(FIXTURE_2).text, cutShort]);
  expect(await bench.drafts()).toEqual(["My house rules", "Blackfen"]);
});

test("with storage full, a draft can be downloaded, and is saved once there is room", async () => {
  await store({ "skillwright-site-rules-one": FIXTURE });
  const bench = await openBench(site);
  const fillStorage = () =>
    site.page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
        } catch {
          // Half as much may still fit.
        }
      }
    });
  await fillStorage();
  await bench.write(HARDER);
  const downloads = await bench.catchDownloads();
  await bench.click("#unsaved .download");
  expect(await downloads()).toEqual([["house-rules.json", HARDER]]);
  await bench.click("#unsaved .retry");
  expect(await textOf(site.page, "#drafts .message.error")).toBe("Still not saved.");

  await bench.click("#deleted summary");
  await bench.click("#deleted .erase");
  expect([await textOf(site.page, "#warnings"), await stored("one")]).toEqual(["", undefined]);
  await fillStorage();
  await bench.click("#deleted .restore");
  expect(await bench.text()).toBe(JSON.parse(FIXTURE).text);
  expect(await textOf(site.page, "#history")).toContain("Not saved");

  await site.page.evaluate(() => localStorage.removeItem("filler"));
  await bench.click("#unsaved .retry");
  await bench.reload();
  expect(await bench.drafts()).toEqual(["Greyfen", "Greyfen (2)"]);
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

test("the epic skills open as a draft, by a link and by their button", async () => {
  const bench = await openBench(site, "?start=epic");
  await expect.poll(bench.differences).toContain("Swim up a waterfall");
  await bench.tick("natural1");
  await bench.click("#epic");
  await expect.poll(bench.drafts).toContain("Epic skills (2)");
});
