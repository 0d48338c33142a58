import { expect, test } from "vitest";
import { drawn } from "./browser.js";
import { CLASSIC, startVisits } from "./visit.js";

const { visit } = await startVisits();

test.each(["climb", "open-lock", "craft"])("in %s, the first tap after typing lands", async (skill) => {
  const tag = `${skill}-calculator`;
  const page = await visit(`<!doctype html>${CLASSIC}<${tag} ruleset="srd35" bonus="30"></${tag}>`);
  await page.setViewport({ width: 360, height: 1200 });
  await drawn(page, tag);
  await page.click(`${tag} >>> [name="bonus"]`, { count: 3 });
  await page.keyboard.type("-2", { delay: 20 });
  await page.click(`${tag} >>> [name="bonus"] + button`, { delay: 50 });
  expect(await page.$eval(tag, ({ bonus }) => bonus)).toBe(-1);
});
