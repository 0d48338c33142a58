import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { minifySync } from "oxc-minify";
import uglify from "uglify-js";
import { INNER_NAME } from "./inner-names.js";

export const ownSource = (path) => fileURLToPath(new URL(`../src/${path}.ts`, import.meta.url));

export const BANNER = "/*! Skillwright: see LICENSE.md, OGL.txt and NOTICES.txt beside this file. */";

export const BUNDLE_OPTIONS = {
  bundle: true,
  minify: true,
  mangleProps: INNER_NAME,
  target: "es2022",
  charset: "utf8",
  legalComments: "none",
  write: false,
  metafile: true,
};

// An escape such as \2713 is not valid in a template literal, and would void the whole style sheet.
const CSS_OPTIONS = { loader: "css", minify: true, charset: "utf8" };

/** A minifier leaves template literals alone, so this shrinks the styles and the markup's indentation first. */
export const shrinkTemplates = {
  name: "shrink-templates",
  setup(build) {
    build.onLoad({ filter: /widgets[\\/]src[\\/].*\.ts$/ }, async ({ path }) => ({
      loader: "ts",
      contents: (await readFile(path, "utf8"))
        .replace(
          /\bcss`([^`]*)`/g,
          (_, styles) =>
            `css\`${transformSync(styles, CSS_OPTIONS)
              .code.trim()
              .replace(/([,:]) /g, "$1")}\``,
        )
        .replace(/^ +/gm, "")
        .replace(/(?<=html`|>)\n(?=<|\$\{)|(?<=\})\n(?=<)/g, ""),
    }));
  },
};

const COMPRESS = { passes: 2, pure_getters: true, inline: 2, varify: false, templates: false };

/** After esbuild, UglifyJS and then Oxc find another 6%, and the size limits need it. */
export function squeeze(source, isModule) {
  const { code, error } = uglify.minify(source, { module: isModule, compress: COMPRESS });
  if (error) throw error;
  const squeezed = minifySync("bundle.js", code, { module: isModule, compress: { target: BUNDLE_OPTIONS.target } });
  if (squeezed.errors.length > 0) throw new Error(squeezed.errors[0].message);
  return squeezed.code;
}
