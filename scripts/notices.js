import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function noticeOf(folder) {
  const name = folder.split("node_modules/").pop();
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  // Some packages name their licence, and ship no text of it.
  const text = licence
    ? readFileSync(join(folder, licence), "utf8").trim()
    : `Licence: ${JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).license}`;
  return `${name}\n\n${text}\n`;
}

/**
 * The licences of the libraries in a bundle.
 * @param {import("esbuild").Metafile} metafile
 */
export function notices({ inputs }) {
  const folders = Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return `The built scripts include these libraries.\n\n${[...new Set(folders)].sort().map(noticeOf).join("\n----\n\n")}`;
}
