// What the tests of the builder share: working its panel, and using a demo as its reader would.
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { BUILT } from "./site.js";

/** The path of every built page that has a demo. */
export const DEMO_PAGES = readdirSync(BUILT, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".html") && /class="demo\b/.test(readFileSync(new URL(file, BUILT), "utf8")))
  .map((file) => file.replace(/index\.html$/, ""))
  .sort();

/** The builder of the first demo of a tag. Each step waits until the panel has caught up. */
export async function openBuilder(page, tag) {
  const at = (selector) => `.demo[data-tag="${tag}"] .builder ${selector}`;
  const settle = async () => {
    await page.$eval(`.demo ${tag}`, (widget) => widget.updateComplete);
    await page.waitForSelector(at('[aria-busy="false"]'), { timeout: 15_000 });
  };
  const texts = async (selector) => {
    await settle();
    return page.$$eval(at(selector), (all) => all.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()));
  };
  if (!(await page.$(at('[aria-busy="false"]')))) await page.click(at("> summary"));
  await settle();
  return {
    at,
    texts,
    async choose(choices) {
      for (const [name, value] of Object.entries(choices)) {
        expect(await page.select(at(`[name="${name}"]`), value), name).toEqual([value]);
        await settle();
      }
    },
    async tick(label) {
      const index = (await texts(".tick")).indexOf(label);
      expect(index, label).not.toBe(-1);
      await page.$$eval(at(".tick input"), (boxes, index) => boxes[index].click(), index);
      await settle();
    },
    async code() {
      await settle();
      return page.$eval(at("code"), ({ textContent }) => textContent);
    },
    caveats: async () => (await texts(".caveat")).join(" "),
  };
}

