// What hosts do to the page around a widget.
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { drawn } from "./browser.js";
import { AUTOLOAD, appears, CLASSIC, partText, startVisits } from "./visit.js";

const { site, visit } = await startVisits();

const JUMP = '<jump-calculator bonus="7" distance-feet="15"></jump-calculator>';
const blockOf = (markup, language = "skillwright") =>
  `<pre><code class="language-${language}">${markup.replaceAll("<", "&lt;")}</code></pre>`;
const show = (body, script = CLASSIC) => visit(`<!doctype html>${script}<main>${body}</main>`);

test("keys typed in a field stay ours, but for Escape, Tab and shortcuts", async () => {
  const page = await show(JUMP);
  await drawn(page, "jump-calculator");
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => heard.push(key));
  });
  await page.click("jump-calculator >>> [name=bonus]", { count: 3 });
  await page.keyboard.type("ps/");
  for (const key of ["ArrowLeft", "Escape"]) await page.keyboard.press(key);
  await page.keyboard.down("Control");
  await page.keyboard.press("b");
  await page.keyboard.up("Control");
  await page.keyboard.down("Tab");
  expect(await page.$eval("jump-calculator >>> [name=bonus]", (box) => box.value)).toBe("ps/");
  expect(await page.evaluate("[...new Set(heard)]")).toEqual(["Escape", "Control", "b", "Tab"]);
});

describe("a page that is swapped in place", () => {
  const body = buildSync({ entryPoints: ["micromorph"], bundle: true, format: "esm", write: false }).outputFiles[0]
    .text;
  site.routes.set("/micromorph.js", { body, headers: { "content-type": "text/javascript" } });

  const swap = (page, markup) =>
    page.evaluate(`import("/micromorph.js").then(({ default: morph }) => {
      const next = new DOMParser().parseFromString(${JSON.stringify(`<main>${markup}</main>`)}, "text/html");
      return morph(document.querySelector("main"), next.querySelector("main"));
    })`);

  async function roll(page, tag) {
    await drawn(page, tag);
    await page.click(`${tag} >>> button.roll`);
    await drawn(page, tag);
  }

  test("keeps no roll that was made for another check", async () => {
    const page = await show(JUMP);
    await roll(page, "jump-calculator");
    await swap(page, JUMP.replace("bonus", 'units="metric" title="Chasm" conceal="no" bonus'));
    expect(await partText(page, "jump-calculator")).toContain("Rolled");
    await swap(page, JUMP.replace("15", "10"));
    expect(await partText(page, "jump-calculator")).toMatch(/^65% chance to clear 10 ft/);
  });

  test("forgets the reader at a new path, though its tags are the same", async () => {
    const tags = ["jump-calculator", "group-check", "skill-sheet"];
    const page = await show(`${JUMP}<group-check></group-check><skill-sheet ranks="jump 5"></skill-sheet>`);
    const cards = () => Promise.all(tags.map((tag) => partText(page, tag, "card")));
    const fresh = await cards();
    await page.locator("jump-calculator >>> [name=bonus]").fill("2");
    for (const tag of tags) await roll(page, tag);
    await page.evaluate(() => history.pushState(null, "", "#further-down"));
    for (const card of await cards()) expect(fresh).not.toContain(card);
    await page.evaluate(() => history.pushState(null, "", "/next"));
    expect(await cards()).toEqual(fresh);
  });

  test("gains a placeholder or a code block by a change of attributes alone", async () => {
    const page = await show(`<div></div>${blockOf(JUMP, "html")}`);
    await swap(page, `<div data-skill-widget="swim-calculator"></div>${blockOf(JUMP)}`);
    await appears(page, "jump-calculator");
    expect(await partText(page, "jump-calculator")).toMatch(/^40%/);
    expect(await partText(page, "swim-calculator", "title")).toBe("Swim");
  });
});

