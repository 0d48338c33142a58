// Writes each edition's list of skill modules from its skill-ids.ts.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { camelCase, inPackage, skillIdsOf } from "./editions.js";

// This runs before anything is compiled, so it cannot import the list of rulesets.
const editions = readdirSync(inPackage("src")).filter((name) => existsSync(inPackage(`src/${name}/skill-ids.ts`)));

for (const edition of editions) {
  const ids = skillIdsOf(edition);
  const lines = [
    'import type { Skill } from "../engine/skill.ts";',
    ...ids.map((id) => `import { skill as ${camelCase(id)} } from "./${id}.ts";`),
    `export const skills: readonly Skill[] = [${ids.map(camelCase).join(", ")}];`,
  ];
  writeFileSync(inPackage(`src/${edition}/skills.generated.ts`), `${lines.join("\n")}\n`);
}
