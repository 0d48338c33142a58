import type { Skill } from "../engine/skill.ts";
import type { OldSkill, Task } from "../engine/task.ts";
import type { Term } from "../engine/terms.ts";

/** A source that helped two old skills counts once, at its best. */
function uniteTerms(terms: readonly Term[]): Term[] {
  const best = new Map<string, Term>();
  for (const term of terms) {
    // A bonus to one specialty is no rival to the same source's bonus to a whole skill.
    const id = term.specialty && !term.id.endsWith(term.specialty) ? `${term.id}-${term.specialty}` : term.id;
    const rival = best.get(id);
    if (!rival || Number(term.value) > Number(rival.value)) best.set(id, { ...term, id });
  }
  return [...best.values()];
}

/** A task's own skill with its limits, or the skills that an earlier layer merged into it. */
function oldSkillsOf({
  standsFor,
  skill,
  blocked,
  needs,
  noTake10,
  retry,
  untrained = false,
}: Task): readonly OldSkill[] {
  return standsFor ?? [{ id: skill.id, means: skill.sense ?? skill.name, blocked, needs, noTake10, retry, untrained }];
}

const hasFreeRetry = ({ retry }: Task): boolean => typeof retry !== "function" && retry.kind === "free";

/** One plain check, or one aid, that takes every old skill's inputs, and forbids only what they all forbid. */
function uniteTasks(id: string, tasks: readonly Task[]): Task {
  const first = tasks[0] as Task;
  if (tasks.length === 1) return { ...first, id };
  return {
    ...first,
    id,
    inputs: Object.assign({}, ...tasks.map(({ inputs }) => inputs), first.inputs),
    bonus: uniteTerms(tasks.flatMap(({ bonus }) => bonus)),
    standsFor: tasks.flatMap(oldSkillsOf),
    blocked: [],
    needs: [],
    untrained: false,
    reads: tasks.flatMap(({ reads, needs }) => (needs.length > 0 ? [...reads, "classes" as const] : reads)),
    noTake10: [],
    alwaysTake10: tasks.flatMap(({ alwaysTake10 }) => alwaysTake10),
    retry: (tasks.find(hasFreeRetry) ?? first).retry,
  };
}

/** Several skills as one. Their tasks keep their ids, and the first skill gives the key ability and the armor penalty. */
export function mergeSkills(id: string, skills: readonly Skill[]): Skill {
  const first = skills[0] as Skill;
  if (skills.length === 1 && first.id === id) return first;
  const all = <T>(pick: (skill: Skill) => readonly T[] | undefined): T[] =>
    skills.flatMap((skill) => pick(skill) ?? []);
  const tasks = all((skill) => skill.tasks);
  const general = ["check", "aid"].flatMap((verb) => {
    const alike = tasks.filter((task) => task.general === verb);
    return alike.length > 0 ? uniteTasks(`${id}.${verb}`, alike) : [];
  });
  const specialties = all((skill) => skill.specialties);
  return {
    ...first,
    // The old tasks already hold these, and a new task belongs to none of the old skills.
    ...(skills.length > 1 && first.id !== id && { everyTask: {}, noAid: undefined }),
    id,
    ...(skills.length > 1 && { mergedFrom: all((skill) => skill.mergedFrom ?? [skill.id]), sense: undefined }),
    ability: skills.find((skill) => skill.ability)?.ability,
    trainedOnly: skills.every((skill) => skill.trainedOnly),
    exclusiveTo: skills.every((skill) => skill.exclusiveTo) ? all((skill) => skill.exclusiveTo) : undefined,
    specialties: skills.some((skill) => skill.specialties) ? specialties : undefined,
    modifiers: uniteTerms(all((skill) => skill.modifiers)),
    effects: all((skill) => skill.effects),
    references: all((skill) => skill.references),
    lacksText: skills.some((skill) => skill.lacksText),
    gaps: all((skill) => skill.gaps),
    tasks: [...tasks.filter((task) => !task.general), ...general],
  };
}
