import { readFile } from "node:fs/promises";
import { transformSync } from "esbuild";
import { minify } from "terser";

export const BANNER = "/*! Skillwright: see LICENSE.md, OGL.txt and NOTICES.txt beside this file. */";

export const BUNDLE_OPTIONS = {
  bundle: true,
  minify: true,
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
        .replace(/\bcss`([^`]*)`/g, (_, styles) => `css\`${transformSync(styles, CSS_OPTIONS).code.trim()}\``)
        .replace(/^ +/gm, "")
        .replace(/(?<=html`|>)\n(?=<|\$\{)|(?<=\})\n(?=<)/g, ""),
    }));
  },
};

const UNUSED_WORDS = /\bkeywords: "[^"]*",|\bgaps: \[\s*"[^\]]*\],?/g;
const REFERENCES = /^( +)references: \[$[\s\S]*?^\1\],$/gm;

/** Drops what only search and the docs read: keywords, notes on sources, and all look-up tables but the languages. */
export function withoutUnusedWords(code) {
  const trimmed = code.replace(UNUSED_WORDS, "");
  return code.includes('id: "speak-language"') ? trimmed : trimmed.replace(REFERENCES, "");
}

/** Terser finds another 3% after esbuild, and the size limits need it. */
export const squeeze = async (code, isModule) =>
  (await minify(code, { module: isModule, ecma: 2020, compress: { passes: 3, unsafe_arrows: true } })).code;
