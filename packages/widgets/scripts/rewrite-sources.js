// What esbuild does not do inside a tagged template.
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";

const STYLES = { loader: "css", minifyWhitespace: true, charset: "utf8" };

/** Minifies each of Lit's style sheets that includes no other. */
export const minifyStyles = (source) =>
  source.replace(/(?<== css`)[^`$]*(?=`;)/g, (styles) => transformSync(styles, STYLES).code.trim());

/** An old page's charset would garble anything else, and esbuild leaves tagged templates and patterns unescaped. */
export const asciiOnly = (source) =>
  source.replace(/[^\0-\x7f]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** A plugin that passes each script through the rewrites, in turn. */
export const rewriting = (...rewrites) => ({
  name: "rewriting",
  setup({ onLoad }) {
    onLoad({ filter: /\.[cm]?[jt]s$/, namespace: "file" }, ({ path }) => ({
      contents: rewrites.reduce((source, rewrite) => rewrite(source), readFileSync(path, "utf8")),
      loader: "default",
    }));
  },
});
