// Builds the classic script, the autoloader, and the notices of the libraries inside them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundleAutoload } from "./bundle-autoload.js";
import { bundleClassic } from "./bundle-classic.js";
import { requireAllShortened } from "./inner-names.js";
import { BANNER, squeeze } from "./minify.js";
import { inPackage } from "./tags.js";

// An old page's charset would garble anything else, and minifiers do not escape inside tagged templates.
const toAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

function notices(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split("node_modules/").pop()}\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
  });
}

const isQuick = process.argv.includes("--classic-only");
const classic = await bundleClassic();
const [{ text: script }] = classic.outputFiles;
const autoload = isQuick ? [] : await bundleAutoload();

for (const { text } of [classic, ...autoload].flatMap(({ outputFiles }) => outputFiles)) requireAllShortened(text);

mkdirSync(inPackage("dist"), { recursive: true });

writeFileSync(inPackage("dist/skillwright.js"), `${BANNER}\n${toAscii(isQuick ? script : squeeze(script, false))}\n`);
for (const { path, text } of autoload.flatMap(({ outputFiles }) => outputFiles)) {
  mkdirSync(dirname(path), { recursive: true });
  // Of the rules, only the largest single skills are near enough to a limit to be worth a second minifier's time.
  const isLargeSkill = /parts.srd3\d[\\/]/.test(path) && text.length > 7000;
  const code = isLargeSkill || !/parts.(srd3\d|known-lands)/.test(path) ? squeeze(text, true) : text;
  writeFileSync(path, path.endsWith("autoload.js") ? `${BANNER}\n${code}` : code);
}
writeFileSync(
  inPackage("dist/NOTICES.txt"),
  `The built scripts include these libraries.\n\n${notices([classic, ...autoload]).join("\n----\n\n")}`,
);
