// Writes each edition's list of skill modules from its skill-ids.ts.
import { writeFileSync } from "node:fs";
import { camelCase, EDITIONS, inPackage, skillIdsOf } from "./editions.js";

for (const edition of EDITIONS) {
  const ids = skillIdsOf(edition);
  const lines = [
    'import type { Skill } from "../engine/skill.ts";',
    ...ids.map((id) => `import { skill as ${camelCase(id)} } from "./${id}.ts";`),
    `export const skills: readonly Skill[] = [${ids.map(camelCase).join(", ")}];`,
  ];
  writeFileSync(inPackage(`src/${edition}/skills.generated.ts`), `${lines.join("\n")}\n`);
}
