// How one part of the autoloader hands its modules' exports to those that stand on it. An export is `{ path, name }`.
import { relative } from "node:path";
import { build } from "esbuild";
import { OPTIONS } from "./bundle-options.js";

/** Of this library, and of the core's lists of exports, each part takes the little that it uses for itself. */
const isShareable = (path) => !/node_modules\/valibot\/|core\/dist\/(index|internal)\.js/.test(path);

/** Lit's index and its directives only pass on other modules' exports, but they are what a part imports. */
const isLitEntry = (path) => path.includes("node_modules/lit/");

const numbers = new Map();

/** Between parts an export goes by a number, so that the minifier is free to rename it in each. */
function numberOf({ path, name }) {
  const key = `${path} ${name}`;
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key);
}

const byNumber = (exports) => [...new Map(exports.map((each) => [numberOf(each), each]))];

/** Code that gathers the exports in a table called `shared`. */
export const sharing = (exports) => `
  ${byNumber(exports)
    .map(([number, { path, name }]) => `import { ${name} as export${number} } from "./${path}";`)
    .join("\n")}
  const shared = { ${byNumber(exports).map(([number]) => `${number}: export${number}`)} };`;

const resolutions = new Map();

/** Has `standIn` answer for each import of one of these modules. */
function onImportOf({ onResolve, resolve }, paths, standIn) {
  onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
    if (pluginData) return undefined;
    const key = `${resolveDir} ${path}`;
    if (!resolutions.has(key)) resolutions.set(key, await resolve(path, { kind, resolveDir, pluginData: true }));
    const found = relative(OPTIONS.absWorkingDir, resolutions.get(key).path).replaceAll("\\", "/");
    return paths.includes(found) ? { path: found, sideEffects: false, ...standIn } : undefined;
  });
}

export const leavingOut = (paths) => ({
  name: "leave-out",
  setup: (bundler) => onImportOf(bundler, paths, { external: true }),
});

/** The modules that a bundle holds, and the exports that it imports from those that were left out. */
export async function survey(options) {
  const { metafile, outputFiles } = await build({ ...options, format: "esm", sourcemap: false, write: false });
  const [{ inputs }] = Object.values(metafile.outputs);
  return {
    paths: Object.keys(metafile.inputs).filter(
      (path) => (inputs[path]?.bytesInOutput > 0 && isShareable(path)) || isLitEntry(path),
    ),
    imports: [...outputFiles[0].text.matchAll(/import\{([^}]+)\}from"([^"]+)"/g)].flatMap(([, names, path]) =>
      names.split(",").map((each) => ({ path, name: each.split(" ")[0] })),
    ),
  };
}

const exportNames = new Map();

async function exportNamesOf(path) {
  if (!exportNames.has(path)) {
    const { metafile } = await build({
      ...OPTIONS,
      entryPoints: [`./${path}`],
      format: "esm",
      sourcemap: false,
      write: false,
    });
    exportNames.set(path, Object.values(metafile.outputs)[0].exports);
  }
  return exportNames.get(path);
}

/** Puts in place of each module one that reads its `imports` from the table `beneath`. The bundler drops its other exports. */
export const takingShared = (paths, imports) => ({
  name: "take-shared",
  setup(bundler) {
    onImportOf(bundler, paths, { namespace: "shared" });
    bundler.onLoad({ filter: /./, namespace: "shared" }, async ({ path }) => {
      const isUsed = (name) => imports.some((each) => each.path === path && each.name === name);
      const lineOf = (name, index) =>
        `const export${index} = ${isUsed(name) ? `beneath[${numberOf({ path, name })}]` : "undefined"}; export { export${index} as ${name} };`;
      return { contents: (await exportNamesOf(path)).map(lineOf).join("\n") };
    });
  },
});
