import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { RULESETS } from "./rulesets.ts";

export interface EntryPoint {
  /** As it is imported. */
  readonly name: string;
  /** As package.json lists it, such as "./srd35/jump". */
  readonly key: string;
  /** Its file of declarations. A JSON file or a built script has none. */
  readonly types: string | undefined;
}

const require = createRequire(import.meta.url);

/** A package's promised entry points. Only the widgets and this site use the internal ones. */
export function entryPointsOf(packageName: string): EntryPoint[] {
  const manifest = require.resolve(`${packageName}/package.json`);
  const exports: Record<string, string | { default: string }> = require(manifest).exports;
  return Object.entries(exports)
    .filter(([key]) => !key.startsWith("./internal"))
    .map(([key, target]) => {
      const file = join(dirname(manifest), typeof target === "string" ? target : target.default);
      const isModule = file.endsWith(".js") && !key.startsWith("./dist/");
      return { name: packageName + key.slice(1), key, types: isModule ? file.replace(/\.js$/, ".d.ts") : undefined };
    });
}

/** The skill's id, for an entry point that holds one skill of one ruleset. */
export function skillOf({ key }: EntryPoint): string | undefined {
  const [, rulesetId, skillId] = key.split("/");
  return RULESETS.some(({ id }) => id === rulesetId) ? skillId : undefined;
}
