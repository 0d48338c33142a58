// A DM's hands on the workbench.
import { textOf } from "./site.js";

export const rules = (more = "", name = "Greyfen") => `{ "format": 1, "name": "${name}", "extends": "srd35"${more} }`;

export function benchOn(page) {
  const bench = {
    page,
    /** The editor draws all the lines of a short text. */
    text: () => page.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n")),
    differences: () => textOf(page, "#differences"),
    drafts: () => page.$$eval("#draft option", (all) => all.map(({ text }) => text.split(" · ")[0])),
    async keys(chord) {
      const keys = chord.split("+");
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.reverse()) await page.keyboard.up(key);
    },
    async write(text) {
      await page.focus(".cm-content");
      await bench.keys("Control+a");
      await page.$eval(
        ".cm-content",
        (editor, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        },
        text,
      );
    },
    /** Types into a form's fields, and presses Enter in the last. */
    async fill(id, values) {
      await page.$eval(`[data-form="${id}"]`, (form) => form.closest("details").setAttribute("open", ""));
      for (const [name, value] of Object.entries(values)) {
        const selector = `[data-form="${id}"] [name=${name}]`;
        if (await page.$(`select:is(${selector})`)) await page.select(selector, value);
        else {
          await page.focus(selector);
          await bench.keys("Control+a");
          await page.keyboard.type(value);
        }
      }
      await page.keyboard.press("Enter");
    },
    /** Types over a form's one field, and stays in it. */
    async typeIn(id, value) {
      await page.focus(`[data-form="${id}"] input`);
      await bench.keys("Control+a");
      await page.keyboard.type(value);
    },
    /** Gives a function that resolves to the name and the text of each download since. */
    async catchDownloads() {
      await page.evaluate(() => {
        window.downloads = [];
        HTMLAnchorElement.prototype.click = function () {
          window.downloads.push(fetch(this.href).then(async (response) => [this.download, await response.text()]));
        };
      });
      return () => page.evaluate(() => Promise.all(window.downloads));
    },
    /** Clicks a control once it is clear of the bar that stays at the top. */
    async click(selector) {
      await page.$eval(selector, (control) => control.scrollIntoView({ block: "center" }));
      await page.click(selector);
    },
    tick: (id) => bench.click(`[data-form=${id}] input`),
    async switchTo(name) {
      const id = await page.$$eval(
        "#draft option",
        (all, name) => all.find(({ text }) => text.startsWith(`${name} ·`)).value,
        name,
      );
      await page.select("#draft", id);
    },
    openFile: (name, bytes) =>
      page.$eval(
        "#open",
        (input, name, bytes) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], name));
          Object.assign(input, { files: transfer.files }).dispatchEvent(new Event("change"));
        },
        name,
        [...bytes],
      ),
    async reload() {
      await page.reload();
      await page.waitForSelector(".cm-content");
    },
  };
  return bench;
}

export async function openBench(site, search = "") {
  await site.page.setViewport({ width: 1200, height: 800 });
  await site.visit(`workbench/?ruleset=srd35&${search.slice(1)}`);
  return benchOn(site.page);
}
