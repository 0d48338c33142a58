import { listElements } from "./elements.ts";
import { listExports } from "./exports.ts";
import { listFormats } from "./formats.ts";
import { listRules } from "./rules.ts";

export const COMMAND = "npm run surface";

const LISTERS = { exports: listExports, rules: listRules, elements: listElements, formats: listFormats };

interface Listing {
  readonly name: string;
  readonly file: URL;
  text(): string;
}

/** Each file of the root surface folder, and how to work out what it should hold. */
export const LISTINGS: readonly Listing[] = Object.entries(LISTERS).map(([name, list]) => ({
  name: `surface/${name}.txt`,
  file: new URL(`../../../surface/${name}.txt`, import.meta.url),
  text: () => `Written by \`${COMMAND}\`. See docs/stability.md.\n${list().join("\n")}\n`,
}));
