import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { inPackage } from "../scripts/tags.js";
import { DIST } from "./browser.js";
import { CLASSIC, partText, startVisits } from "./visit.js";

const { site, visit } = await startVisits();

const root = fileURLToPath(inPackage(""));
const declared = JSON.parse(readFileSync(inPackage("custom-elements.json"), "utf8")).modules.map(
  ({ declarations }) => declarations[0],
);
const namesIn = (declarations, list) => new Set(declarations.flatMap((each) => each[list].map(({ name }) => name)));

test("under Node, a class imports without its tag, and the whole package imports", () => {
  const script = `
    const { JumpCalculator } = await import("@skillwright/widgets/jump-calculator/class");
    const early = customElements.get("jump-calculator");
    const all = await import("@skillwright/widgets");
    console.log(early, all.JumpCalculator === JumpCalculator, customElements.get("jump-calculator") === JumpCalculator);`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: root,
    encoding: "utf8",
    env: {},
  });
  expect(printed.trim()).toBe("undefined true true");
});

test("a bundle of one tag works, and holds no other skill", async () => {
  const stdin = { contents: 'import "@skillwright/widgets/jump-calculator";', resolveDir: root };
  const { outputFiles, metafile } = await build({ stdin, bundle: true, format: "esm", write: false, metafile: true });
  expect(Object.keys(metafile.inputs).filter((path) => /open-lock/.test(path))).toEqual([]);
  site.routes.set("/app.js", { body: outputFiles[0].text, headers: { "content-type": "text/javascript" } });
  const page = await visit(
    '<script type="module" src="/app.js"></script><jump-calculator ruleset="srd35" bonus="7" die="13">',
  );
  expect(await partText(page, "jump-calculator")).toMatch(/^Jumps 20 ft/);
});

test("the manifest's tags and CSS properties are the real ones", async () => {
  const spy = `<script>
    const tags = [], define = customElements.define.bind(customElements);
    customElements.define = (tag, element) => { tags.push(tag); define(tag, element); };</script>`;
  const page = await visit(spy + CLASSIC);
  // The linker makes these for headings and ladders, and no page writes them.
  const linkers = ["skill-opener", "skill-cover", "skill-uncover", "skill-mark"];
  const tags = [...declared.map(({ tagName }) => tagName), ...linkers];
  expect((await page.evaluate("tags")).sort()).toEqual(tags.sort());
  const used = readFileSync(new URL("skillwright.js", DIST), "utf8").match(/--skill-[a-z-]+/g);
  expect(new Set(used)).toEqual(namesIn(declared, "cssProperties"));
});
