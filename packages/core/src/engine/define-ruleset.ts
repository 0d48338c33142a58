// Apart from `ruleset.ts`, so that only a whole ruleset carries the ability checks.

import { defineAbilityChecks } from "./ability-tasks/index.ts";
import { ABILITY_SKILL } from "./actor.ts";
import type { ChoiceInput } from "./inputs.ts";
import { splitSpecialty, toId } from "./names.ts";
import { requireType } from "./require.ts";
import { canonicalSkill, type Rules, skillName } from "./rules.ts";
import { type Ruleset, verbOf } from "./ruleset.ts";
import { linkSkill, type Skill } from "./skill.ts";
import type { Task } from "./task.ts";
import { unknownName } from "./unknown-name.ts";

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

export function defineRuleset(rules: Rules, skills: readonly Skill[]): Ruleset {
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
