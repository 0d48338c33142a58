// Builds dist/autoload.js, the runtime, and dist/parts: one file for each skill, each ruleset and each large feature.
//
// A part holds all that it needs but for the runtime's modules, so it costs one request, and can be asked for again.
// esbuild's own splitting would give a chain of small shared files, and a browser never retries one of those.
import { relative } from "node:path";
import { build } from "esbuild";
import { IN_BROWSER_ONLY, OPTIONS } from "./bundle-options.js";
import { coreEntry, entryPoint, FEATURES, NAMEABLE, RULESETS } from "./tags.js";

const coreEntries = [
  ...NAMEABLE.flatMap(({ forms }) => forms.map(entryPoint)),
  ...RULESETS.map(({ id }) => coreEntry(id)),
];
const fetchedFeatures = FEATURES.filter((feature) => feature !== "calculators");

/** By the key that the runtime asks for. */
const PARTS = {
  ...Object.fromEntries(coreEntries.map((entry) => [entry.replace(coreEntry(""), ""), entry])),
  ...Object.fromEntries(fetchedFeatures.map((feature) => [feature, `./src/generated/features/${feature}.ts`])),
  "house-rules": "./src/loading/house-rules.ts",
  "party-file": "./src/party/file.ts",
  "party-link": "./src/party/open-link.ts",
  "qr-code": "./src/party/qr-code.ts",
  links: "./src/page/links.ts",
  "code-blocks": "./src/page/code-blocks.ts",
};

/** Sharing a module puts all of it in the runtime. Of this library, each file takes only the few functions that it uses. */
const isShareable = (path) => !path.includes("node_modules/valibot/");

/** A module's name between the runtime and its parts: its path, from its own package on. */
const nameOf = (path) => path.replace(/^.*node_modules\//, "");

function bundleRuntime(sharedPaths, options) {
  const contents = `
    import { startAutoloader } from "./src/entries/autoload.ts";
    ${sharedPaths.map((path, index) => `import * as module${index} from "./${path}";`).join("\n")}
    startAutoloader({ ${sharedPaths.map((path, index) => `"${nameOf(path)}": module${index}`).join(", ")} });`;
  const stdin = { contents, resolveDir: OPTIONS.absWorkingDir, sourcefile: "start-autoloader.js" };
  return build({ ...OPTIONS, ...IN_BROWSER_ONLY, stdin, outfile: "dist/autoload.js", format: "esm", ...options });
}

/** Leaves the runtime's modules out of a part, as calls to `require`. */
const leaveOut = (runtimePaths) => ({
  name: "leave-out-the-runtime",
  setup({ onResolve, resolve }) {
    onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || kind === "entry-point") return undefined;
      const found = await resolve(path, { kind, resolveDir, pluginData: true });
      const inPackage = relative(OPTIONS.absWorkingDir, found.path).replaceAll("\\", "/");
      return runtimePaths.includes(inPackage)
        ? { path: nameOf(inPackage), external: true, sideEffects: false }
        : undefined;
    });
  },
});

const bundleParts = (runtimePaths) =>
  build({
    ...OPTIONS,
    entryPoints: PARTS,
    outdir: "dist/parts",
    format: "cjs",
    // Each skill's map would repeat its edition's shared files. The classic script's map has every source.
    sourcesContent: false,
    banner: { js: "export default (require) => { const module = {};" },
    footer: { js: "return module.exports; };" },
    plugins: [leaveOut(runtimePaths)],
  });

export async function bundleAutoloader() {
  const { metafile: alone } = await bundleRuntime([], { write: false });
  const inputs = Object.entries(alone.outputs["dist/autoload.js"].inputs);
  const runtimePaths = inputs
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => path)
    .filter(isShareable);
  const { metafile: parts } = await bundleParts(runtimePaths);
  const required = new Set(Object.values(parts.outputs).flatMap(({ imports }) => imports.map(({ path }) => path)));
  await bundleRuntime(runtimePaths.filter((path) => required.has(nameOf(path))));
}
