import type { Skill } from "../engine/skill.ts";
import type { Context } from "./context.ts";
import type { SkillEntry } from "./format.ts";
import { findInput } from "./inputs.ts";
import type { Path } from "./problem.ts";
import { compileRows } from "./rows.ts";
import { compileTerms } from "./terms.ts";

export function compileSkill(entry: SkillEntry, skill: Skill, path: Path, context: Context): void {
  const { report, patches } = context;
  if (!skill.ability) {
    report.add(path, `${skill.name} is never rolled, so these changes would do nothing.`);
    return;
  }
  const patch = patches.skill(skill.id);
  if (entry.ability) patch.ability = entry.ability;
  if (entry.trainedOnly !== undefined) patch.trainedOnly = entry.trainedOnly;
  if (entry.armorPenalty !== undefined) patch.armorPenalty = Number(entry.armorPenalty);
  if (entry.bonus) compileTerms(entry.bonus, patches.modifiers(skill), [...path, "bonus"], context);

  const tasks = skill.tasks.filter((task) => !patches.removes(task));
  for (const [key, rows] of Object.entries(entry.rows ?? {})) {
    const here = [...path, "rows", key];
    const name = findInput(Object.assign({}, ...tasks.map(({ inputs }) => inputs)), key, here, report);
    for (const task of tasks) if (name && task.inputs[name]) compileRows(rows, task, name, here, context);
  }
}
