import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import { DIST, serve } from "./browser.js";
import { AUTOLOAD, appears, CLASSIC, partText, startVisits } from "./visit.js";

const { site, open, visit } = await startVisits();

const WIDGETS =
  '<jump-calculator bonus="-2" die="17"></jump-calculator><listen-dc-table bonus="4" die="11"></listen-dc-table>';

const styleOf = (page, selector, property) =>
  page.$eval(selector, (element, name) => getComputedStyle(element)[name], property);

async function expectWorking(page) {
  expect(await partText(page, "jump-calculator")).toBe("Jumps 10 ft. Rolled 17 − 2 = 15.");
  expect(await partText(page, "listen-dc-table", "row")).toContain("✓ Heard");
  await page.click('jump-calculator >>> [part="breakdown"] summary');
  await appears(page, "jump-calculator >>> .panel table");
  expect(await styleOf(page, "jump-calculator >>> .panel", "display")).toBe("grid");
  expect(await styleOf(page, "jump-calculator >>> .card", "borderTopStyle")).toBe("double");
  expect(page.said).toEqual([]);
}

test("from disk", async () => {
  const folder = mkdtempSync(join(tmpdir(), "skillwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "page.html"), `<script src="${new URL("skillwright.js", DIST)}"></script>${WIDGETS}`);
  await expectWorking(await open(pathToFileURL(join(folder, "page.html")).href));
});

test("with the classic script twice, and beside the autoloader", async () => {
  for (const scripts of [CLASSIC + CLASSIC, AUTOLOAD + CLASSIC]) {
    const page = await visit(`<!doctype html>${scripts}${WIDGETS}<div data-skill-widget="swim-calculator"></div>`);
    await expectWorking(page);
    expect(await page.$$("swim-calculator")).toHaveLength(1);
  }
});

describe.each([
  ["the classic script", CLASSIC],
  ["the autoloader", AUTOLOAD],
])("%s", (_, script) => {
  test("in a table layout, in quirks mode and windows-1252", async () => {
    const body = `${script}<body bgcolor="black" text="white"><table width="600"><tr><td nowrap align="center"><font color="yellow" face="Arial">${WIDGETS}</font></td></tr></table>`;
    const page = await visit({ body, headers: { "content-type": "text/html; charset=windows-1252" } });
    expect(await page.evaluate(() => [document.compatMode, document.characterSet])).toEqual([
      "BackCompat",
      "windows-1252",
    ]);
    await expectWorking(page);
    expect(await styleOf(page, "listen-dc-table >>> td", "color")).toBe("rgb(255, 255, 0)");
    expect(await styleOf(page, "listen-dc-table >>> td", "fontFamily")).toBe("Arial");
    expect(await page.$eval("table", (table) => table.offsetWidth)).toBe(600);
  });

  test("under aggressive global CSS", async () => {
    const css = `* { line-height: 0 !important; text-transform: uppercase; letter-spacing: 9px; text-indent: -999px; white-space: pre; font-size: 6px }
      button, input, table, details, .card { display: none !important }`;
    const page = await visit(`<!doctype html><style>${css}</style>${script}${WIDGETS}`);
    await expectWorking(page);
    for (const [property, value] of Object.entries({
      textIndent: "0px",
      textTransform: "none",
      fontSize: "14px",
      lineHeight: "18.9px",
    }))
      expect(await styleOf(page, 'jump-calculator >>> [part="answer"]', property)).toBe(value);
  });

  test("under default-src 'self', in a sub-path", async () => {
    const headers = { "content-security-policy": "default-src 'self'" };
    await expectWorking(
      await visit({ body: `<!doctype html>${script}${WIDGETS}`, headers }, "/campaign/rules/jump.html"),
    );
  });

  test("from a second origin", async () => {
    const other = await serve();
    onTestFinished(other.close);
    await expectWorking(
      await visit(`<!doctype html>${script.replace("dist/", `${other.origin}/lib/dist/`)}${WIDGETS}`),
    );
  });

  test("beside a tag that is already taken, and another copy of Lit", async () => {
    const contents = `import { html, LitElement } from "lit";
      customElements.define("swim-calculator", class extends LitElement { render() { return html\`<p part="answer">The host's own</p>\`; } });`;
    const resolveDir = fileURLToPath(new URL(".", import.meta.url));
    const { outputFiles } = await build({ stdin: { contents, resolveDir }, bundle: true, write: false });
    site.routes.set("/host.js", { body: outputFiles[0].text, headers: { "content-type": "text/javascript" } });
    const page = await visit(
      `<!doctype html><script src="/host.js"></script>${script}<swim-calculator></swim-calculator>${WIDGETS}`,
    );
    await expectWorking(page);
    expect(await partText(page, "swim-calculator")).toBe("The host's own");
  });
});
