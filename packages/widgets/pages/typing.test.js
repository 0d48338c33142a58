import { afterAll, expect, test } from "vitest";
import { drawn, launch, serve } from "./browser.js";

const [browser, site] = await Promise.all([launch(), serve()]);
afterAll(() => Promise.all([browser.close(), site.close()]));

test("the first tap after typing lands, although the typing shortened the chart", async () => {
  const page = await browser.newPage();
  site.routes.set("/", '<!doctype html><script src="dist/skillwright.js"></script><open-lock-calculator>');
  await page.goto(site.origin);
  await drawn(page, "open-lock-calculator");
  await page.click('open-lock-calculator >>> [name="bonus"]', { count: 3 });
  await page.keyboard.type("-2");
  await page.click("open-lock-calculator >>> .roll");
  await drawn(page, "open-lock-calculator");
  expect(await page.$eval('open-lock-calculator >>> [part="answer"]', (answer) => answer.textContent)).toMatch(
    /Rolled \d+ − 2/,
  );
});
