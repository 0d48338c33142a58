// Builds dist/autoload.js, the runtime, and dist/parts: one file for each kind of widget, each skill and each ruleset.
//
// A part stands on at most one other, and holds all that it needs but for the modules of those beneath it. The runtime
// knows that chain, so it fetches it all at once, and can ask for any of it again. With esbuild's own splitting a
// browser finds each shared file only from the one before, and never retries one.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { ABILITY_SKILL, RULESETS as LISTED } from "@skillwright/core/internal";
import { build } from "esbuild";
import { IN_BROWSER_ONLY, OPTIONS } from "./bundle-options.js";
import { leavingOut, sharing, survey, takingShared } from "./share-modules.js";
import { coreEntry, entryPoint, FEATURES, inPackage, NAMEABLE, RULESETS } from "./tags.js";

const coreEntries = [
  ...NAMEABLE.flatMap(({ forms }) => forms.map(entryPoint)),
  ...RULESETS.map(({ id }) => coreEntry(id)),
];

/** By the key that the runtime asks for. */
const ENTRIES = {
  ...Object.fromEntries(coreEntries.map((entry) => [entry.replace(coreEntry(""), ""), entry])),
  ...Object.fromEntries(FEATURES.map((feature) => [feature, `./src/generated/features/${feature}.ts`])),
  "sentence-card": "./src/elements/skill-dc/card.ts",
  "total-card": "./src/elements/skill-total/card.ts",
  "page-creature": "./src/elements/skill-total/page-creature.ts",
  "house-rules": "./src/loading/house-rules.ts",
  "party-file": "./src/party/file.ts",
  "party-link": "./src/entries/open-link.ts",
  "qr-code": "./src/templates/party/qr-code.ts",
  links: "./src/entries/linking.ts",
  "code-blocks": "./src/page/code-blocks.ts",
};

/** The calculators have the engine, and what every card is made of. */
const CARDS = "calculators";
const NEED_NO_CARD = [CARDS, "sentences", "code-blocks", "party-file", "qr-code"];

/** A ruleset's ability checks are little but its tables and its catalogue, which every skill of it needs. */
const catalogueOf = (rulesetId) => `${rulesetId}/${ABILITY_SKILL}`;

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

/** The runtime itself has no use for it, but every kind of widget has. */
const BASE_ELEMENT = { path: "src/elements/widget/widget-element.ts", name: "WidgetElement" };

const stdinOf = (contents) => ({ contents, resolveDir: OPTIONS.absWorkingDir, sourcefile: "start.js" });

const runtimeOptions = (exports, version = "") => ({
  ...IN_BROWSER_ONLY,
  stdin: stdinOf(`
    import { startAutoloader } from "./src/entries/autoload.ts";
    ${sharing([BASE_ELEMENT, ...exports])}
    startAutoloader({ shared, beneath: ${JSON.stringify(BENEATH)}, version: "${version}" });`),
  outfile: "dist/autoload.js",
  format: "esm",
});

const partOptions = (key) => (exports) => ({
  stdin: stdinOf(`export * as entry from "${ENTRIES[key]}"; ${sharing(exports)} export { shared };`),
  outfile: `dist/parts/${key}.js`,
  format: "cjs",
  // Each skill's map would repeat its edition's shared files. The classic script's map has every source.
  sourcesContent: false,
  banner: { js: "export default (beneath) => { const module = {};" },
  footer: { js: "return module.exports; };" },
});

/** A part and all that stand on it, each with what it shares and what it imports. With no key, that is the runtime. */
async function plan(key, beneath) {
  const optionsWith = key ? partOptions(key) : runtimeOptions;
  const surveyWith = (exports) => survey({ ...OPTIONS, ...optionsWith(exports), plugins: [leavingOut(beneath)] });
  const alone = await surveyWith([]);
  const above = (await Promise.all(partsOn(key).map((each) => plan(each, [...beneath, ...alone.paths])))).flat();
  const exports = above.flatMap(({ imports }) => imports).filter(({ path }) => alone.paths.includes(path));
  const { imports } = exports.length > 0 ? await surveyWith(exports) : alone;
  return [{ key, beneath, exports, imports }, ...above];
}

export async function bundleAutoloader() {
  const [runtime, ...parts] = await plan(undefined, []);
  const version = createHash("sha256");
  for (const { key, beneath, exports, imports } of parts) {
    await build({ ...OPTIONS, ...partOptions(key)(exports), plugins: [takingShared(beneath, imports)] });
    version.update(readFileSync(inPackage(`dist/parts/${key}.js`)));
  }
  await build({ ...OPTIONS, ...runtimeOptions(runtime.exports, version.digest("hex").slice(0, 8)) });
}
