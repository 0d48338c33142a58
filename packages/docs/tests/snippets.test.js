import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { snippet } from "../client/builder/snippets.ts";
import { markdown } from "../lib/manual.ts";
import { openBuilder, tryDemos } from "./builder.js";
import { answerOf, BUILT, openSite, textOf, visibleTexts } from "./site.js";

const site = openSite();
const FORMS = ["tag", "div", "iframe", "code-block"];
const JUMP = "jump-calculator";
const TUMBLE = "tumble-calculator";

async function paste(code) {
  const script = `<script src="${site.url}dist/skillwright.js"></script>`;
  await site.paste(code.startsWith("```") ? script + markdown.render(code) : code);
  return site.page.frames().at(-1);
}

async function builderAt(path, tag) {
  await site.visit(path);
  return openBuilder(site.page, tag);
}

async function type(tag, name, text) {
  const box = await site.page.$(`.demo ${tag} >>> [name=${name}]`);
  await box.evaluate((input) => input.select());
  await box.press("Backspace");
  await box.type(text);
}

const demoAnswer = (tag) => answerOf(site.page, `.demo ${tag}`);
const demoRuleset = (tag) => textOf(site.page, `.demo ${tag} >>> [part=ruleset]`);

// The sweep takes every demo, under every ruleset.
test("a sample of demos, once used, give the same answers as their tags and their iframes", async () => {
  const pages = [
    "skills/listen/",
    "widgets/extended-check/",
    "widgets/skill-dc/",
    "widgets/skill-total/",
    "widgets/skill-sheet/",
  ];
  const uses = await tryDemos(site, pages, { ruleset: "srd35", units: "metric" });
  expect(uses.filter(({ isChanged }) => isChanged).length).toBeGreaterThanOrEqual(pages.length);
});

test("each form gives the demo's answer on a blank page, with its lock and its layout", async () => {
  const builder = await builderAt("skills/jump/", JUMP);
  await type(JUMP, "bonus", "6");
  await type(JUMP, "distanceFeet", "10");
  await builder.choose({ ruleset: "srd35", units: "metric", theme: "dark", layout: "line" });
  await builder.tick("Kind of jump");
  const answer = await demoAnswer(JUMP);
  // DC 10 at +6.
  expect(answer).toContain("85% chance to clear 3 m");
  const codes = [];
  for (const choices of [...FORMS.map((form) => ({ form })), { form: "tag", script: "autoloader" }]) {
    await builder.choose(choices);
    codes.push(await builder.code());
  }
  expect(codes.at(-1)).toContain(`<script type="module" src="${site.url}dist/autoload.js">`);
  for (const code of codes) {
    const frame = await paste(code);
    expect(await answerOf(frame, JUMP), code).toBe(answer);
    await frame.click(`${JUMP} >>> .fold`);
    // The kind of jump was never changed from its default.
    expect(await frame.$eval(`${JUMP} >>> [name=kind]`, ({ disabled }) => disabled), code).toBe(true);
  }
});

test.each(["sneak-past", "group-check"])("a roll adds nothing to the snippet of <%s>, which says so", async (tag) => {
  const builder = await builderAt(`widgets/${tag}/`, tag);
  await builder.choose({ form: "iframe" });
  const before = await builder.code();
  await site.page.click(`.demo ${tag} >>> .roll`);
  expect(await builder.caveats()).toContain("cannot hold this roll");
  expect(await builder.code()).toBe(before);
  expect(before).not.toContain("bonus");
  const answer = await demoAnswer(tag);
  expect(await answerOf(await paste(before), tag)).toBe(answer);
});

test.each(["bonus", "distanceFeet", "heightInches"])("an emptied %s stays empty", async (name) => {
  const builder = await builderAt("skills/jump/", JUMP);
  await type(JUMP, name, "");
  const [code, answer] = [await builder.code(), await demoAnswer(JUMP)];
  const frame = await paste(code);
  expect(await answerOf(frame, JUMP)).toBe(answer);
  expect(await frame.$eval(`${JUMP} >>> [name=${name}]`, ({ value }) => value)).toBe("");
});

