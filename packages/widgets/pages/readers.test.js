import { expect, test } from "vitest";
import { TAGS } from "../scripts/tags.js";
import { drawn } from "./browser.js";
import { appears, CLASSIC, partText, startVisits } from "./visit.js";

const { visit } = await startVisits();

test("nothing scrolls sideways at 320 px, with every panel open", async () => {
  const tags = TAGS.filter(({ skill }) => skill).map(
    ({ tag, skill }) => `<${tag} ruleset="${skill.forms.slice(0, 2).at(-1).rules.id}" bonus="5"></${tag}>`,
  );
  const page = await visit(`<!doctype html>${CLASSIC}<main>${tags.join("")}</main>`);
  await page.setViewport({ width: 320, height: 640 });
  await drawn(page, "main > *");
  await page.$$eval("main >>> details", (panels) =>
    Promise.all(panels.map((panel) => new Promise((ontoggle) => Object.assign(panel, { ontoggle, open: true })))),
  );
  await drawn(page, "main > *");
  const tooWide = await page.$$eval("main > *", (all) =>
    all.filter((widget) => widget.scrollWidth > widget.clientWidth).map(({ localName }) => localName),
  );
  expect(tooWide).toEqual([]);
  expect(await page.$eval("html", (root) => root.scrollWidth)).toBeLessThanOrEqual(320);
});

test("the keyboard alone works a calculator, and Enter submits no form", async () => {
  const page = await visit(
    `<!doctype html>${CLASSIC}<form action="/sent"><jump-calculator bonus="7"></jump-calculator></form>`,
  );
  await drawn(page, "jump-calculator");
  const focused = () =>
    page.$eval(
      "jump-calculator",
      ({ shadowRoot: { activeElement: control } }) => control.name || control.textContent.trim(),
    );
  async function tabTo(name) {
    do await page.keyboard.press("Tab");
    while (!(await focused()).startsWith(name));
  }
  await tabTo("kind");
  await page.keyboard.press("ArrowDown");
  await tabTo("bonus");
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await tabTo("Take 10");
  await page.keyboard.press("Enter");
  // A standing jump is 3 ft, and 1 ft more for each 2 points above 10.
  expect(await partText(page, "jump-calculator")).toBe("Jumps 7 ft. Took 10 + 8 = 18.");
  expect(await focused()).toMatch(/^Take 10/);
  await tabTo("Breakdown");
  await page.keyboard.press("Space");
  await appears(page, "jump-calculator >>> .panel table");
  expect(new URL(page.url()).pathname).toBe("/");
});

test("forced colours keep the bars visible", async () => {
  const page = await visit(`<!doctype html>${CLASSIC}<climb-calculator></climb-calculator>`);
  await drawn(page, "climb-calculator");
  const session = await page.createCDPSession();
  await session.send("Emulation.setEmulatedMedia", { features: [{ name: "forced-colors", value: "active" }] });
  const { text, fills } = await page.$eval("climb-calculator", ({ shadowRoot: root }) => ({
    text: getComputedStyle(root.querySelector("strong")).color,
    fills: [...new Set([...root.querySelectorAll("rect")].map((bar) => getComputedStyle(bar).fill))],
  }));
  expect(fills).toEqual([text]);
});

test.each([
  ["no-preference", "throw"],
  ["reduce", "none"],
])("a roll shows its die, and with reduced motion at %s its animation is %s", async (value, animation) => {
  const page = await visit(`<!doctype html>${CLASSIC}<climb-calculator bonus="40"></climb-calculator>`);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]);
  await drawn(page, "climb-calculator");
  await page.click("climb-calculator >>> .roll");
  const die = await page.$eval("climb-calculator", (widget) => `${widget.die}`);
  const face = await page.$eval("climb-calculator >>> .face.good > svg", (svg) => [
    svg.textContent.trim(),
    getComputedStyle(svg).animationName,
  ]);
  expect(face).toEqual([die, animation]);
});

test("the focus stays in the list of tasks, on the button that builds a bonus, and on a line's opener", async () => {
  const page = await visit(`<!doctype html>${CLASSIC}<jump-calculator layout="line"></jump-calculator>`);
  await drawn(page, "jump-calculator");
  async function keepsFocus(selector, key) {
    const control = await appears(page, `jump-calculator >>> ${selector}`);
    await control.focus();
    await page.keyboard.press(key);
    await drawn(page, "jump-calculator");
    expect(await control.evaluate((element) => element.matches(":focus")), selector).toBe(true);
  }
  await keepsFocus(".fold", "Enter");
  await keepsFocus("#task", "ArrowDown");
  expect(await page.$eval("jump-calculator", ({ task }) => task)).toBe("jump.down");
  await keepsFocus("#task", "ArrowUp");
  await page.click('jump-calculator >>> [part="options"] summary');
  await keepsFocus("fieldset .stack > button", "Enter");
  expect(await page.$('jump-calculator >>> [name="ranks.jump"]')).not.toBeNull();
});

test("print keeps the answer and the table, and drops the buttons", async () => {
  const page = await visit(`<!doctype html>${CLASSIC}<listen-dc-table></listen-dc-table>`);
  await drawn(page, "listen-dc-table");
  await page.emulateMediaType("print");
  const shown = await page.$$eval("listen-dc-table >>> :is(strong, table, button, details)", (all) =>
    all.filter((each) => each.checkVisibility()).map(({ localName }) => localName),
  );
  expect(shown).toEqual(["strong", "table"]);
});
