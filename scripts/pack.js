import { execSync } from "node:child_process";
import { resolve } from "node:path";

/** Packs the two built packages into a folder. The files' names hold no version, so the README's commands stay true. */
export function pack(folder) {
  // Only pnpm turns `workspace:*` into a version.
  const report = execSync(`pnpm --filter=@skillwright/widgets... pack --json --out "${resolve(folder, "%s.tgz")}"`);
  return JSON.parse(report).map(({ filename }) => filename);
}