/** Runs in a page. It gives `reader`, who uses widgets and reads them. */
function addReader() {
  const all = (widget, selector) => [...widget.shadowRoot.querySelectorAll(selector)];
  const hasError = (widget) => all(widget, '[part~="error"]').length > 0;

  // The dice come from the same seed.
  let seed = 1;
  Math.random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

  async function put(widget, control, value) {
    control[control.type === "checkbox" ? "checked" : "value"] = value;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    await widget.updateComplete;
  }

  function otherValue(control) {
    if (control.type === "checkbox") return !control.checked;
    if (control.options) return anyOf([...control.options]).value;
    const isNumber = control.closest(".box.number");
    return isNumber ? anyOf(["", "2", "4", "7", "12"]) : control.value.replace(/\d+/, anyOf(["1", "6"]));
  }

  /** A value that the widget refuses is taken back. */
  async function change(widget, control) {
    if (!control?.isConnected) return;
    const before = control.type === "checkbox" ? control.checked : control.value;
    await put(widget, control, otherValue(control));
    if (hasError(widget)) await put(widget, control, before);
  }

  async function press(widget, button) {
    button?.click();
    await widget.updateComplete;
  }

  async function addChip(widget) {
    const opener = all(widget, "button").find(({ textContent }) => /^(Add a condition|Change$)/.test(textContent));
    if (!opener) return;
    await press(widget, opener);
    await put(widget, all(widget, '[name="chipSearch"]')[0], anyOf(["shaken", "heroism", "fatigued"]));
    await press(widget, all(widget, "button.found")[0]);
  }

  async function openOptions(widget) {
    const [options] = all(widget, 'details[part="options"]:not([open])');
    if (!options) return;
    options.open = true;
    await new Promise((toggled) => options.addEventListener("toggle", toggled, { once: true }));
    await widget.updateComplete;
  }

  async function changeFields(widget) {
    for (const name of ["skill", "task"]) await change(widget, all(widget, `header [name="${name}"]`)[0]);
    for (const control of all(widget, '.form [part="field"] [name]')) await change(widget, control);
    await openOptions(widget);
    for (let count = 0; count < 4; count++) await change(widget, anyOf(all(widget, '.panel [part="field"] [name]')));
    await addChip(widget);
  }

  /** The answer, and all that is drawn from it. */
  function read(widget) {
    const texts = (selector) => all(widget, selector).map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
    const parts = texts('[part~="answer"], [part~="error"], [part~="chart"], [part~="figure"], tr, .assumed');
    // A sheet's rows keep their places while it is in use.
    return [...parts, ...texts('li[part~="row"]').sort()].join("\n");
  }

  async function until(find) {
    while (!find()) await new Promise((later) => setTimeout(later, 5));
    return find();
  }

  async function codeAs(panel, form) {
    const list = await until(() => panel.querySelector('[name="form"]'));
    list.value = form;
    list.dispatchEvent(new Event("change"));
    await until(() => panel.querySelector('[aria-busy="false"]'));
    return panel.querySelector("code")?.textContent;
  }

  async function tryDemo(demo) {
    const { tag } = demo.dataset;
    await customElements.whenDefined(tag);
    const [widget, panel] = [demo.querySelector(tag), demo.querySelector(".builder")];
    await widget.updateComplete;
    const untouched = read(widget);
    await changeFields(widget);
    const unrolled = read(widget);
    await press(widget, all(widget, ".roll")[0]);
    panel.open = true;
    const snippets = [await codeAs(panel, "iframe"), await codeAs(panel, "tag")];
    // A scene's roll, a sheet's and a tie's cannot be written, and the panel must then say so.
    const losesRoll = panel.textContent.includes("cannot hold this roll");
    const answer = losesRoll ? unrolled : read(widget);
    return { tag, snippets, answer, isChanged: answer !== untouched };
  }

  async function readWhenDrawn(page, tag) {
    const widget = await until(() => page().querySelector(`${tag}:defined`));
    // Under the autoloader, a tag in a sentence has no card until a reader nears it.
    widget.wake?.();
    await widget.updateComplete;
    return [page().querySelector(".notice")?.textContent, read(widget)].filter(Boolean).join("\n");
  }

  globalThis.reader = {
    read,
    async tryShown(pageSeed) {
      seed = pageSeed;
      const shown = [...document.querySelectorAll(".demo[data-tag]")].filter((demo) => demo.checkVisibility());
      const uses = [];
      for (const demo of shown) uses.push(await tryDemo(demo));
      return uses;
    },
    /** Pastes an iframe or a tag in place of the last. The page has the tag's script already. */
    async paste(markup, tag) {
      const place = document.querySelector("main");
      place.innerHTML = markup;
      const frame = place.querySelector("iframe");
      return readWhenDrawn(() => frame?.contentDocument ?? place, tag);
    },
  };
}

export const withReader = (page) => page.evaluateOnNewDocument(addReader);

/** Uses each demo that these pages show under some settings, and then holds its tag and its iframe against it. */
export async function tryDemos(site, paths, settings) {
  const { page } = site;
  await withReader(page);
  const uses = [];
  for (const path of paths) {
    await site.visit(path);
    for (const [name, value] of Object.entries(settings)) await page.select(`select#${name}`, value);
    const seed = [...(path + JSON.stringify(settings))].reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) % 1e9, 1);
    uses.push(...(await page.evaluate((seed) => reader.tryShown(seed), seed)));
  }

  const script = `<script src="${site.url}dist/skillwright.js"></script>`;
  await site.paste(`${script}<main></main>`);
  for (const { tag, snippets, answer } of uses) {
    const [iframe, withTag] = snippets;
    expect.soft(withTag, `<${tag}> shows: ${answer}`).toContain(`${script}\n<${tag} `);
    expect.soft(answer, withTag).not.toBe("");
    for (const markup of withTag ? [iframe, withTag.replace(script, "")] : []) {
      expect.soft(await page.evaluate((...given) => reader.paste(...given), markup, tag), markup).toBe(answer);
    }
  }
  return uses;
}
