// Builds the classic script, the autoloader, and the notices of the libraries inside them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundleAutoload } from "./bundle-autoload.js";
import { BANNER, BUNDLE_OPTIONS, shrinkTemplates, squeeze } from "./minify.js";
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

const classic = await build({
  ...BUNDLE_OPTIONS,
  format: "iife",
  entryPoints: [fileURLToPath(inPackage("src/entries/classic.ts"))],
  plugins: [shrinkTemplates],
});
const autoload = process.argv.includes("--classic-only") ? [] : await bundleAutoload();

mkdirSync(inPackage("dist"), { recursive: true });

writeFileSync(inPackage("dist/skillwright.js"), `${BANNER}\n${toAscii(classic.outputFiles[0].text)}\n`);
for (const { path, text } of autoload.flatMap(({ outputFiles }) => outputFiles)) {
  mkdirSync(dirname(path), { recursive: true });
  // Rules are mostly words, which a second minifier cannot shrink.
  const code = /parts.(srd3\d|known-lands)/.test(path) ? text : await squeeze(text);
  writeFileSync(path, path.endsWith("autoload.js") ? `${BANNER}\n${code}` : code);
}
writeFileSync(
  inPackage("dist/NOTICES.txt"),
  `The built scripts include these libraries.\n\n${notices([classic, ...autoload]).join("\n----\n\n")}`,
);
