import { existsSync, readFileSync } from "node:fs";

export const inPackage = (path) => new URL(`../${path}`, import.meta.url);

export function skillIdsOf(edition) {
  const source = readFileSync(inPackage(`src/${edition}/skill-ids.ts`), "utf8");
  const ids = Array.from(source.matchAll(/"([a-z-]+)"/g), (match) => match[1]);
  return ids.filter((id) => existsSync(inPackage(`src/${edition}/${id}.ts`)));
}

export const camelCase = (id) => id.replace(/[-.](\w)/g, (_, letter) => letter.toUpperCase());
