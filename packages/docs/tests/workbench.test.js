// Editing in the workbench, and taking the result to a page.
import axe from "axe-core";
import { expect, test } from "vitest";
import { answerOf, openSite, textOf } from "./site.js";
import { openBench, rules } from "./workbench.js";

const site = openSite();
const answer = () => answerOf(site.page, "skill-check");

test("a switch, two typed rules and a typo are steps of one history", async () => {
  const bench = await openBench(site);
  const { keyboard } = site.page;
  const blank = await bench.text();
  await bench.tick("natural1");
  const ticked = await bench.text();
  await site.page.focus(".cm-content");
  await bench.keys("Control+Home");
  await keyboard.press("End");
  await keyboard.type('\n"playersRoll": true,\n"natural20": 10,');
  const typed = await bench.text();
  await keyboard.type("\n");
  await keyboard.type("oops");
  const slipped = await bench.text();
  expect(await textOf(site.page, "#problems")).toContain("Line 4");

  await bench.click("#undo");
  expect(await bench.text()).toBe(typed);
  expect(await bench.differences()).toMatch(/Players roll.*natural 1 always fails.*natural 20 adds \+10/);
  await bench.click("#redo");
  expect(await bench.text()).toBe(slipped);

  // The keys work outside the editor too.
  for (let step = 0; step < 20 && (await bench.text()) !== ticked; step++) await bench.keys("Control+z");
  await bench.keys("Control+z");
  expect(await bench.text()).toBe(blank);
  expect(await site.page.$eval("[data-form=natural1] input", ({ checked }) => checked)).toBe(false);
  await bench.keys("Control+Shift+Z");
  expect(await bench.text()).toBe(ticked);
  expect(await site.page.$eval("[data-form=natural1] input", ({ checked }) => checked)).toBe(true);
});

test("a form keeps comments, the widget follows, and undoing leaves the page where it is", async () => {
  const bench = await openBench(site);
  const commented = '{\n  // Agreed at the table\n  "format": 1, "name": "Greyfen", "extends": "srd35"\n}';
  await bench.write(commented);
  await bench.fill("dc:base", { value: "20" });
  expect(await bench.text()).toContain("// Agreed at the table");
  expect(await bench.differences()).toContain("20 instead of 15");
  // +5 against DC 20 needs a 15.
  await expect.poll(answer).toContain("30%");

  await bench.fill("name", { value: "Blackfen" });
  const place = await site.page.evaluate(() => scrollY);
  await bench.keys("Control+z");
  await bench.keys("Control+z");
  await expect.poll(answer).toContain("55%");
  expect(await bench.text()).toBe(commented);
  expect(await site.page.$eval('[data-form="dc:base"] input', ({ value }) => value)).toBe("15");
  expect(await site.page.evaluate(() => scrollY)).toBe(place);
});

test("the forms change and add rows, add results and merge skills, and take each out again", async () => {
  const bench = await openBench(site);
  const blank = await bench.text();
  await site.page.select("#task", "open-lock.open");
  await bench.fill("row:lock:good", { value: "28" });
  await bench.fill("add-row", { table: "lock", label: "<b>Dwarven</b>", value: "45" });
  await bench.fill("add-result", { side: "failure", margin: "5", text: "The pick snaps." });
  await bench.fill("merge", { first: "Climb", second: "Swim", into: "Athletics" });
  for (const words of ["28 instead of 30", "<b>Dwarven</b>", "The pick snaps", "Athletics replaces"]) {
    expect(await bench.differences()).toContain(words);
  }
  for (let left = 4; left > 0; left--) await bench.click("#forms .aside button");
  expect(await bench.text()).toBe(blank);
  expect(await site.page.evaluate(() => document.activeElement.closest("#forms") !== null)).toBe(true);
});

test("a change that would not load is refused beside its form, and the others still work", async () => {
  const bench = await openBench(site);
  const text = rules(
    ', "skills": { "Survival": { "ability": "int" } }, "tasks": { "tumble.past": { "bonus": { "accelerated": null } } }',
  );
  await bench.write(text);
  await bench.fill("dc:base", { value: "201" });
  expect(await textOf(site.page, '[data-form="dc:base"] .message')).toMatch(/^Not applied.*200/);
  await site.page.select("[data-form=base] select", "srd30");
  expect(await textOf(site.page, "[data-form=base] .message")).toMatch(/^Not applied.*accelerated/);
  expect(await site.page.$eval("[data-form=base] select", ({ value }) => value)).toBe("srd35");
  expect(await bench.text()).toBe(text);
  await bench.fill("dc:base", { value: "200" });
  expect(await bench.differences()).toContain("200 instead of 15");
  expect(await site.page.$$("#forms .message.error")).toEqual([]);
});