test("a die is in the snippet until it is unticked, and a wrong field gives no snippet", async () => {
  const builder = await builderAt("skills/jump/", JUMP);
  await type(JUMP, "die", "14");
  expect(await builder.code()).toContain('die="14"');
  await builder.tick("Show readers this roll");
  expect(await builder.code()).not.toContain("die=");
  await type(JUMP, "bonus", "lots");
  expect(await builder.caveats()).toContain("shows an error");
  expect(await builder.texts("code, .share")).toEqual([]);
});

test("the header follows the builder's lists, and still applies after them", async () => {
  const { page } = site;
  const builder = await builderAt("skills/jump/", JUMP);
  const header = () => page.$$eval("#ruleset, #units", (lists) => lists.map(({ value }) => value));
  await builder.choose({ ruleset: "srd35", units: "metric" });
  expect(await header()).toEqual(["srd35", "metric"]);
  await page.select("#ruleset", "known-lands");
  await page.select("#units", "imperial");
  expect(await builder.code()).toMatch(/ruleset="known-lands">/);
  expect(await demoRuleset(JUMP)).toBe("Known Lands");
  expect(await page.$eval(builder.at("[name=ruleset]"), ({ value }) => value)).toBe("known-lands");
});

test("a skill that the header's ruleset lacks offers only those that have it, and names the one on show", async () => {
  const builder = await builderAt("skills/autohypnosis/", "autohypnosis-calculator");
  expect(await builder.texts("[name=ruleset] option")).toEqual(["3.5 SRD", "Known Lands"]);
  expect(await builder.code()).toContain('ruleset="srd35"');
});

test("the snippet follows what the page sets, before the panel opens or after", async () => {
  const { page } = site;
  await site.visit("skills/jump/");
  await page.$eval(`.demo ${JUMP}`, (widget) => widget.setAttribute("distance-feet", "25"));
  const builder = await openBuilder(page, JUMP);
  await page.$eval(`.demo ${JUMP}`, (widget) => widget.closest(".demo").setAttribute("data-skill-layout", "line"));
  expect(await builder.code()).toMatch(/distance-feet="25".*layout="line"/);
});

test("a demo that a search has set up gives its question to the snippet", async () => {
  const tag = "open-lock-calculator";
  const builder = await builderAt("skills/open-lock/?task=open-lock.open&lock=good&bonus=12&ruleset=srd35", tag);
  // DC 30 needs an 18.
  expect(await answerOf(await paste(await builder.code()), tag)).toContain("15%");
});

test("a character of the reader's party stays out of the snippet, and the panel says so", async () => {
  const party = { version: 1, members: [{ id: "w", actor: { name: "Wren", totals: { jump: 17 } } }] };
  await site.page.evaluateOnNewDocument((text) => localStorage.setItem("skill-party", text), JSON.stringify(party));
  const builder = await builderAt("skills/jump/", JUMP);
  await site.page.select(`.demo ${JUMP} >>> [name=member]`, "w");
  expect(await builder.caveats()).toContain("Wren stays in this browser");
  expect(await builder.code()).not.toMatch(/Wren|member|totals|bonus/);
});

/** A builder of Tumble, under a draft of the workbench's. */
async function builderWithRules() {
  const text = '{ "format": 1, "name": "Fén </script>", "extends": "srd35", "tasks": { "tumble.past": { "dc": 20 } } }';
  await site.page.evaluateOnNewDocument((text) => localStorage.setItem("skillwright-site-good-draft", text), text);
  const builder = await builderAt("skills/tumble/", TUMBLE);
  await builder.choose({ ruleset: "saved single" });
  await site.page.select(`.demo ${TUMBLE} >>> [name=task]`, "tumble.past");
  await type(TUMBLE, "bonus", "9");
  return { builder, text };
}

