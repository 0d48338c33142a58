// Builds the classic script, the autoloader, and the notices of the libraries inside them.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { notices } from "../../../scripts/notices.js";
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

const [classic] = await Promise.all([bundleClassic(), process.argv.includes("--classic-only") || bundleAutoloader()]);
writeFileSync(inPackage("dist/NOTICES.txt"), notices(classic.metafile));
// The built scripts export nothing. Saying so lets a strict TypeScript project import them.
for (const name of ["skillwright", "autoload"]) writeFileSync(inPackage(`dist/${name}.d.ts`), "export {};\n");
