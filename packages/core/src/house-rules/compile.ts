import { quote } from "../engine/input-error.ts";
import { toId } from "../engine/names.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Term } from "../engine/terms.ts";
import { type LayeredRuleset, type LayerHeader, SAVE_SCORE_BASE } from "../layers/layer.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { compileBonusLists, readFeatsAndRaces } from "./bonus-sources.ts";
import { readClasses } from "./classes.ts";
import type { Context } from "./context.ts";
import type { HouseRulesFile } from "./format.ts";
import { addTask } from "./new-tasks.ts";
import { Patches } from "./patches.ts";
import { isGone } from "./phrases.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";
import { readSkillList } from "./skill-list.ts";
import { compileSkill } from "./skills.ts";
import { writeSummaries } from "./summaries.ts";
import { skillIndex, splitTask, Targets } from "./targets.ts";
import { compileTask } from "./tasks.ts";

/** The term that is added to a save bonus, where some task uses a save score. */
export const saveScoreBaseIn = ({ tasks }: Ruleset): Term | undefined =>
  tasks.flatMap(({ dc }) => dc).find(({ id }) => id === SAVE_SCORE_BASE);

function readSwitches(file: HouseRulesFile, base: Ruleset, report: Report): Partial<LayerHeader> {
  const { playersRoll, saveScoreBase, natural1: one, natural20: twenty } = file;
  if (saveScoreBase !== undefined && !saveScoreBaseIn(base)) {
    report.add(
      ["saveScoreBase"],
      `No task of ${base.name} uses a save score, so this would do nothing. Extend "known-lands" or "known-lands-30".`,
    );
  }
  return {
    playersRoll,
    saveScoreBase,
    naturals: one || twenty ? { ...(one && { one }), ...(twenty && { twenty }) } : undefined,
  };
}

function removeTasks(names: readonly string[], { report, targets, patches }: Context): void {
  names.forEach((name, index) => {
    const path = ["remove", index];
    const task = splitTask(name)[1] !== undefined && targets.task(name, path);
    if (!task) return;
    if (task.general === "check")
      report.add(path, "Every skill keeps its plain check. Remove the whole skill instead.");
    else patches.skill(task.skill.id).tasks[task.id] = null;
  });
}

function compileEntries(
  file: HouseRulesFile,
  newTaskIds: ReadonlyMap<string, string | undefined>,
  context: Context,
): void {
  const { report, targets, patches } = context;
  const firstNames = new Map<string, string>();
  const isFirst = (id: string, key: string, path: Path): boolean => {
    const first = firstNames.get(id);
    firstNames.set(id, first ?? key);
    if (first) report.add(path, `${quote(key)} is given twice: here, and as ${quote(first)}. Join the two.`);
    return !first;
  };
  for (const section of ["newSkills", "skills"] as const) {
    for (const [key, entry] of Object.entries(file[section] ?? {})) {
      const path = [section, key];
      const id = targets.skill(key, path);
      if (id && isFirst(id, key, path)) compileSkill(entry, targets.ruleset.skill(id), path, context);
    }
  }
  for (const section of ["newTasks", "tasks"] as const) {
    for (const [key, entry] of Object.entries(file[section] ?? {})) {
      const path = [section, key];
      const name = section === "tasks" ? key : newTaskIds.get(key);
      const task = name !== undefined && targets.task(name, path);
      if (!task || !isFirst(task.id, key, path)) continue;
      if (patches.removes(task)) report.add(path, isGone(task.id));
      else compileTask(entry, task, path, context);
    }
  }
}

/** Holds a file against its base, and makes the ruleset only if nothing is wrong. */
export function compile(file: HouseRulesFile, base: Ruleset, report: Report): LayeredRuleset {
  const source = file.name ?? "";
  const skillList = readSkillList(file, base, report);
  const featsAndRaces = readFeatsAndRaces(file, base.rules, report);
  let header: LayerHeader = {
    id: `${base.id}+${toId(source)}`,
    name: source,
    source,
    ...readSwitches(file, base, report),
    ...skillList,
    ...featsAndRaces.header,
  };
  const patches = new Patches();
  const apply = (): LayeredRuleset => layerRuleset({ ...header, skills: patches.skills }, base);
  const findOld = skillIndex(base.rules);
  const wasRemoved = (name: string): boolean => skillList.removeSkills.includes(findOld(name) ?? "");
  const contextSoFar = (): Context => ({ source, report, patches, targets: new Targets(apply(), report, wasRemoved) });

  // Names are looked up in the ruleset as it stands so far, so a file can change what it has merged or added.
  let context = contextSoFar();
  header = { ...header, classes: readClasses(file.newClasses ?? {}, context) };
  const newTaskIds = new Map(
    Object.entries(file.newTasks ?? {}).map(([key, entry]) => [key, addTask(key, entry, ["newTasks", key], context)]),
  );
  if (newTaskIds.size > 0 || file.newClasses) context = contextSoFar();
  removeTasks(file.remove ?? [], context);
  compileEntries(file, newTaskIds, context);
  compileBonusLists(featsAndRaces.bonusLists, file.synergies ?? {}, context);

  if (!report.isClean) throw report.toError();
  writeSummaries(context, [...newTaskIds.values()]);
  return apply();
}
