// Writes a module, with its types, for each skill of a built-in layer, so that one such skill loads alone.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { camelCase, inPackage } from "./editions.js";

function inputType(input) {
  if (input.kind === "flag") return "FlagInput";
  if (input.kind === "number") return input.default === undefined ? "NumberInput" : "NumberInput<number>";
  return input.open ? "ChoiceInput" : `ChoiceInput<${input.rows.map(({ id }) => JSON.stringify(id)).join(" | ")}>`;
}

const objectType = (table, typeOf) =>
  `{ ${Object.entries(table)
    .map(([name, value]) => `readonly ${name}: ${typeOf(value)};`)
    .join(" ")} }`;

/** A task is exported under its verb. Where merged skills share one, the later task adds its old skill's name. */
function exportedTasks(skill, entryId) {
  const isOwn = (task) => task.id.startsWith(`${entryId}.`);
  const named = new Map();
  for (const task of [...skill.tasks.filter(isOwn), ...skill.tasks.filter((task) => !isOwn(task))]) {
    const verb = camelCase(task.id.split(".")[1]);
    if (!task.general) named.set(named.has(verb) ? camelCase(task.id) : verb, task);
  }
  return [...named];
}

const headerImport = (layer) =>
  `import { ${layer.id.toUpperCase().replaceAll("-", "_")} as header } from "../../known-lands/header.js";`;

function skillSource(layer, sourceIds, patchIds) {
  const patchId = patchIds.find((id) => existsSync(inPackage(`src/known-lands/${id}.ts`)));
  const sources = sourceIds.map(camelCase).map((name) => `${name}Skill`);
  return [
    headerImport(layer),
    'import { layerRules } from "../../layers/layer-rules.js";',
    'import { layerSkill } from "../../layers/layer-skill.js";',
    ...sourceIds.map((id, index) => `import { skill as ${sources[index]} } from "../../${layer.base}/${id}.js";`),
    ...(patchId ? [`import { patch } from "../../known-lands/${patchId}.js";`] : []),
    `export const skill = layerSkill(header, layerRules(header, ${sources[0]}.rules), [${sources}]${patchId ? ", patch" : ""});`,
  ];
}

/** Ability checks take a layer's rules, and nothing else of it. */
function writeAbilityChecks(layer, folder) {
  const code = [
    headerImport(layer),
    'import { defineAbilityChecks } from "../../engine/ability-tasks/index.js";',
    'import { layerRules } from "../../layers/layer-rules.js";',
    `import { rules } from "../../${layer.base}/rules.js";`,
    "export const { skill } = defineAbilityChecks(layerRules(header, rules));",
  ];
  writeFileSync(new URL("ability.js", folder), `${code.join("\n")}\n`);
  writeFileSync(new URL("ability.d.ts", folder), `export { skill } from "../../${layer.base}/ability.js";\n`);
}

/** Returns the ids for which it wrote a module: the layer's own skills, the book's that were merged away, and "ability". */
export async function writeLayeredSkills(layer) {
  const ruleset = (await import(inPackage(`dist/${layer.module}.js`)))[layer.exportName];
  const base = (await import(inPackage(`dist/${layer.base}/index.js`)))[layer.base];
  const folder = inPackage(`dist/layered/${layer.id}/`);
  mkdirSync(folder, { recursive: true });
  const ids = [...new Set([...ruleset.skills, ...base.skills].map(({ id }) => id))].sort();
  for (const id of ids) {
    const skill = ruleset.skill(id);
    const { aliases } = ruleset.rules;
    const names = [skill.id, ...Object.keys(aliases).filter((old) => aliases[old] === skill.id)];
    const sourceIds = names.filter((name) => base.rules.skillIds.includes(name) && ids.includes(name));
    const tasks = exportedTasks(skill, id);
    const code = [
      ...(id === skill.id
        ? skillSource(layer, sourceIds, names)
        : [`import { skill } from "./${skill.id}.js";`, "export { skill };"]),
      ...tasks.map(([name, task]) => `export const ${name} = skill.tasks[${skill.tasks.indexOf(task)}];`),
    ];
    const types = [
      'import type { ChoiceInput, FlagInput, NumberInput } from "../../engine/inputs.js";',
      'import type { Skill } from "../../engine/skill.js";',
      'import type { Task } from "../../engine/task.js";',
      "export declare const skill: Skill;",
      ...tasks.map(
        ([name, { inputs, fields }]) =>
          `export declare const ${name}: Task<${objectType(inputs, inputType)}, ${objectType(fields, (value) => typeof value)}>;`,
      ),
    ];
    writeFileSync(new URL(`${id}.js`, folder), `${code.join("\n")}\n`);
    writeFileSync(new URL(`${id}.d.ts`, folder), `${types.join("\n")}\n`);
  }
  writeAbilityChecks(layer, folder);
  return [...ids, "ability"];
}
