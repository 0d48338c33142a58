import { readFileSync } from "node:fs";

/** The code blocks under one heading of a page of the manual, so that a test follows the steps as they are printed. */
export function recipes(page, heading) {
  const text = readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), "utf8");
  const section = text.split(/^#+ /m).find((each) => each.startsWith(`${heading}\n`));
  return Array.from(section.matchAll(/^(`{3,})\w+\n(.*?)\n\1$/gms), ([, , code]) => code);
}
