import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { TAGS } from "../lib/tags.ts";
import { BUILT, openSite } from "./site.js";

const site = openSite();
const ROOT = new URL("../../../", import.meta.url);
const manual = readdirSync(new URL("docs", ROOT))
  .filter((file) => file.endsWith(".md"))
  .map((file) => `docs/${file}`);
const read = (file) => readFileSync(new URL(file, ROOT), "utf8");

const blocks = (languages) =>
  [
    "README.md",
    "packages/core/README.md",
    "packages/widgets/README.md",
    "packages/docs/lib/api/front.md",
    ...manual,
  ].flatMap((file) =>
    [...read(file).matchAll(new RegExp(`^\`\`\`(?:${languages})\n([^]*?)^\`\`\``, "gm"))].map(([, code], index) => [
      `${file} ${index + 1}`,
      code,
    ]),
  );
const needsBrowser = ([, code]) => /\bdocument\.|@skillwright\/widgets/.test(code);

const PRELUDE = `
import { deepStrictEqual as assertSame } from "node:assert";
import { format as formatLog } from "node:util";
const assertPrinted = (comment, ...values) => {
  const [start, ...cut] = comment.split(/ ?…/);
  const printed = formatLog(...values);
  // An explanation may follow the value, after a colon.
  if (comment.startsWith(printed + ": ")) return;
  assertSame(cut.length > 0 ? printed.slice(0, start.length) : printed, start);
};`;

/** Turns "value; // literal" and "console.log(values); // output" into assertions. */
const withAssertions = (code) =>
  code
    .replace(
      /^\s*console\.log\((.*)\); \/\/ (.*)$/gm,
      (_, values, comment) => `assertPrinted(${JSON.stringify(comment)}, ${values});`,
    )
    .replace(
      /^(?!\s*(?:const|let|import) )(.+); \/\/ (-?[\d.]+|true|false|undefined|null|"[^…\n]*"|[[{][^…\n]*[\]}])$/gm,
      "assertSame($1, $2);",
    );

const run = (code) =>
  execFileSync(process.execPath, ["--input-type=module"], { input: PRELUDE + withAssertions(code), stdio: "pipe" });

test("a wrong value in a comment is caught", () => {
  expect(() => run("\n1 + 1; // 3")).toThrow(/AssertionError/);
  expect(() => run("\nconsole.log(1, 2); // 1 3")).toThrow(/AssertionError/);
});

test.each(blocks("js").filter((block) => !needsBrowser(block)))("%s gives the values in its comments", (_, code) => {
  expect(() => run(code)).not.toThrow();
});

async function expectWidgets() {
  const tags = TAGS.map(({ tagName }) => tagName).join();
  await site.page.waitForSelector(tags);
  await site.page.$$eval(tags, (all) => Promise.all(all.map((each) => each.updateComplete)));
  expect(await site.page.$$eval("body >>> [part=error]", (all) => all.map((each) => each.textContent))).toEqual([]);
}

test.each(blocks("js|jsx").filter(needsBrowser))("%s runs in a page, once bundled", async (_, contents) => {
  const stdin = { contents, loader: "jsx", resolveDir: process.cwd() };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: "esm", jsx: "automatic" });
  site.routes.set("/example.js", outputFiles[0].text);
  await site.paste('<script type="module" src="example.js"></script>');
  await expectWidgets();
});

test.each(blocks("html"))("the markup of %s draws its widgets", async (_, markup) => {
  site.routes.set("/skillwright.js", readFileSync(new URL("dist/skillwright.js", BUILT)));
  await site.paste(markup.includes("skillwright.js") ? markup : `<script src="skillwright.js"></script>${markup}`);
  await expectWidgets();
});

test("the README links to every page of the manual", () => {
  expect(manual.filter((file) => !read("README.md").includes(`(${file})`))).toEqual([]);
  expect(existsSync(new URL("docs/screenshot.png", ROOT))).toBe(true);
});
