// Builds dist/skillwright.js.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { BUNDLE_OPTIONS, ownSource, shrinkTemplates } from "./minify.js";
import { EDITIONS, entryPoint, inPackage } from "./tags.js";
import { withoutUnusedData } from "./unused-data.js";

// Gzip looks back only 32 kB, so it is worth 5 kB to have like stand beside like. A skill not listed here comes first.
const SKILL_ORDER = `use-magic-device autohypnosis heal spellcraft use-psionic-device concentration open-lock
  decipher-script gather-information profession use-rope escape-artist disable-device appraise scry psicraft alchemy
  craft move-silently search sleight-of-hand pick-pocket forgery hide perform knowledge listen spot disguise diplomacy
  intimidate speak-language survival wilderness-lore sense-motive innuendo read-lips bluff intuit-direction
  animal-empathy handle-animal ride tumble balance climb swim jump`.split(/\s+/);

const pathOf = (entry) => fileURLToPath(import.meta.resolve(entry));

function filesInOrder() {
  const skills = EDITIONS.flatMap(({ skills }) => skills);
  skills.sort((a, b) => SKILL_ORDER.indexOf(a.id) - SKILL_ORDER.indexOf(b.id));
  return [
    ...["stat-block", "house-rules/read", "scenes"].map((entry) => pathOf(`@skillwright/core/${entry}`)),
    ...["base/house-rules", "page/link-prose", "page/placeholders", "generated/elements"].map(ownSource),
    ...skills.map((skill) => pathOf(entryPoint(skill))),
    ownSource("entries/classic"),
  ];
}

export function bundleClassic() {
  const files = filesInOrder();
  const rules = {
    name: "rules",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path }) => (files.includes(path) ? { path, sideEffects: true } : undefined));
      build.onResolve({ filter: /^lit$/ }, () => ({ path: ownSource("base/lean-lit") }));
      build.onResolve({ filter: /generated\/vocabulary/ }, () => ({ path: ownSource("entries/classic-vocabulary") }));
      build.onLoad({ filter: /core[\\/]dist[\\/]/ }, ({ path }) => ({
        contents: withoutUnusedData(readFileSync(path, "utf8"), path),
      }));
    },
  };
  const contents = files.map((path) => `import ${JSON.stringify(path)};`).join("");
  return build({
    ...BUNDLE_OPTIONS,
    format: "iife",
    stdin: { contents, resolveDir: fileURLToPath(inPackage("")) },
    plugins: [rules, shrinkTemplates],
  });
}
