import type { Skill } from "../engine/skill.ts";
import type { Rule, Task } from "../engine/task.ts";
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

const isSameLimit = (a: Rule, b: Rule): boolean => a === b || (a.id !== undefined && a.id === b.id);

/** One plain check, or one aid, that takes every old skill's inputs and keeps only the limits they all had. */
function uniteTasks(id: string, tasks: readonly Task[]): Task {
  const first = tasks[0] as Task;
  const shared = (key: "blocked" | "needs" | "noTake10"): Rule[] =>
    first[key].filter((limit) => tasks.every((task) => task[key].some((other) => isSameLimit(limit, other))));
  return {
    ...first,
    id,
    inputs: Object.assign({}, ...tasks.map(({ inputs }) => inputs), first.inputs),
    bonus: uniteTerms(tasks.flatMap(({ bonus }) => bonus)),
    blocked: shared("blocked"),
    needs: shared("needs"),
    noTake10: shared("noTake10"),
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
