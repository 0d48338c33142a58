// Builds dist/skillwright.js.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { BUNDLE_OPTIONS, shrinkTemplates, withoutUnusedWords } from "./minify.js";
import { EDITIONS, entryPoint, inPackage } from "./tags.js";

function likeness(a, b) {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / (a.size + b.size - shared);
}

/** The skills' files, each next to the one most like it. Gzip looks back only 32 kB, so the order is worth 3 kB. */
function skillFilesByLikeness() {
  const left = EDITIONS.flatMap(({ skills }) => skills).map((skill) => {
    const path = fileURLToPath(import.meta.resolve(entryPoint(skill)));
    return { path, words: new Set(readFileSync(path, "utf8").match(/[A-Za-z]{4,}/g)) };
  });
  const ordered = left.splice(0, 1);
  while (left.length > 0) {
    const scores = left.map(
      ({ words }) => likeness(words, ordered.at(-1).words) + likeness(words, ordered.at(-2)?.words ?? words) / 2,
    );
    ordered.push(...left.splice(scores.indexOf(Math.max(...scores)), 1));
  }
  return ordered.map(({ path }) => path);
}

export function bundleClassic() {
  const skillFiles = skillFilesByLikeness();
  const rules = {
    name: "rules",
    setup(build) {
      build.onResolve({ filter: /\.js$/ }, ({ path }) =>
        skillFiles.includes(path) ? { path, sideEffects: true } : undefined,
      );
      build.onLoad({ filter: /core[\\/]dist[\\/]/ }, ({ path }) => ({
        contents: withoutUnusedWords(readFileSync(path, "utf8")),
      }));
    },
  };
  const contents = [...skillFiles, "./src/entries/classic.ts"]
    .map((path) => `import ${JSON.stringify(path)};`)
    .join("");
  return build({
    ...BUNDLE_OPTIONS,
    format: "iife",
    stdin: { contents, resolveDir: fileURLToPath(inPackage("")) },
    plugins: [rules, shrinkTemplates],
  });
}
