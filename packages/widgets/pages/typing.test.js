import { expect, test } from "vitest";
import { drawn } from "./browser.js";
import { CLASSIC, startVisits } from "./visit.js";

const { visit } = await startVisits();

test("a button stays under the thumb until the tap ends, although typing shortened the chart", async () => {
  const page = await visit(`<!doctype html>${CLASSIC}<open-lock-calculator bonus="9"></open-lock-calculator>`);
  await page.setViewport({ width: 360, height: 1200 });
  const more = await page.$('open-lock-calculator >>> [name="bonus"] ~ [aria-label^="More"]');
  const before = await more.boundingBox();
  await page.click('open-lock-calculator >>> [name="bonus"]', { count: 3 });
  await page.keyboard.type("-2");
  await more.hover();
  await page.mouse.down();
  await drawn(page, "open-lock-calculator");
  expect((await more.boundingBox()).y).toBeCloseTo(before.y, -0.5);
  await page.mouse.up();
  expect(await page.$eval("open-lock-calculator", ({ bonus }) => bonus)).toBe(-1);
  expect((await more.boundingBox()).y).toBeLessThan(before.y - 22);
});
