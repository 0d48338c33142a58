// Builds dist/autoload.js and the parts that it fetches.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { BUNDLE_OPTIONS, ownSource as own, shrinkTemplates } from "./minify.js";
import { EDITIONS, entryPoint, inPackage, pascalCase, RULESETS, SKILLS, TAGS } from "./tags.js";
import { withoutUnusedData } from "./unused-data.js";

const core = (path) => fileURLToPath(new URL(`${path}.js`, import.meta.resolve("@skillwright/core")));

/**
 * Modules that a first answer does not need, in the groups in which they are fetched. Each exports only pure
 * functions. A call before its group has come throws Pending, and the widget draws again when it has.
 */
const ON_DEMAND = {
  "built-actor": ["character/latest-actor", "engine/find-entry", "engine/built-lines", "engine/naturals"].map(core),
  reading: [
    ...["text/read-loosely", "text/to-metric", "engine/unknown-name", "engine/nearest-name"].map(core),
    ...["base/problems", "parts/named-values"].map(own),
  ],
  "skill-name": [own("base/named-skill")],
  panels: [...["parts/more-options", "parts/breakdown", "parts/copy-result"].map(own)],
  "house-rules": [own("base/house-rules")],
};

/** Every calculator needs these, so they share one file, which compresses better than many. */
const COMMON = [
  own("entries/autoload-rules"),
  own("elements/skill-check/skill-check"),
  core("engine/define"),
  core("character/character"),
];

/** Each skill's file gets its own copy of these, so that it is one request. */
const COPIED =
  /core[\\/]dist[\\/]((srd3\d|common|layers|layered|known-lands)[\\/]|engine[\\/](authoring|time|actor)\.js)|parts[\\/](wages|repeated-tries|feat-field|stats)\.ts/;

const importAll = (paths) => paths.map((path) => `import ${JSON.stringify(path)};`).join("");

function virtualModules() {
  const modules = new Map();
  for (const { tag, element, skill } of TAGS) {
    const imports = `import { ${pascalCase(element)} as General } from ${JSON.stringify(own(`elements/${element}/${element}`))};`;
    const start = `export const start = () => define("${tag}", ${tag === element ? "General" : `forSkill(General, "${skill.id}")`});`;
    modules.set(tag, `${imports}import { define, forSkill } from ${JSON.stringify(own("base/widget"))};${start}`);
  }
  modules.set("party", `import { startParty } from ${JSON.stringify(own("party/hooks"))};startParty();`);
  for (const ruleset of RULESETS) {
    const name = pascalCase(ruleset.id).replace(/^./, (letter) => letter.toLowerCase());
    modules.set(ruleset.id, `export { ${name} as ruleset } from "@skillwright/core/${ruleset.id}";`);
    if (EDITIONS.includes(ruleset))
      modules.set(
        `${ruleset.id}/rules`,
        `export { rules } from ${JSON.stringify(`real:${core(`${ruleset.id}/rules`)}`)};`,
      );
    for (const { id, forms } of SKILLS) {
      const form = forms.find(({ rules }) => rules.id === ruleset.id);
      modules.set(`${ruleset.id}/${id}`, form ? `export { skill } from "${entryPoint(form)}";` : "");
    }
  }
  for (const [group, paths] of Object.entries(ON_DEMAND)) {
    modules.set(group, paths.map((path) => `export * from ${JSON.stringify(`real:${path}`)};`).join(""));
  }
  return modules;
}

function stubFor(path, group) {
  const names = Array.from(
    readFileSync(path, "utf8").matchAll(/^export (?:async function|function|const) (\w+)/gm),
    (match) => match[1],
  );
  const stubs = names.map((name) => `export const ${name} = (...given) => fromLibrary("${group}").${name}(...given);`);
  return `import { fromLibrary } from ${JSON.stringify(own("base/library"))};${stubs.join("")}`;
}

