import { existsSync, readFileSync } from "node:fs";

export const EDITIONS = ["srd30", "srd35"];

/** The built-in layers: each one's id, module, export, header and base. */
export const LAYERS = [
  { id: "known-lands", module: "known-lands/index", name: "knownLands", header: "KNOWN_LANDS", base: "srd35" },
  {
    id: "known-lands-30",
    module: "known-lands/over-30",
    name: "knownLands30",
    header: "KNOWN_LANDS_30",
    base: "srd30",
  },
];

export const inPackage = (path) => new URL(`../${path}`, import.meta.url);

export function skillIdsOf(edition) {
  const source = readFileSync(inPackage(`src/${edition}/skill-ids.ts`), "utf8");
  const ids = Array.from(source.matchAll(/"([a-z-]+)"/g), (match) => match[1]);
  return ids.filter((id) => existsSync(inPackage(`src/${edition}/${id}.ts`)));
}

export const camelCase = (id) => id.replace(/[-.](\w)/g, (_, letter) => letter.toUpperCase());
