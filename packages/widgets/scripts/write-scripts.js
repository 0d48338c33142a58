// SWC takes another 3 to 4% off what esbuild has minified, as its short names compress better.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { minify } from "@swc/core";

/** Writes the scripts among esbuild's `outputFiles`, each with its map. */
export async function writeScripts(files, { areModules }) {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  for (const { path, text } of files.filter(({ path }) => path.endsWith(".js"))) {
    const { code, map } = await minify(text, {
      module: areModules,
      ecma: 2022,
      format: { asciiOnly: true, comments: "some" },
      sourceMap: { content: texts.get(`${path}.map`) },
    });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${code}\n//# sourceMappingURL=${basename(path)}.map\n`);
    writeFileSync(`${path}.map`, map);
  }
}
