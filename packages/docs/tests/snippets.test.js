import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { snippet } from "../client/builder/snippets.ts";
import { markdown } from "../lib/manual.ts";
import { answerOf, BUILT, openSite, textOf } from "./site.js";

const site = openSite();
const FORMS = ["tag", "div", "iframe", "code-block"];

async function paste(code) {
  const script = `<script src="${site.url}dist/skillwright.js"></script>`;
  await site.paste(code.startsWith("```") ? script + markdown.render(code) : code);
  return site.page.frames().at(-1);
}

function setAttributes(widget, attributes) {
  for (const [name, text] of Object.entries(attributes)) {
    if (text === null) widget.removeAttribute(name);
    else widget.setAttribute(name, text);
  }
}

test.each(FORMS)("a snippet copied as %s gives the builder's answer on a blank page", async (form) => {
  const { page } = site;
  await site.visit("");
  const before = await answerOf(page, "jump-calculator");
  await page.locator("jump-calculator >>> .box button").click();
  await page.click(".builder summary");
  await page.waitForSelector(".builder select");
  for (const [name, value] of Object.entries({ ruleset: "srd35", units: "metric", theme: "dark", form })) {
    await page.select(`.builder [name=${name}]`, value);
  }
  await page.click(".builder .tick input");
  await expect.poll(() => textOf(page, "jump-calculator >>> [part=ruleset]")).toContain("3.5");
  const answer = await answerOf(page, "jump-calculator");
  const code = await page.$eval(".builder code", (element) => element.textContent);
  expect(answer).not.toBe(before);
  expect(code).toMatch(/bonus="?6\b/);
  expect(code).toMatch(/locked="?task/);
  expect(code).not.toContain("kind");
  expect(await answerOf(await paste(code), "jump-calculator")).toBe(answer);
});

test.each([
  ["group-check", { members: "Ada +9, Bo +1, Cy +0", atLeast: "1" }],
  ["sneak-past", { sneakers: "Ada +9", observers: "Guard +3 at 12, Cook +0 at 20 ft" }],
  ["tumble-path", { foes: "Troll, Orc" }],
  ["extended-check", { rounds: "2" }],
  ["extended-check", { distanceFeet: "18" }, { skill: "climb", surface: "handholds", lock: null, rounds: "8" }],
])("the snippet of <%s> keeps %o, typed by a metric reader", async (tag, typed, attributes = {}) => {
  const { page } = site;
  await site.visit(`widgets/${tag}/`);
  await page.$eval(tag, setAttributes, attributes);
  await page.click(".builder summary");
  await page.waitForSelector(".builder select");
  await page.select(".builder [name=units]", "metric");
  const before = await answerOf(page, tag);
  for (const [name, text] of Object.entries(typed)) await page.locator(`${tag} >>> [name=${name}]`).fill(text);
  await page.$eval(tag, (widget) => widget.updateComplete);
  const answer = await answerOf(page, tag);
  expect(answer).toContain("%");
  expect(answer).not.toBe(before);
  expect(await answerOf(await paste(await textOf(page, ".builder code")), tag)).toBe(answer);
});

test.each(FORMS)("quotes and markup stay text in the %s form", async (form) => {
  const name = `Zoë "><b id='loose'>&amp;`;
  const frame = await paste(
    snippet(form, { tag: "jump-calculator", attributes: { name }, text: name, height: 600 }, site.url),
  );
  await answerOf(frame, "jump-calculator");
  expect(await frame.$eval("jump-calculator", (widget) => [widget.name, widget.textContent])).toEqual([name, name]);
  expect(await frame.$("#loose")).toBeNull();
});

test("the builder writes a shortcode, and the site has the plugin that reads it", async () => {
  const { page } = site;
  await site.visit("");
  await page.click(".builder summary");
  await page.waitForSelector(".builder select");
  await page.select(".builder [name=form]", "shortcode");
  expect(await textOf(page, ".builder code")).toMatch(/^\[skillwright jump-calculator( [a-z-]+="[^"]+")+\]$/);
  const plugin = unzipSync(readFileSync(new URL("skillwright-wordpress.zip", BUILT)));
  expect(Object.keys(plugin)).toEqual(
    expect.arrayContaining(["skillwright.php", "skillwright.js", "OGL.txt"].map((name) => `skillwright/${name}`)),
  );
});

test.each([
  ["widget=<b>x</b>", 'no widget called "<b>x</b>"'],
  ["widget=jump-calculator&onclick=x", 'no attribute called "onclick"'],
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
