// Builds the classic script, the autoloader, and the notices of the libraries inside them.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { notices } from "../../../scripts/notices.js";
import { bundleAutoloader } from "./bundle-autoloader.js";
import { IN_BROWSER_ONLY, OPTIONS } from "./bundle-options.js";
import { asciiOnly, minifyStyles, rewriting } from "./rewrite-sources.js";
import { inPackage } from "./tags.js";
import { writeScripts } from "./write-scripts.js";

const bundleClassic = () =>
  build({
    ...OPTIONS,
    ...IN_BROWSER_ONLY,
    entryPoints: ["src/entries/classic.ts"],
    outfile: "dist/skillwright.js",
    format: "iife",
    plugins: [rewriting(minifyStyles, asciiOnly)],
  });

const [classic] = await Promise.all([bundleClassic(), process.argv.includes("--classic-only") || bundleAutoloader()]);
await writeScripts(classic.outputFiles, { areModules: false });
writeFileSync(inPackage("dist/NOTICES.txt"), notices(classic.metafile));
// The built scripts export nothing. Saying so lets a strict TypeScript project import them.
for (const name of ["skillwright", "autoload"]) writeFileSync(inPackage(`dist/${name}.d.ts`), "export {};\n");