test("house rules change the demo, and go with a tag, a div and a code block's file", async () => {
  const { builder, text } = await builderWithRules();
  const answer = await demoAnswer(TUMBLE);
  expect(answer).toMatch(/50%.*DC.20/);
  // The header stood at 3.0, and the rules extend 3.5.
  expect(await visibleTexts(site.page, ".skill .edition")).toEqual(["3.5 SRD"]);
  const codes = [];
  for (const form of ["tag", "div", "code-block"]) {
    await builder.choose({ form });
    codes.push(await builder.code());
  }
  expect(await builder.caveats()).toContain("Put house-rules.json at the root");
  const file = await site.page.$eval(builder.at(".caveat a"), async ({ href }) => (await fetch(href)).text());
  expect(file).toBe(text);
  site.routes.set("/house-rules.json", file);
  for (const code of codes) expect(await answerOf(await paste(code), TUMBLE), code).toBe(answer);
});

test("the forms that cannot hold house rules say what to do, and the header takes the rules away", async () => {
  const { builder } = await builderWithRules();
  expect(await builder.texts(".share")).toEqual([]);
  await builder.choose({ form: "shortcode" });
  expect(await builder.code()).toContain('house-rules="skillwright-house-rules"');
  expect(await builder.caveats()).toContain("under Settings, Skillwright");
  await builder.choose({ form: "iframe" });
  expect(await builder.texts("code")).toEqual([]);
  expect(await builder.caveats()).toContain("Paste a tag or a div instead");
  await site.page.select("#units", "metric");
  expect(await demoRuleset(TUMBLE)).toContain("Fén");
  await site.page.select("#ruleset", "known-lands");
  expect(await builder.code()).toContain("ruleset=known-lands");
});

test.each([
  ["skills/jump/", JUMP, {}],
  ["skills/jump/", JUMP, { layout: "line" }],
  ["skills/listen/", "listen-dc-table", { theme: "dark" }],
])("from %s, the iframe of <%s> with %o fits it on a phone and on a desktop", async (path, tag, choices) => {
  const builder = await builderAt(path, tag);
  await builder.choose({ form: "iframe", ...choices });
  const frame = await paste(await builder.code());
  await answerOf(frame, tag);
  for (const [width, mostSpare] of [
    [360, 0.35],
    [1200, 0.45],
  ]) {
    await site.page.setViewport({ width, height: 800 });
    const filled = await frame.evaluate(() => document.body.offsetHeight / innerHeight);
    expect(filled, `at ${width} px`).toBeLessThanOrEqual(1);
    expect(filled, `at ${width} px`).toBeGreaterThan(1 - mostSpare);
  }
});

test("a check in a sentence is a span where tags are stripped, and has no layout", async () => {
  const builder = await builderAt("widgets/skill-dc/", "skill-dc");
  await builder.choose({ form: "div" });
  expect(await builder.code()).toMatch(/<span data-skill-widget="skill-dc" [^>]+>the wall<\/span>$/);
  expect(await builder.texts("[name=layout]")).toEqual([]);
});

test.each(FORMS)("quotes and markup stay text in the %s form", async (form) => {
  const name = `Zoë "><b id='loose'>&amp;`;
  const frame = await paste(snippet(form, { tag: JUMP, attributes: { name }, text: name, height: 600 }, site.url));
  await answerOf(frame, JUMP);
  expect(await frame.$eval(JUMP, (widget) => [widget.name, widget.textContent])).toEqual([name, name]);
  expect(await frame.$("#loose")).toBeNull();
});

test("the builder writes a shortcode, and the site has the plugin that reads it", async () => {
  const builder = await builderAt("skills/jump/", JUMP);
  await builder.choose({ form: "shortcode" });
  expect(await builder.code()).toMatch(/^\[skillwright jump-calculator( [a-z-]+="[^"]+")+\]$/);
  const plugin = unzipSync(readFileSync(new URL("skillwright-wordpress.zip", BUILT)));
  expect(Object.keys(plugin)).toEqual(
    expect.arrayContaining(["skillwright.php", "skillwright.min.js", "OGL.txt"].map((name) => `skillwright/${name}`)),
  );
});
