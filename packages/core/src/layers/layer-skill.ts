import { defineTask } from "../engine/define.ts";
import { generalInputs } from "../engine/general-inputs.ts";
import { own, splitSpecialty } from "../engine/names.ts";
import { canonicalSkill, type Rules, skillName } from "../engine/rules.ts";
import { linkSkill, type Skill } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";
import type { Term } from "../engine/terms.ts";
import { type LayerHeader, SAVE_SCORE_BASE, type SkillPatch, type TaskPatch } from "./layer.ts";
import { mergeSkills } from "./merge-skills.ts";
import { patchTask, patchTerms } from "./patch-task.ts";
import { rewording, rewordLabels, rewordTask } from "./reword.ts";

/** Keeps what layers gave to every task, so that a task from a later layer gains it too. */
interface LayeredSkill extends Skill {
  readonly patchesToAll?: readonly (readonly [patch: TaskPatch, cite: string])[];
}

/**
 * One skill under a layer. `sources` are the base's skills that become it: one, unless the layer merges them.
 * `rules` come from `layerRules`.
 */
export function layerSkill(
  layer: LayerHeader,
  rules: Rules,
  sources: readonly Skill[],
  patch: SkillPatch = {},
  reword = rewording((sources[0] as Skill).rules, rules),
): Skill {
  const first = sources[0] as Skill;
  const id = canonicalSkill(rules, first.id);
  const name = skillName(rules, id);
  const cite = `${layer.source}, ${name}`;
  const merged = mergeSkills(id, sources);
  const { patchesToAll = [] }: LayeredSkill = first;
  const { modifiers, everyTask, tasks = {}, newTasks = {}, ...header } = patch;

  const updated = (terms: readonly Term[]): readonly Term[] =>
    terms.flatMap((term) => {
      if (term.id === SAVE_SCORE_BASE && rules.saveScoreBase)
        return { ...term, assumed: false, ...rules.saveScoreBase };
      const giver = term.synergy && canonicalSkill(rules, term.synergy);
      // A synergy goes with a skill that is removed, or that is merged into the one it helped.
      return giver && (giver === id || !rules.skillIds.includes(splitSpecialty(giver)[0])) ? [] : term;
    });

  function layerTask(skill: Skill, given: Task): Task[] {
    const change = own(tasks, given.id);
    if (change === null) return [];
    let task = reword ? rewordTask(given, reword) : given;
    if (everyTask) task = patchTask(task, everyTask, cite);
    if (change) task = patchTask(task, change, cite);
    const { specialty } = generalInputs(skill, false);
    const inputs = specialty ? { ...task.inputs, specialty: task.inputs.specialty ?? specialty } : task.inputs;
    return [{ ...task, inputs, dc: updated(task.dc), bonus: updated(task.bonus) }];
  }

  return linkSkill(
    {
      ...merged,
      ...header,
      ...(everyTask && { patchesToAll: [...patchesToAll, [everyTask, cite]] }),
      // A layer that gives the skill a task of its own supplies the missing rule.
      ...(Object.keys(newTasks).length > 0 && { lacksText: false }),
      name,
      cite: id === first.id && Object.keys(header).length === 0 ? first.cite : cite,
      rules,
      modifiers: updated(
        patchTerms(reword ? rewordLabels(merged.modifiers, reword) : merged.modifiers, modifiers, cite),
      ),
    },
    (skill) => {
      // A new task under a new name belongs to all the old skills, though it has none of their own limits.
      const oldSkills = merged.mergedFrom?.includes(id)
        ? undefined
        : merged.tasks.find(({ general }) => general)?.standsFor;
      const added = Object.entries(newTasks).map(([verb, draft]) =>
        patchesToAll.reduce((task, earlier) => patchTask(task, ...earlier), {
          ...defineTask(skill, verb, { cite, ...draft }),
          standsFor: oldSkills?.map((old) => ({
            ...old,
            blocked: [],
            needs: [],
            noTake10: [],
            retry: undefined,
            untrained: false,
          })),
        } as Task),
      );
      const ordered = [
        ...merged.tasks.filter((task) => !task.general && !added.some((each) => each.id === task.id)),
        ...added,
        ...merged.tasks.filter((task) => task.general),
      ];
      return ordered.flatMap((task) => layerTask(skill, task));
    },
  );
}
