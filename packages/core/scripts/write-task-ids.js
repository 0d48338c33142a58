// Writes the declarations of `engine/task-ids.ts`, from the built rulesets.
import { writeFileSync } from "node:fs";
import { RULESETS } from "../dist/rulesets.js";
import { inPackage } from "./editions.js";

const members = [];
for (const { id, module, exportName } of RULESETS) {
  const { tasks } = (await import(inPackage(`dist/${module}.js`)))[exportName];
  members.push(`  /** @internal */\n  readonly "${id}": ${tasks.map((task) => `"${task.id}"`).join(" | ")};\n`);
}
const COMMENT = "/** The ids of each built-in ruleset's tasks, for an editor to complete. */";
writeFileSync(inPackage("dist/engine/task-ids.d.ts"), `${COMMENT}\nexport interface TaskIds {\n${members.join("")}}\n`);
