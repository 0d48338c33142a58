// Builds dist/autoload.js, the runtime, and dist/parts: one file for each kind of widget, each skill and each ruleset.
//
// A part stands on at most one other, and holds all that it needs but for the modules of those beneath it. The runtime
// knows that chain, so it fetches it all at once, and can ask for any of it again. With esbuild's own splitting a
// browser finds each shared file only from the one before, and never retries one.
import { createHash } from "node:crypto";
import { RULESETS as LISTED } from "@skillwright/core/internal";
import { build } from "esbuild";
import { IN_BROWSER_ONLY, OPTIONS } from "./bundle-options.js";
import { minifyStyles, rewriting } from "./rewrite-sources.js";
import { importsOf, modulesIn, sharing, takingShared } from "./share-modules.js";
import { coreEntry, entryPoint, FEATURES, NAMEABLE, RULESETS } from "./tags.js";
import { writeScripts } from "./write-scripts.js";

const coreEntries = [
  ...NAMEABLE.flatMap(({ forms }) => forms.map(entryPoint)),
  ...RULESETS.map(({ id }) => coreEntry(id)),
];

/** What every skill of a ruleset needs: an edition's tables and catalogue, or the code that lays one over an edition. */
const catalogueOf = (rulesetId) => `${rulesetId}/catalogue`;
const catalogueEntry = ({ id, base }) => `../core/dist/${base ? "layers/layer-skill" : `${id}/rules`}.js`;

/** By the key that the runtime asks for. */
const ENTRIES = {
  ...Object.fromEntries(coreEntries.map((entry) => [entry.replace(coreEntry(""), ""), entry])),
  ...Object.fromEntries(LISTED.map((ruleset) => [catalogueOf(ruleset.id), catalogueEntry(ruleset)])),
  ...Object.fromEntries(FEATURES.map((feature) => [feature, `./src/generated/features/${feature}.ts`])),
  "sentence-card": "./src/elements/skill-dc/card.ts",
  "total-card": "./src/elements/skill-total/card.ts",
  "page-creature": "./src/elements/skill-total/page-creature.ts",
  "house-rules": "./src/loading/house-rules.ts",
  help: "./src/templates/check/help-content.ts",
  "party-file": "./src/party/file.ts",
  "party-link": "./src/entries/open-link.ts",
  "qr-code": "./src/templates/party/qr-code.ts",
  links: "./src/entries/linking.ts",
  "code-blocks": "./src/page/code-blocks.ts",
};

/** The calculators have the engine, and what every card is made of. */
const CARDS = "calculators";
const NEED_NO_CARD = [CARDS, "sentences", "code-blocks", "party-file", "qr-code"];

/** The part that another stands on, by that one's key or its folder. The rest stand on the runtime. */
const BENEATH = Object.fromEntries([
  ...Object.keys(ENTRIES).flatMap((key) => (NEED_NO_CARD.includes(key) || key.includes("/") ? [] : [[key, CARDS]])),
  ["links", "sentences"],
  ...LISTED.flatMap(({ id, base }) => [
    [id, catalogueOf(id)],
    [catalogueOf(id), base ? catalogueOf(base) : CARDS],
  ]),
]);

const partsOn = (key) => Object.keys(ENTRIES).filter((each) => (BENEATH[each] ?? BENEATH[each.split("/")[0]]) === key);

const stdinOf = (contents) => ({ contents, resolveDir: OPTIONS.absWorkingDir, sourcefile: "start.js" });

/** The runtime has no use for the base element, but holds it for every kind of widget. */
const runtimeOptions = (shared, version) => ({
  ...IN_BROWSER_ONLY,
  stdin: stdinOf(`
    import { startAutoloader } from "./src/entries/autoload.ts";
    import { WidgetElement } from "./src/elements/widget/widget-element.ts";
    ${shared}
    startAutoloader({ shared, beneath: ${JSON.stringify(BENEATH)}, version: "${version}", WidgetElement });`),
  outfile: "dist/autoload.js",
  format: "esm",
});

const partOptions = (key) => (shared) => ({
  stdin: stdinOf(`export * as entry from "${ENTRIES[key]}"; ${shared} export { shared };`),
  outfile: `dist/parts/${key}.js`,
  format: "cjs",
  // Each skill's map would repeat its edition's shared files. The classic script's map has every source.
  sourcesContent: false,
  banner: { js: "export default (beneath) => { const module = {};" },
  footer: { js: "return module.exports; };" },
});

const codeOf = (files) => files.flatMap(({ path, text }) => (path.endsWith(".js") ? text : [])).join("");

/** The files of a part and of all that stand on it. With no key, that is the runtime. */
async function bundle(key, beneath) {
  const bundleSharing = async (paths, exports, version) => {
    const options = (key ? partOptions(key) : runtimeOptions)(await sharing(paths, exports), version);
    return build({ ...OPTIONS, ...options, plugins: [takingShared(beneath), rewriting(minifyStyles)] });
  };
  const alone = await bundleSharing([], []);
  if (partsOn(key).length === 0) return alone.outputFiles;

  const paths = [...beneath, ...modulesIn(alone)];
  const above = (await Promise.all(partsOn(key).map((each) => bundle(each, paths)))).flat();
  const exports = importsOf(codeOf(above)).filter(([module]) => module >= beneath.length && module < paths.length);
  const version = createHash("sha256").update(codeOf(above)).digest("hex").slice(0, 8);
  return [...(await bundleSharing(paths, exports, version)).outputFiles, ...above];
}

export const bundleAutoloader = async () => writeScripts(await bundle(undefined, []), { areModules: true });
