import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { EDITIONS, entryPoint, inPackage, RULESETS } from "../scripts/tags.js";

const SKILL_IDS = EDITIONS.flatMap(({ skills }) => skills.map(({ id }) => id));

test.each(RULESETS)("in $id, bundling one skill of the core brings in no other", async ({ skills, rules }) => {
  for (const skill of skills) {
    const stdin = { contents: `export * from "${entryPoint(skill)}";`, resolveDir: fileURLToPath(inPackage("")) };
    const { metafile } = await build({ stdin, bundle: true, format: "esm", write: false, metafile: true });
    const files = Object.keys(metafile.inputs).map((path) => /(?:srd3\d|known-lands)\/([a-z-]+)\.js$/.exec(path)?.[1]);
    const owners = files.filter((id) => SKILL_IDS.includes(id)).map((id) => rules.aliases[id] ?? id);
    expect([...new Set(owners)]).toEqual([skill.id]);
  }
});
