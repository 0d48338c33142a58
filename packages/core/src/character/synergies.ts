// What ranks in one skill add to another. Each synergy is declared by the skill that gains it.
import { toName } from "../engine/names.ts";
import { canonicalSkill, skillName } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Skill } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";
import { SYNERGY_RANKS, type Term } from "../engine/terms.ts";

/** One place where a synergy counts. */
export interface SynergyUse {
  readonly term: Term;
  /** Absent where the term is among the skill's own modifiers. */
  readonly task?: Task;
}

export interface Synergy {
  /** The canonical id of the skill that needs the ranks. With no specialty, any of its specialties will do. */
  readonly giver: string;
  readonly ranks: number;
  readonly gainer: Skill;
  /** What gains: the skill, one of its specialties, or a class feature's check such as "Wild Empathy". */
  readonly gainerName: string;
  readonly value: number;
  /** It counts in every check of what gains, so a printed total holds it. */
  readonly isInTotal: boolean;
  readonly uses: readonly SynergyUse[];
}

function gainerNameOf({ id, rules }: Skill, { term, task }: SynergyUse): string {
  if (task?.classCheck) return toName(task.classCheck);
  return skillName(rules, term.specialty ? `${id}:${term.specialty}` : id);
}

const isInTotal = ({ term, task }: SynergyUse): boolean => (task ? Boolean(task.classCheck) : !term.when);

function synergiesGainedBy(gainer: Skill): Synergy[] {
  const uses: SynergyUse[] = [
    ...gainer.modifiers.map((term) => ({ term })),
    ...gainer.tasks.flatMap((task) => task.bonus.map((term) => ({ term, task }))),
  ];
  const synergies = new Map<string, Synergy>();
  for (const use of uses) {
    const { synergy, value } = use.term;
    if (!synergy || typeof value !== "number") continue;
    const gainerName = gainerNameOf(gainer, use);
    // The old skills behind a merged one keep their synergies apart, as each has its own condition.
    const key = [synergy, gainerName, value].join();
    const all = [...(synergies.get(key)?.uses ?? []), use];
    const giver = canonicalSkill(gainer.rules, synergy);
    synergies.set(key, {
      giver,
      ranks: SYNERGY_RANKS,
      gainer,
      gainerName,
      value,
      isInTotal: all.some(isInTotal),
      uses: all,
    });
  }
  return [...synergies.values()];
}

/** Every synergy between a ruleset's skills, in the order of the skills that gain. */
export const synergiesOf = (ruleset: Ruleset): Synergy[] => ruleset.skills.flatMap(synergiesGainedBy);
