// One skill's entry, as one ruleset has it.
import type { Ruleset, Skill } from "@skillwright/core";
import { ABILITY_NAMES, listOf } from "@skillwright/core/internal";
import { modifierRows } from "./modifiers.ts";
import { sharedBy, withoutRepeats } from "./repeats.ts";
import { ownTasks, synergiesGiven } from "./synergies.ts";
import type { Row, Table } from "./table.ts";
import { describeTask, type TaskEntry } from "./task.ts";

export interface SkillEntry {
  readonly id: string;
  readonly name: string;
  /** Its key ability, training and armor, as a book puts them after the name. */
  readonly traits: string;
  readonly tasks: readonly TaskEntry[];
  /** The rule of its plain check, where the sources give it no task. */
  readonly plainCheck: string | undefined;
  readonly modifiers: readonly Row[];
  readonly limits: readonly string[];
  /** The skills that 5 ranks in this one help. */
  readonly synergies: readonly Row[];
  /** What it gives without a roll. */
  readonly effects: readonly string[];
  readonly references: readonly Table[];
  readonly gaps: readonly string[];
}

export const abilityOf = ({ ability }: Skill): string => (ability ? ABILITY_NAMES[ability] : "No check");

function traitsOf(skill: Skill): string {
  const { trainedOnly, armorPenalty, exclusiveTo } = skill;
  const traits = [
    abilityOf(skill),
    trainedOnly && "trained only",
    armorPenalty > 0 && `${armorPenalty > 1 ? "double " : ""}armor check penalty`,
    exclusiveTo && `${listOf(exclusiveTo)} only`,
  ];
  return traits.filter(Boolean).join("; ");
}

export function describeSkill(ruleset: Ruleset, skill: Skill): SkillEntry {
  const { id, name, gaps, rules } = skill;
  const tasks = ownTasks(skill).map(describeTask);
  const shared = sharedBy(tasks);
  // Skill Focus is declared even for a skill that is never rolled.
  const modifiers = skill.ability ? skill.modifiers : [];
  return {
    id,
    name,
    traits: traitsOf(skill),
    tasks: withoutRepeats(tasks, shared),
    plainCheck: tasks.length === 0 ? skill.tasks[0]?.summary : undefined,
    modifiers: [...modifiers.flatMap((term) => modifierRows(term, {}, rules)), ...shared.checkModifiers],
    limits: shared.limits,
    synergies: synergiesGiven(ruleset, skill),
    effects: skill.effects.flatMap(({ inPrint }) => inPrint || []),
    references: skill.references.map(({ name: caption, columns, rows }) => ({
      caption,
      columns,
      rows: rows.map(([heading = "", ...cells]) => ({ heading, cells })),
    })),
    gaps,
  };
}
