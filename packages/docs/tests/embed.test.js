import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";
import { THEMES } from "../client/themes.ts";
import { answerOf, openSite, shown, textOf } from "./site.js";

const site = openSite();
const LOCK = "embed/?widget=open-lock-calculator&lock=average&bonus=9";

async function open(path, tag, part = "answer") {
  await site.visit(path);
  await shown(site.page, `${tag} >>> [part=${part}]`);
}

const attributeNames = () => site.page.$eval("open-lock-calculator", (widget) => widget.getAttributeNames());

test("a link that has been through a tracker shows its widget, and no notice", async () => {
  await open(`${LOCK}&fbclid=a&utm_source=b&UTM_Campaign=c&gclid=d&mc_eid=e&_gl=f`, "open-lock-calculator");
  // DC 25 needs a 16.
  expect(await answerOf(site.page, "open-lock-calculator")).toContain("25%");
  expect(await site.page.$("main > p")).toBeNull();
  expect(await attributeNames()).toEqual(["lock", "bonus"]);
});

test("any other unknown parameter is named in a notice, and never becomes an attribute", async () => {
  await open(`${LOCK}&onclick=x&bonsu=3&<b>=1&utm_source=b`, "open-lock-calculator");
  expect(await answerOf(site.page, "open-lock-calculator")).toContain("25%");
  expect(await textOf(site.page, ".notice")).toContain('"onclick", "bonsu", and "<b>", which');
  expect(await attributeNames()).toEqual(["lock", "bonus"]);
});

test("a scene's link that an earlier builder gave a bonus shows the scene", async () => {
  await open("embed/?widget=sneak-past&sneakers=Mira+%2B9&bonus=5", "sneak-past");
  expect(await answerOf(site.page, "sneak-past")).toContain("nobody is noticed");
});

test.each(["", ...Object.keys(THEMES)])("the theme %j has full contrast, whatever the system's", async (theme) => {
  const { page } = site;
  // Between them: a title, a success, a chip, a notice, and words that stand outside any card.
  // The list of tasks would lie over the title, and axe could not then judge it.
  for (const [tag, rest, part] of [
    ["open-lock-calculator", "bonus=9&die=20&affected-by=shaken&typo=1&locked=task"],
    ["skill-dc", "content=the+wall", "text"],
  ]) {
    await open(`embed/?widget=${tag}&theme=${theme}&${rest}`, tag, part);
    await page.evaluate(axe.source);
    for (const value of ["light", "dark"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      const { violations, passes } = await page.evaluate(() =>
        window.axe.run({ runOnly: "color-contrast", preload: false }),
      );
      const markupOf = (results) => results.flatMap(({ nodes }) => nodes.map(({ html }) => html)).join("\n");
      expect(markupOf(violations), value).toBe("");
      expect(markupOf(passes), value).toMatch(/part="(title|text)"/);
    }
  }
});

test.each([
  ["widget=<b>x</b>", 'no widget called "<b>x</b>"'],
  ["widget=constructor", 'no widget called "constructor"'],
  ["widget=jump-calculator&theme=plaid", 'no theme called "plaid"'],
])("the embed page refuses %s", async (query, message) => {
  await site.visit(`embed/?${query}`);
  expect(await textOf(site.page, ".error")).toContain(message);
});

test("the embed page takes house rules from its own origin only", async () => {
  const file = `${site.url}examples/harder-tumbling.json`;
  await site.visit(`embed/?widget=tumble-calculator&house-rules=${file}`);
  expect(await answerOf(site.page, "tumble-calculator")).toContain("%");
  // The same test server, under another name, is another origin.
  await site.visit(`embed/?widget=tumble-calculator&house-rules=${file.replace("127.0.0.1", "localhost")}`);
  expect(await textOf(site.page, ".error")).toContain("must be a file on this site");
});

test("the embed page takes a party from its own origin only", async () => {
  site.routes.set("/party.json", readFileSync(new URL("../../../fixtures/party.json", import.meta.url)));
  await site.visit(`embed/?widget=skill-party&party=${site.origin.replace("127.0.0.1", "localhost")}/party.json`);
  expect(await textOf(site.page, ".error")).toContain("party must be a file on this site");
  await site.visit("embed/?widget=skill-party&party=/party.json");
  await expect.poll(() => answerOf(site.page, "skill-party")).toMatch(/^\d characters/);
});