/** An edition's rules, whose tables of races, armor and the like are fetched only when a built character asks. */
function leanRules({ id, name, source, aliases, skillFocus }) {
  return `
    import { readCharacter } from ${JSON.stringify(core("character/character"))};
    import { withLazyTables } from ${JSON.stringify(own("entries/autoload-rules"))};
    export const rules = withLazyTables(${JSON.stringify({ id, name, source, aliases, skillFocus })}, readCharacter);`;
}

/** The core's index, cut to what one module imports. Through the whole index, every part would reach every export. */
function coreIndexFor(importer) {
  const imported = /import \{([^}]*)\} from "@skillwright\/core"/.exec(readFileSync(importer, "utf8"))[1].match(/\w+/g);
  const lines = readFileSync(core("index"), "utf8").split("\n");
  return lines
    .filter((line) =>
      /\{(.*)\}/
        .exec(line)?.[1]
        .match(/\w+/g)
        .some((name) => imported.includes(name)),
    )
    .join("\n");
}

function partsPlugin(modules) {
  const resolveDir = fileURLToPath(inPackage(""));
  return {
    name: "parts",
    setup(build) {
      build.onResolve({ filter: /^part:/ }, ({ path }) => ({ path: path.slice(5), namespace: "part" }));
      build.onResolve({ filter: /^lit$/ }, () => ({ path: own("base/lean-lit") }));
      build.onResolve({ filter: /^@skillwright\/core$/ }, ({ importer }) => ({
        path: importer,
        namespace: "index",
        sideEffects: false,
      }));
      build.onResolve({ filter: /^real:/ }, ({ path }) => ({ path: path.slice(5) }));
      build.onResolve({ filter: /./ }, async ({ path, importer, kind, resolveDir: from, pluginData }) => {
        if (pluginData === "resolving") return undefined;
        const found = await build.resolve(path, { kind, resolveDir: from, pluginData: "resolving" });
        const group = Object.keys(ON_DEMAND).find((name) => ON_DEMAND[name].includes(found.path));
        if (group) return { path: found.path, namespace: "stub", sideEffects: false, pluginData: group };
        if (COMMON.includes(found.path)) return { ...found, sideEffects: true };
        const copy = pluginData?.copy ?? (/engine[\\/]/.test(importer) ? "engine" : importer);
        const edition = EDITIONS.find(({ id }) => copy.startsWith(`${id}/`) && found.path === core(`${id}/rules`));
        if (edition) return { path: copy, namespace: "rules", pluginData: edition.rules };
        return COPIED.test(found.path) ? { ...found, suffix: `?${copy}`, pluginData: { copy } } : found;
      });
      build.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
        contents: modules.get(path) && importAll(COMMON) + modules.get(path),
        resolveDir,
      }));
      build.onLoad({ filter: /./, namespace: "index" }, ({ path }) => ({
        contents: coreIndexFor(path),
        resolveDir: dirname(core("index")),
      }));
      build.onLoad({ filter: /./, namespace: "rules" }, ({ pluginData }) => ({
        contents: leanRules(pluginData),
        resolveDir,
      }));
      build.onLoad({ filter: /./, namespace: "stub" }, ({ path, pluginData }) => ({
        contents: stubFor(path, pluginData),
        resolveDir,
      }));
      build.onLoad({ filter: COPIED }, ({ path, pluginData }) => ({
        contents: withoutUnusedData(readFileSync(path, "utf8"), path),
        loader: "ts",
        pluginData,
      }));
    },
  };
}

export async function bundleAutoload() {
  const modules = virtualModules();
  const options = { ...BUNDLE_OPTIONS, format: "esm", outdir: fileURLToPath(inPackage("dist")) };
  return Promise.all([
    build({
      ...options,
      entryPoints: { autoload: own("entries/autoload"), "parts/placeholders": own("entries/placeholders") },
    }),
    build({
      ...options,
      splitting: true,
      chunkNames: "parts/[hash]",
      entryPoints: Array.from(modules.keys(), (name) => ({ in: `part:${name}`, out: `parts/${name}` })),
      plugins: [partsPlugin(modules), shrinkTemplates],
    }),
  ]);
}
