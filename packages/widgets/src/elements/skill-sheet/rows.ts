import { type Actor, type Attempt, check, type Ruleset, type Skill, skillBonus } from "@skillwright/core";
import { ABILITY_NAMES, toName } from "@skillwright/core/internal";
import { ABILITIES } from "../../check/ability.ts";
import { plainTask } from "../../check/choose-task.ts";
import type { InputValues } from "../../check/view.ts";

export interface SheetRow {
  readonly name: string;
  readonly inputs: InputValues;
  readonly attempt: Attempt;
  /** Absent for an ability or a class feature. */
  readonly skill?: Skill;
}

/** A specialty that the character has gets a row of its own. */
function skillRows(ruleset: Ruleset, actor: Actor): SheetRow[] {
  const held = Object.keys({ ...actor.totals, ...actor.ranks });
  const skills = ruleset.skills.flatMap((skill) => {
    const specialties = skill.specialties ? held.filter((id) => id.startsWith(`${skill.id}:`)) : [];
    return specialties.length > 0 ? specialties.map((id) => ruleset.skill(id)) : skill;
  });
  return skills.flatMap((skill) => {
    const task = plainTask(skill);
    return task ? { name: skill.name, skill, inputs: {}, attempt: check(task, {}, actor) } : [];
  });
}

/** Bardic knowledge and wild empathy, where the sheet prints a total. */
function featureRows({ tasks }: Ruleset, actor: Actor): SheetRow[] {
  return Object.keys(actor.totals ?? {}).flatMap((id) => {
    const task = tasks.find(({ classCheck }) => classCheck === id);
    return task ? { name: toName(id), inputs: {}, attempt: check(task, {}, actor) } : [];
  });
}

function abilityRows(ruleset: Ruleset, actor: Actor): SheetRow[] {
  return ABILITIES.filter((ability) => actor.abilities?.[ability] !== undefined).map((ability) => ({
    name: `${ABILITY_NAMES[ability]} check`,
    inputs: { ability },
    attempt: check(ruleset.task("ability.check"), { ability }, actor),
  }));
}

/** All that the character can roll. */
export const rowsOf = (ruleset: Ruleset, actor: Actor): SheetRow[] =>
  [skillRows, featureRows, abilityRows]
    .flatMap((rows) => rows(ruleset, actor))
    .filter(({ attempt }) => !attempt.blocked);

export const notesOf = ({ skill, attempt }: SheetRow): readonly string[] =>
  skill ? skillBonus(skill, attempt.actor).notes : attempt.notes;
