// How one part of the autoloader hands its modules' exports to those that stand on it.
//
// `beneath` lists the paths of the modules beneath a part, the runtime's first. An export goes by two numbers: its module's
// place in that list, and its own among that module's exports. So the minifier is free to rename it in each part.
import { relative } from "node:path";
import { build } from "esbuild";
import { OPTIONS } from "./bundle-options.js";

/** Of this library, and of the core's lists of exports, each part takes the little that it uses for itself. */
const isShareable = (path) => !/node_modules\/valibot\/|core\/dist\/(index|internal)\.js/.test(path);

/** The modules that have some code in a bundle. */
export function modulesIn({ metafile }) {
  const { inputs } = Object.values(metafile.outputs).find(({ entryPoint }) => entryPoint);
  return Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0 && isShareable(path));
}

/** The exports that a bundle takes from beneath it, each as [module, export]. */
export const importsOf = (code) =>
  [...code.matchAll(/\bbeneath\((\d+),(\d+)\)/g)].map((call) => call.slice(1).map(Number));

const exportNames = new Map();

async function exportNamesOf(path) {
  const options = { ...OPTIONS, entryPoints: [`./${path}`], format: "esm", sourcemap: false };
  if (!exportNames.has(path)) exportNames.set(path, build(options));
  return Object.values((await exportNames.get(path)).metafile.outputs)[0].exports;
}

/** Code that gathers those exports in a table called `shared`. */
export async function sharing(paths, exports) {
  const modules = [...new Set(exports.map(([module]) => module))];
  const entryOf = async (module) => {
    const names = await exportNamesOf(paths[module]);
    const places = new Set(exports.flatMap(([each, place]) => (each === module ? place : [])));
    return `${module}: { ${[...places].map((place) => `${place}: module${module}.${names[place]}`)} }`;
  };
  return `
    ${modules.map((module) => `import * as module${module} from "./${paths[module]}";`).join("\n")}
    const shared = { ${await Promise.all(modules.map(entryOf))} };`;
}

const resolutions = new Map();

/** Puts in place of each module beneath one that asks for its exports. The bundler drops those that go unused. */
export const takingShared = (beneath) => ({
  name: "take-shared",
  setup({ onResolve, onLoad, resolve }) {
    onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData) return undefined;
      const key = `${resolveDir} ${path}`;
      if (!resolutions.has(key)) resolutions.set(key, await resolve(path, { kind, resolveDir, pluginData: true }));
      const found = relative(OPTIONS.absWorkingDir, resolutions.get(key).path).replaceAll("\\", "/");
      return beneath.includes(found) ? { path: found, namespace: "shared", sideEffects: false } : undefined;
    });
    onLoad({ filter: /./, namespace: "shared" }, async ({ path }) => {
      const lineOf = (name, place) =>
        `const export${place} = /* @__PURE__ */ beneath(${beneath.indexOf(path)}, ${place}); export { export${place} as ${name} };`;
      return { contents: (await exportNamesOf(path)).map(lineOf).join("\n") };
    });
  },
});
