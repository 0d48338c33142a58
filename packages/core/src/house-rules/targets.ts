import { quote } from "../engine/input-error.ts";
import { own, splitSpecialty, toId } from "../engine/names.ts";
import { canonicalSkill, type Rules, skillName } from "../engine/rules.ts";
import { type Ruleset, verbOf } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { finderOf, squash } from "./names.ts";
import { isGone } from "./phrases.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";

/** The parts of a file that give skills their names. */
const NAMING_KEYS = ["merge", "rename", "newSkills"];

/** "Move Silently.sneak" gives "Move Silently" and "sneak". */
export function splitTask(name: string): [skill: string, verb: string | undefined] {
  const dot = name.lastIndexOf(".");
  return dot < 0 ? [name, undefined] : [name.slice(0, dot), name.slice(dot + 1)];
}

/** Looks a skill up under any of its names. */
export function skillIndex(rules: Rules): (name: string) => string | undefined {
  const wholeAliases = Object.keys(rules.aliases).filter((id) => !id.includes(":"));
  const find = finderOf([...wholeAliases, ...rules.skillIds], String);
  return (name) => {
    const id = find(name);
    return id && (own(rules.aliases, id) ?? id);
  };
}

/** Finds what a file names in one ruleset. Each search reports its own failure. */
export class Targets {
  readonly ruleset: Ruleset;
  readonly #report: Report;
  readonly #findSkill: (name: string) => string | undefined;
  readonly #wasRemoved: (name: string) => boolean;
  readonly #tasks = new Map<string, Task>();

  constructor(ruleset: Ruleset, report: Report, wasRemoved: (name: string) => boolean) {
    this.ruleset = ruleset;
    this.#report = report;
    this.#findSkill = skillIndex(ruleset.rules);
    this.#wasRemoved = wasRemoved;
    for (const task of ruleset.skills.flatMap(({ tasks }) => tasks).reverse()) {
      const verb = squash(verbOf(task));
      // Merged skills may share a verb, and then the old skill's name tells their tasks apart.
      for (const skill of [task.skill.id, splitTask(task.id)[0]]) this.#tasks.set(`${squash(skill)}.${verb}`, task);
    }
  }

  /** A whole skill's id. */
  skill(name: string, path: Path): string | undefined {
    const { rules } = this.ruleset;
    const id = this.#findSkill(name);
    if (id) return id;
    const whole = this.#findSkill(splitSpecialty(toId(name))[0]);
    if (whole) return this.#report.add(path, `Name the whole skill here, as "${skillName(rules, whole)}".`, whole);
    if (this.#wasRemoved(name)) return this.#report.add(path, isGone(quote(name)));
    if (NAMING_KEYS.some((key) => this.#report.lacks(key, name))) return undefined;
    const names = (): string[] => [...rules.skillIds, ...Object.keys(rules.aliases)];
    const advice = path[0] === "skills" ? 'To add a skill, put it under "newSkills".' : "";
    return void this.#report.unknown(path, name, "a skill in these rules", names, advice);
  }

  /** A skill's id with any specialty, as in "knowledge:arcana". */
  specialty(name: string, path: Path): string | undefined {
    const { rules } = this.ruleset;
    const [whole, typed] = splitSpecialty(toId(name));
    const id = this.skill(typed ? whole : name, path);
    if (!id || !typed) return id;
    const { specialties, name: skill } = this.ruleset.skill(id);
    if (!specialties) return this.#report.add(path, `${skill} has no specialties. Write "${skill}" alone.`, id);
    const full = canonicalSkill(rules, `${id}:${typed}`);
    const known = specialties.map((each) => `${id}:${each}`);
    // Any specialty is allowed, unless it looks like a slip for a known one.
    const near = known.includes(full) ? undefined : this.#report.suggest(typed, () => specialties);
    if (!near) return full;
    return this.#report.add(
      path,
      `${quote(name)} is not a known specialty. Did you mean "${id}:${near}"?`,
      `${id}:${near}`,
    );
  }

  findTask(name: string): Task | undefined {
    const [skill, verb = ""] = splitTask(name);
    const under = (id: string): Task | undefined => this.#tasks.get(`${squash(id)}.${squash(verb)}`);
    return under(skill) ?? under(this.#findSkill(skill) ?? "");
  }

  task(name: string, path: Path): Task | undefined {
    const task = this.findTask(name);
    if (task || this.#report.lacks("newTasks", name)) return task;
    const [skillPart] = splitTask(name);
    if (this.#wasRemoved(skillPart)) return void this.skill(skillPart, path);
    if (squash(skillPart) === "ability") return this.#report.add(path, "The ability check cannot be changed.");
    const skill = this.#findSkill(skillPart);
    const owner = skill ? this.ruleset.skill(skill) : undefined;
    const known = () => (owner ?? this.ruleset).tasks.map(({ id, name: label }) => ({ id, label }));
    const advice = path[0] === "tasks" ? 'To add a task, put it under "newTasks".' : "";
    return void this.#report.unknown(
      path,
      name,
      `a task ${owner ? `of ${owner.name}` : "in these rules"}`,
      known,
      advice,
    );
  }
}
