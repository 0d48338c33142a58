// Builds the classic script, the autoloader, and the notices of the libraries inside them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundleAutoloader } from "./bundle-autoloader.js";
import { IN_BROWSER_ONLY, OPTIONS } from "./bundle-options.js";
import { inPackage } from "./tags.js";

// An old page's charset would garble anything else, and esbuild leaves tagged templates and patterns unescaped.
const asciiOnly = {
  name: "ascii-only",
  setup({ onLoad }) {
    const toEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    onLoad({ filter: /\.[cm]?[jt]s$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/[^\0-\x7f]/g, toEscape),
      loader: "default",
    }));
  },
};

const bundleClassic = () =>
  build({
    ...OPTIONS,
    ...IN_BROWSER_ONLY,
    entryPoints: ["src/entries/index.ts"],
    outfile: "dist/skillwright.js",
    format: "iife",
    plugins: [asciiOnly],
  });

function notices({ metafile }) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split("node_modules/").pop()}\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
  });
  return `The built scripts include these libraries.\n\n${texts.join("\n----\n\n")}`;
}

const [classic] = await Promise.all([bundleClassic(), process.argv.includes("--classic-only") || bundleAutoloader()]);
writeFileSync(inPackage("dist/NOTICES.txt"), notices(classic));
// The built scripts export nothing. Saying so lets a strict TypeScript project import them.
for (const name of ["skillwright", "autoload"]) writeFileSync(inPackage(`dist/${name}.d.ts`), "export {};\n");
