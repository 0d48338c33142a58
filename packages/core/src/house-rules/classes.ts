import { quote } from "../engine/input-error.ts";
import { toId } from "../engine/names.ts";
import type { LayerClass } from "../layers/layer.ts";
import type { Context } from "./context.ts";
import type { ClassEntry, Table } from "./format.ts";
import { emptyTable, findName, newId } from "./names.ts";
import type { Path } from "./problem.ts";

/** What a book's list prints after a skill, and is no specialty: "Craft (Int)", "Knowledge (all skills)". */
const NO_SPECIALTY = /\((?:str|dex|con|int|wis|cha|none|any|all\b[^)]*)\)/gi;

function readClassSkill(given: string, path: Path, { targets, report }: Context): string | undefined {
  const name = given.replace(NO_SPECIALTY, "").trim();
  if (!/[,;]/.test(name)) return targets.specialty(name, path);
  return report.add(path, `${quote(given)} names several. Give each its own quotes, as in ["Craft (bows)", "Hide"].`);
}

/**
 * The file's classes, by id. One may be known already, and then takes the file's figures. So a file can change a
 * class's list, and still loads when a later version learns the name.
 */
export function readClasses(entries: Table<ClassEntry>, context: Context): Table<LayerClass> {
  const classes = emptyTable<LayerClass>();
  for (const [name, { skillPoints, classSkills, armor, spellsFrom, psionicsFrom }] of Object.entries(entries)) {
    const path = ["newClasses", name];
    const skills = classSkills.flatMap(
      (skill, index) => readClassSkill(skill, [...path, "classSkills", index], context) ?? [],
    );
    if (!newId(name)) {
      context.report.add(path, `${quote(name)} cannot name a class. Use words.`);
      continue;
    }
    classes[findName(context.targets.ruleset.rules.classes, name) ?? toId(name)] = {
      skillPoints,
      classSkills: [...new Set(skills)],
      ...(armor && { armor }),
      ...(spellsFrom && { spellsFrom }),
      ...(psionicsFrom && { psionicsFrom }),
    };
  }
  return classes;
}
