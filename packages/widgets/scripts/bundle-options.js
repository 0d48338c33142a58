import { fileURLToPath } from "node:url";
import { inPackage } from "./tags.js";

export const OPTIONS = {
  absWorkingDir: fileURLToPath(inPackage("")),
  bundle: true,
  minify: true,
  sourcemap: true,
  target: "es2022",
  legalComments: "none",
  metafile: true,
  write: false,
};

/** For the two scripts that a page loads. A server that renders the page may import them too, and they then do nothing. */
export const IN_BROWSER_ONLY = {
  banner: {
    js: "/*! Skillwright: see LICENSE.md, OGL.txt and NOTICES.txt beside this file. */\nif (globalThis.document) {",
  },
  footer: { js: "}" },
};
