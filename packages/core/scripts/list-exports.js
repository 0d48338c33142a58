// Writes the exports of the core and of the root package, one by one, from the lists of skills.
import { readFileSync, writeFileSync } from "node:fs";
import { RULESETS } from "../dist/rulesets.js";
import { inPackage, skillIdsOf } from "./editions.js";
import { writeLayeredSkills } from "./layered-skills.js";
import { writeSchema } from "./write-schema.js";

const SCHEMA = "house-rules/schema.json";

const entries = [
  [".", "index"],
  ["./internal", "internal"],
  ["./internal/build-ruleset", "build-ruleset"],
  ["./internal/editing", "house-rules/editing"],
  ["./internal/json-file", "house-rules/json-file"],
  ["./internal/prose", "prose/index"],
  ["./scenes", "scenes/index"],
  ["./stat-block", "stat-block/index"],
];
for (const ruleset of RULESETS) {
  const { id, module, base } = ruleset;
  const folder = base ? `layered/${id}` : id;
  const skillIds = base ? await writeLayeredSkills(ruleset) : [...skillIdsOf(id), "ability"];
  entries.push([`./${id}`, module], ...skillIds.map((skillId) => [`./${id}/${skillId}`, `${folder}/${skillId}`]));
}
entries.push(["./house-rules", "house-rules/index"], ["./house-rules/read", "house-rules/read"]);
await writeSchema(`dist/${SCHEMA}`);

function writeExports(manifest, dist, others = {}) {
  const file = inPackage(manifest);
  const before = readFileSync(file, "utf8");
  const exports = {
    ...Object.fromEntries(entries.map(([name, path]) => [name, `${dist}/${path}.js`])),
    [`./${SCHEMA}`]: `${dist}/${SCHEMA}`,
    ...others,
    "./package.json": "./package.json",
  };
  const after = `${JSON.stringify({ ...JSON.parse(before), exports }, null, 2)}\n`;
  if (after !== before) writeFileSync(file, after);
}

writeExports("package.json", "./dist");
// The root is what a git URL installs.
writeExports("../../package.json", "./packages/core/dist", {
  "./dist/skillwright.js": "./packages/widgets/dist/skillwright.js",
  "./dist/autoload.js": "./packages/widgets/dist/autoload.js",
});
