// Builds dist/skillwright-wordpress.zip: the plugin, the classic script, and the lists that the plugin must not keep by hand.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { RULESETS } from "@skillwright/core/internal";
import { zipSync } from "fflate";

const readWidgets = (path) => readFileSync(`../widgets/${path}`);
const { version } = JSON.parse(readWidgets("package.json"));
const { modules } = JSON.parse(readWidgets("custom-elements.json"));

const catalogue = {
  tags: modules.map(({ declarations }) => declarations[0].tagName),
  rulesets: Object.fromEntries(RULESETS.map(({ id, name }) => [id, name])),
};

// The plugin has no source map, and in a combined file this comment would speak for every script.
const script = String(readWidgets("dist/skillwright.js")).replace(/^\/\/# sourceMappingURL=.*\n/m, "");

const withVersion = (text) => Buffer.from(text.replaceAll("{{version}}", version));
const sources = readdirSync("plugin", { recursive: true }).filter((path) => /\.(php|txt)$/.test(path));
const files = [
  ...sources.map((path) => [path.replaceAll("\\", "/"), withVersion(readFileSync(`plugin/${path}`, "utf8"))]),
  ["skillwright.min.js", Buffer.from(script)],
  ...["LICENSE.md", "OGL.txt", "NOTICES.txt"].map((name) => [name, readWidgets(`dist/${name}`)]),
  ["catalogue.json", Buffer.from(JSON.stringify(catalogue))],
];

mkdirSync("dist", { recursive: true });
writeFileSync(
  "dist/skillwright-wordpress.zip",
  zipSync(Object.fromEntries(files.map(([path, bytes]) => [`skillwright/${path}`, bytes]))),
);
