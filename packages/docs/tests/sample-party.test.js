import { readFileSync } from "node:fs";
import { illegalRanks } from "@skillwright/core";
import { expect, test } from "vitest";
import { RULESETS } from "../lib/rulesets.ts";
import { answerOf, BUILT, openSite, shown, textOf, visibleTexts } from "./site.js";

const site = openSite();
const OWN_PARTY = readFileSync(new URL("../../../fixtures/party.json", import.meta.url), "utf8");
const ADVENTURE = "adventures/the-salt-tower/";
const ownData = () =>
  site.page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.endsWith("@sample"))),
  );

test.each(RULESETS.slice(0, 2))("the sample characters are legal in $name", (ruleset) => {
  const { members } = JSON.parse(readFileSync(new URL("assets/sample-party.json", BUILT), "utf8"));
  expect(members.flatMap(({ actor }) => illegalRanks(ruleset, actor))).toEqual([]);
});

test("the home page shows one page twice, and only the script differs", async () => {
  await site.visit("");
  const [before, after] = await Promise.all(
    ["before", "after"].map((name) => site.page.waitForFrame(`${site.url}old-page/${name}.html`)),
  );
  await shown(after, "td skill-dc >>> [part=opener]");
  expect(await textOf(after, "main")).toBe(await textOf(before, "main"));
  expect(await before.$$("script, skill-dc")).toEqual([]);
  await after.click("td skill-dc >>> [part=opener]");
  // 6 ranks, and Charisma 13, against DC 10.
  await expect.poll(() => answerOf(after, "td skill-dc")).toMatch(/Isa 90%/);
  expect(await ownData()).toEqual({});
});

test("the adventure plays with the sample party, and leaves the reader's own as it was", async () => {
  const { page } = site;
  await site.visit("manual/");
  await page.evaluate((party) => localStorage.setItem("skill-party", party), OWN_PARTY);
  await site.visit(ADVENTURE);
  await expect.poll(() => answerOf(page, "skill-party")).toMatch(/^3 characters/);
  await page.$$eval("group-check >>> button", (all) => all.find((each) => each.textContent.includes("Roll")).click());
  expect(await page.evaluate(() => Object.keys(localStorage))).toContain("skill-log@sample");
  await page.$$eval("skill-party >>> button", (all) =>
    all.find((each) => each.textContent.trim() === "Remove").click(),
  );
  await site.visit(ADVENTURE);
  await expect.poll(() => answerOf(page, "skill-party")).toMatch(/^2 characters/);
  expect(await ownData()).toEqual({ "skill-party": OWN_PARTY });
  await site.visit("widgets/skill-party/");
  expect(await textOf(page, "skill-party >>> [part=card]")).toContain("Zoë");
});

test("a reader with no party still has none after the gallery, whose widgets all draw", async () => {
  const { page } = site;
  await site.visit("widgets/");
  await expect.poll(() => answerOf(page, "skill-sheet")).toContain("Isa");
  expect(await visibleTexts(page, ".gallery >>> [part=error]")).toEqual([]);
  expect(await ownData()).toEqual({});
});
