// Holds every style to the oldest browsers that the manual names.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { faultsIn, versionNumber } from "./old-browsers.js";

const ROOT = new URL("../../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

const named = read("docs/limits.md").matchAll(/Chrome (?:and Edge )?(\d+), Firefox (\d+) and Safari (\d+(?:\.\d+)?)/g);
const [WIDGETS, SITE] = Array.from(named, ([, ...versions]) => {
  const [chrome, firefox, safari] = versions.map(versionNumber);
  return { chrome, firefox, safari };
});

/** How the reports begin that name no fault. */
const HARMLESS = [
  "needs -webkit-text-decoration-color", // Safari has had it with no prefix since 12.1
  "text-size-adjust is", // Only phones have it, and only they need it
  "text-wrap is", // Lines break less evenly
  "field-sizing is", // A box keeps its rows, and scrolls
  "font-family: ui-monospace is", // The next font stands in
  "break-after: avoid is", // A heading may end a printed page
];
/** As in `${formStyles}`, which is checked where it is written. */
const INCLUDED_SHEET = /\$\{\w+\}/g;
const matters = (fault) => !HARMLESS.some((start) => fault.startsWith(start));

test.each([
  [
    "a { text-decoration: underline dotted }",
    ["needs -webkit-text-decoration", "text-decoration: dotted is too new for safari"],
  ],
  ["a { text-decoration-line: underline; text-decoration-style: dotted }", []],
  ["a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px) }", []],
  ["a { -webkit-user-select: none; user-select: none } b { user-select: none; top: 0 }", ["needs -webkit-user-select"]],
  ["a { backdrop-filter: blur(1px) }", ["needs -webkit-backdrop-filter"]],
  ["a { b { top: 0 } }", ["needs a b"]],
  ["a { scrollbar-width: thin }", ["scrollbar-width is too new for chrome, safari"]],
  ["a { align-self: anchor-center }", ["align-self: anchor-center is too new for chrome, firefox, safari"]],
  ["a { top: round(1em, 2px) }", ["top: round is too new for chrome"]],
  ["a:state(on) { top: 0 }", ["state is too new for firefox, safari"]],
  ["@supports (scrollbar-width: thin) { a { scrollbar-width: thin } }", []],
])("the tools find what is wrong with %s", (text, faults) => {
  const browsers = { chrome: versionNumber("117"), firefox: versionNumber("125"), safari: versionNumber("17") };
  expect(faultsIn(text, browsers)).toEqual(faults);
});

test.each([
  ["packages/widgets/src/", /(?<!\.test)\.ts$/, /\bcss`([^`]*)`/g, WIDGETS],
  ["packages/docs/styles/", /\.css$/, /^(.*)$/gs, SITE],
  ["packages/docs/src/", /\.(njk|html)$/, /<style>(.*?)<\/style>/gs, WIDGETS],
])("the styles in %s work in the oldest browsers", (folder, fileName, style, browsers) => {
  const sheets = readdirSync(new URL(folder, ROOT), { recursive: true })
    .filter((file) => fileName.test(file))
    .flatMap((file) =>
      Array.from(read(folder + file).matchAll(style), ([, text]) => ({ file, text: text.replace(INCLUDED_SHEET, "") })),
    );
  expect(sheets).not.toEqual([]);
  const faults = sheets.flatMap(({ file, text }) =>
    faultsIn(text, browsers)
      .filter(matters)
      .map((fault) => `${file}: ${fault}`),
  );
  expect(faults).toEqual([]);
});
