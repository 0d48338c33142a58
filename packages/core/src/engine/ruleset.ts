import { defineAbilityChecks } from "./ability-checks.ts";
import { ABILITY_SKILL } from "./actor.ts";
import type { ChoiceInput } from "./inputs.ts";
import { splitSpecialty, toId } from "./names.ts";
import { requireType } from "./require.ts";
import { canonicalSkill, type Rules, skillName } from "./rules.ts";
import { linkSkill, type Skill } from "./skill.ts";
import type { Task } from "./task.ts";
import { unknownName } from "./unknown-name.ts";

/** What a class offers to someone who buys ranks. A skill with no specialty stands for all of them. */
export interface ClassTable {
  /** For each level, before Intelligence. */
  readonly skillPoints: number;
  readonly skills: readonly string[];
  /** Its members choose their class skills, and list them in `classSkills`. */
  readonly picksSkills?: boolean;
  /** The skills that one domain or another would add. */
  readonly domainSkills?: readonly string[];
  /** The skill points that reading and writing cost, for a class that starts without them. */
  readonly literacyPoints?: number;
}

export type ClassTables = Readonly<Record<string, ClassTable>>;

/** An edition, or a campaign's changes to one. Members marked internal may change in any release. */
export interface Ruleset {
  readonly id: string;
  readonly name: string;
  /** @internal */
  readonly rules: Rules;
  /** @internal */
  readonly classTables: ClassTables;
  readonly skills: readonly Skill[];
  /** Every skill's tasks, then "ability.check" and "ability.break". */
  readonly tasks: readonly Task[];
  /** A skill by any of its ids or names, with or without a specialty. "ability" gives the ability checks. */
  skill(id: string): Skill;
  /** A task by its id, such as "open-lock.open". Throws an InputError for an id that the ruleset lacks. */
  task(id: string): Task;
}

function withSpecialty(skill: Skill, specialty: string): Skill {
  const name = skillName(skill.rules, `${skill.id}:${specialty}`);
  const specialised = linkSkill({ ...skill, specialty }, () =>
    skill.tasks.map((each) => ({
      ...each,
      inputs: { ...each.inputs, specialty: { ...(each.inputs.specialty as ChoiceInput), default: specialty } },
    })),
  );
  return Object.freeze({ ...specialised, name });
}

export const verbOf = ({ id }: Pick<Task, "id">): string => id.slice(id.lastIndexOf(".") + 1);

export function defineRuleset(rules: Rules, skills: readonly Skill[], classTables: ClassTables): Ruleset {
  const skillsById = new Map(skills.map((skill) => [skill.id, skill]));
  const { skill: ability } = defineAbilityChecks(rules);
  const tasks: readonly Task[] = Object.freeze([...skills.flatMap((skill) => skill.tasks), ...ability.tasks]);
  const tasksById = new Map(tasks.map((each) => [each.id, each]));

  function findSkill(name: string): Skill | undefined {
    const [base, specialty] = splitSpecialty(canonicalSkill(rules, toId(name)));
    const skill = base === ABILITY_SKILL ? ability : skillsById.get(base);
    return skill?.specialties && specialty ? withSpecialty(skill, specialty) : skill;
  }

  return Object.freeze({
    id: rules.id,
    name: rules.name,
    rules,
    classTables,
    skills: Object.freeze([...skills]),
    tasks,
    skill(id: string): Skill {
      const skill = findSkill(requireType<string>("skill", id, ""));
      if (!skill) throw unknownName("skill", id, [...skillsById.keys(), ...Object.keys(rules.aliases)]);
      return skill;
    },
    task(id: string): Task {
      const exact = tasksById.get(requireType<string>("task", id, ""));
      if (exact) return exact;
      const dot = id.lastIndexOf(".");
      const verb = toId(id.slice(dot + 1));
      const found = dot > 0 && findSkill(id.slice(0, dot))?.tasks.find((each) => verbOf(each) === verb);
      if (!found) throw unknownName("task", id, [...tasksById.keys()]);
      return found;
    },
  });
}
