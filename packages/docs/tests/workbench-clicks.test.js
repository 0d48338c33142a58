// A number applies as its field is left, which moves much of the page. The click that left the field must still count.
import { expect, test } from "vitest";
import { answerOf, openSite, shown, textOf } from "./site.js";
import { openBench } from "./workbench.js";

const site = openSite();

/** It stays at one point of the window, as a hand does. */
async function pressOn(selector, how = "mouse") {
  const control = await shown(site.page, selector);
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y } = await control.clickablePoint();
  if (how === "finger") await site.page.touchscreen.tap(x, y);
  else await site.page.mouse.click(x, y, { delay: 60 });
}

async function benchWithTyping(value = "21") {
  const bench = await openBench(site);
  // In one column, every new line of the file moves the buttons below it.
  await site.page.setViewport({ width: 600, height: 800 });
  // Not every browser holds the page still around a change.
  await site.page.addStyleTag({ content: "* { overflow-anchor: none }" });
  await bench.typeIn("dc:base", value);
  return bench;
}

test.each(["mouse", "finger"])("Download, by %s, gives the file with the number just typed", async (how) => {
  const bench = await benchWithTyping();
  const downloads = await bench.catchDownloads();
  await pressOn("#download", how);
  await expect.poll(downloads).toEqual([["house-rules.json", expect.stringContaining('"dc": 21')]]);
});

test("a copy, a fold, a tick's label, Undo and the widget's Roll each follow the number", async () => {
  const bench = await benchWithTyping();
  await site.page.evaluate(() => Object.assign(navigator.clipboard, { writeText: (text) => (window.copied = text) }));
  await pressOn("#copy-snippet");
  expect(await site.page.evaluate(() => window.copied)).toContain('"dc": 21');
  expect(await site.page.evaluate(() => document.activeElement.id)).toBe("copy-snippet");

  // A refusal adds a line above the folds.
  await bench.typeIn("dc:base", "999");
  const fold = await site.page.$("#forms fieldset:last-of-type details:last-of-type");
  const isOpen = () => fold.evaluate(({ open }) => open);
  const wasOpen = await isOpen();
  await pressOn("#forms fieldset:last-of-type details:last-of-type summary");
  expect(await isOpen()).toBe(!wasOpen);
  expect(await textOf(site.page, '[data-form="dc:base"] .message')).toContain("Not applied");

  await bench.typeIn("dc:base", "22");
  await pressOn("[data-form=natural1] label");
  expect(await bench.differences()).toMatch(/natural 1.*22 instead of 15/);

  await bench.typeIn("dc:base", "23");
  await pressOn("#undo");
  expect(await bench.differences()).toMatch(/natural 1.*22 instead of 15/);

  // +5 cannot reach 40.
  await bench.typeIn("dc:base", "40");
  await pressOn("skill-check >>> button.roll");
  await expect.poll(() => answerOf(site.page, "skill-check")).toMatch(/provokes.*Rolled.*DC.40/);
});

test("a press that slides off its button does nothing, and a click in another field still applies the number", async () => {
  const bench = await benchWithTyping();
  const downloads = await bench.catchDownloads();
  await site.page.hover("#download");
  await site.page.mouse.down();
  await site.page.mouse.move(2, 2);
  await site.page.mouse.up();
  await pressOn("[data-form=name] input");
  expect(await downloads()).toEqual([]);
  expect(await bench.differences()).toContain("21 instead of 15");
  expect(await site.page.evaluate(() => document.activeElement.form.dataset.form)).toBe("name");
});