test("a mistake shows in place, beside the editor and at the forms, and the page passes axe", async () => {
  const bench = await openBench(site);
  const { page } = site;
  const good = rules(', "tasks": { "tumble.past": { "dc": 20 } }');
  await bench.write(good);
  await bench.write(good.replace("past", "pats"));
  expect(await textOf(page, ".cm-lintRange-error")).toBe('"tumble.pats"');
  expect(await textOf(page, "#problems")).toMatch(/Line 1.*Did you mean "tumble\.past"/);
  const warnings = await page.$$eval("#forms .hint .error", (all) =>
    all.map((each) => each.checkVisibility({ visibilityProperty: true })),
  );
  expect(warnings).toEqual([true, true]);
  expect(await bench.differences()).toContain("20 instead of 15");
  for (const selector of ["#differences", "skill-check"]) {
    expect(await (await page.$(selector)).isIntersectingViewport({ threshold: 0.9 }), selector).toBe(true);
  }

  await page.evaluate(axe.source);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  const { violations } = await page.evaluate(() =>
    window.axe.run("main", { runOnly: ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] }),
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);

  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Line 1");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('"tumble.pats"');
  await bench.click("#restore");
  expect(await bench.text()).toBe(good);
});

test("keys, task ids, tables and rows are completed, in a file with comments and a schema of its own", async () => {
  const bench = await openBench(site);
  const { keyboard } = site.page;
  await bench.write('{\n// Ours\n"$schema": "./schema.json", "format": 1, "name": "Greyfen", "extends": "srd35",\n}');
  await keyboard.press("ArrowLeft");
  for (const [typed, offered] of [
    ["tas", "tasks"],
    ["open-lock.op", "open-lock.open"],
    ["ro", "rows"],
    ["loc", "lock"],
    ["goo", "good"],
  ]) {
    await keyboard.type(`"${typed}`);
    const chosen =
      ".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) [aria-selected] .cm-completionLabel";
    await expect.poll(() => textOf(site.page, chosen)).toBe(offered);
    // The list ignores keys for a moment after it opens.
    await new Promise((resolve) => setTimeout(resolve, 100));
    await keyboard.press("Enter");
  }
  await keyboard.type("28");
  expect(await bench.differences()).toContain("28 instead of 30");
});

test("the snippet is ASCII, and gives the workbench's answer on a blank page, as does the downloaded file", async () => {
  const bench = await openBench(site);
  const title = "Forêt </script><!-- 🎲";
  const dc = `{ "base": 20, "moss": { "label": "Moss", "value": −2 } }`;
  const text = `// Forêt </script>\n${rules(`,\u00a0"tasks": { "tumble.past": { "dc": ${dc} } }`, title)}`;
  await bench.write(text);
  // +5 against DC 18 needs a 13.
  await expect.poll(answer).toContain("40%");
  const expected = await answer();

  await site.page.evaluate(() => {
    window.copied = [];
    navigator.clipboard.writeText = async (text) => window.copied.push(text);
  });
  const downloads = await bench.catchDownloads();
  for (const id of ["copy-snippet", "copy-inline", "download"]) await bench.click(`#${id}`);
  const [snippet, inline] = await site.page.evaluate(() => window.copied);
  const [[name, file]] = await downloads();
  const pointer = await textOf(site.page, "#file-snippet");
  expect(snippet).toMatch(/^[\n -~]+$/);
  expect(file).toBe(text);

  site.routes.set(`/${name}`, file);
  const script = `<script src="${site.url}dist/skillwright.js"></script>`;
  const byHand = `<div data-skill-house-rules="house-rules">${script}${inline}<skill-check skill="tumble" task="past"></skill-check></div>`;
  for (const markup of [snippet, pointer, byHand]) {
    await site.paste(markup);
    await expect.poll(answer).toBe(expected);
    expect(await textOf(site.page, "skill-check >>> [part=ruleset]")).toBe(title);
  }
});
