import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** What a bundler makes of some code, minified. */
export function bundle(contents, format) {
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  return buildSync({ stdin, bundle: true, minify: true, format, write: false }).outputFiles[0].text;
}