test.each([
  ["a heading", '<h2 id="rest">Next</h2>', true],
  ["a widget", '<swim-calculator id="rest"></swim-calculator>', true],
  ["several paragraphs", '<p>One.</p><p id="rest">Two.</p>', true],
  ["what may be its fallback", '<p id="rest">Ask the DM for a DC 15 Jump check.</p>', false],
])("a self-closed tag, followed by %s", async (_, rest, isKept) => {
  const page = await show(`<div data-skill-links><jump-calculator bonus="7" die="13" />${rest}</div>`);
  expect(await partText(page, "jump-calculator")).toMatch(/^Jumps 15 ft/);
  expect(await page.$eval("#rest", (element) => element.checkVisibility())).toBe(isKept);
  expect(page.said).toEqual(isKept ? [expect.stringContaining("add </jump-calculator>")] : []);
});

test("the console names a data- prefix that is missing or out of place, and nothing else", async () => {
  const page = await show(`
    <jump-calculator data-bonus="7" data-id="a" data-line="3" data-skill-units="metric"></jump-calculator>
    <div data-skill-widget="swim-calculator" bonus="7" class="a" id="b" style="color: red" align="left"></div>`);
  await drawn(page, "jump-calculator, swim-calculator");
  expect(page.said.toSorted()).toEqual([
    "Skillwright: <jump-calculator> ignores data-bonus. On the tag itself, write bonus.",
    "Skillwright: a placeholder ignores bonus. Write data-bonus.",
  ]);
});

test("a placeholder passes on an input whose name starts like an event handler's", async () => {
  const page = await show('<div data-skill-widget="skill-check" data-on-self data-onfocusin="x"></div>');
  expect(await page.$eval("skill-check", (widget) => widget.getAttributeNames())).toEqual(["on-self"]);
});

test("a heading is never read as house rules", async () => {
  const page = await show(`<h2><span id="Greyfen">Greyfen</span></h2><section id="Fen"><h2>Fen</h2></section>
    <pre id="Greyfen">{ "format": 1, "name": "Greyfen", "extends": "srd35" }</pre>
    <jump-calculator house-rules="Greyfen"></jump-calculator><swim-calculator house-rules="Fen"></swim-calculator>`);
  expect(await partText(page, "jump-calculator", "ruleset")).toContain("Greyfen");
  expect(await partText(page, "swim-calculator", "error")).toContain('"Fen" is a heading');
});

test("on a right-to-left page, a card, a line and a popover run left to right", async () => {
  const page = await show(`<div dir="rtl">${JUMP}<swim-calculator layout="line"></swim-calculator>
    <skill-dc skill="climb" dc="15"></skill-dc></div>`);
  await drawn(page, "jump-calculator, swim-calculator, skill-dc");
  await page.click("skill-dc >>> [part=opener]");
  await appears(page, "skill-dc >>> [part=answer]");
  const directions = await page.$$eval("main >>> [part=answer]", (all) =>
    all.map((each) => getComputedStyle(each).direction),
  );
  expect(directions).toEqual(["ltr", "ltr", "ltr"]);
  const box = await (await page.$("skill-dc >>> [part=popover]")).boundingBox();
  expect([box.x >= 0, box.x + box.width <= page.viewport().width]).toEqual([true, true]);
});

test.each([CLASSIC, AUTOLOAD])("a code block works under Trusted Types, with %s", async (script) => {
  const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
  const body = `<!doctype html>${script}${blockOf(JUMP)}`;
  const page = await visit({ body, headers: { "content-security-policy": policy } });
  await appears(page, "jump-calculator");
  expect(await partText(page, "jump-calculator")).toMatch(/^40%/);
  expect(page.said).toEqual([]);
});

test("the autoloader fetches the reader of code blocks only for a page that has one", async () => {
  for (const markup of [JUMP, blockOf(JUMP)]) {
    site.served.length = 0;
    await appears(await show(markup, AUTOLOAD), "jump-calculator >>> [part=answer]");
    expect(site.served.some(({ script }) => script === "parts/code-blocks.js")).toBe(markup !== JUMP);
  }
});
