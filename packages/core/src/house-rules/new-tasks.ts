import { plainCheck } from "../engine/general-tasks.ts";
import { quote } from "../engine/input-error.ts";
import { toName } from "../engine/names.ts";
import type { Context } from "./context.ts";
import type { TaskEntry } from "./format.ts";
import { newId } from "./names.ts";
import { changeOnce } from "./patches.ts";
import type { Path } from "./problem.ts";
import { splitTask } from "./targets.ts";

/** These came to the rules after format 1, so a stored file may have its own under the same name. The file's then stands. */
const LATER_TASKS = ["knowledge.bardic", "ride.leap-distance", "spot.encounter", "use-magic-device.caster-level-check"];

/** Adds a task with nothing to beat yet, for `compileTask` to fill in. Returns its id. */
export function addTask(
  key: string,
  entry: TaskEntry,
  path: Path,
  { report, targets, patches }: Context,
): string | undefined {
  const [skillPart, verbPart = ""] = splitTask(key);
  const verb = newId(verbPart);
  if (!verb)
    return report.add(path, `${quote(key)} cannot name a task. Use a skill, a dot and a verb, as in "climb.rappel".`);
  const id = targets.skill(skillPart, path);
  if (!id) return undefined;
  const skill = targets.ruleset.skill(id);
  const old = targets.findTask(`${id}.${verb}`);
  if (old && !LATER_TASKS.includes(old.id))
    return report.add(path, `${old.id} is already a task. Change it under "tasks", or pick another verb.`);
  if (!skill.ability) return report.add(path, `${skill.name} is never rolled, so it cannot have a task.`);
  const given = (part: "dc" | "against"): boolean => entry[part] !== undefined || report.lacks(...path, part);
  if (!given("dc") && !given("against")) {
    report.add([...path, "dc"], 'A new task needs something to beat: "dc": 15, or a skill to roll "against".');
  }
  const against = given("against") && ((entry.against && targets.specialty(entry.against, [...path, "against"])) || id);
  const { summary, time, retry, outcome } = plainCheck({ id });
  const draft = {
    name: entry.name ?? toName(verb),
    summary,
    ...(against && { opposed: { who: "Opponent", skill: against } }),
    time,
    retry,
    outcome,
  };
  if (old && old.id !== `${id}.${verb}`) patches.skill(id).tasks[old.id] = null;
  changeOnce(patches.skill(id).newTasks, verb, draft, path, report);
  return `${id}.${verb}`;
}
