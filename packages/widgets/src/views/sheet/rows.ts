// All that one character can roll, in the order of their sheet.
import { type Actor, type Ruleset, type Skill, skillBonus } from "@skillwright/core";
import { ABILITY_NAMES, toName } from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import type { LogEntry } from "../../stores/log.ts";
import { ABILITIES } from "../check/ability.ts";
import { plainTask } from "../check/choose-task.ts";
import { memberCheck, type Way } from "../rolls/member-check.ts";
import type { TryRow } from "../rolls/party-roll.ts";

export interface SheetRow {
  readonly name: string;
  readonly way: Way;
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
    return task ? { name: skill.name, skill, way: { task, inputs: {} } } : [];
  });
}

/** Bardic knowledge and wild empathy, where the sheet prints a total. */
function featureRows({ tasks }: Ruleset, actor: Actor): SheetRow[] {
  return Object.keys(actor.totals ?? {}).flatMap((id) => {
    const task = tasks.find(({ classCheck }) => classCheck === id);
    return task ? { name: toName(id), way: { task, inputs: {} } } : [];
  });
}

function abilityRows(ruleset: Ruleset, actor: Actor): SheetRow[] {
  return ABILITIES.filter((ability) => actor.abilities?.[ability] !== undefined).map((ability) => ({
    name: `${ABILITY_NAMES[ability]} check`,
    way: { task: ruleset.task("ability.check"), inputs: { ability } },
  }));
}

const MOST_LATEST = 3;

/** The rows that the character last rolled, in any widget, the latest first. */
function latestRows(rows: readonly SheetRow[], { name }: Actor, log: readonly LogEntry[]): SheetRow[] {
  const rolled = log.filter(({ who }) => who === name).reverse();
  const rowsOf = (skillId: string): SheetRow[] => rows.filter(({ skill }) => skill?.id === skillId);
  return [...new Set(rolled.map(({ skill }) => skill))].flatMap(rowsOf).slice(0, MOST_LATEST);
}

/**
 * The skills last rolled come first, and then the best. So that no row moves under a thumb, the order goes by the
 * sheet with nothing switched on, and by `earlierRolls`, which were made before it was opened.
 */
export function rowsOf(ruleset: Ruleset, sheet: Member, earlierRolls: readonly LogEntry[]): SheetRow[] {
  const { affectedBy: _, ...actor } = sheet.actor;
  const bestFirst = [skillRows, featureRows, abilityRows]
    .flatMap((rows) => rows(ruleset, actor))
    .map((row) => ({ row, total: memberCheck(row.way, { ...sheet, actor }).attempt?.bonus.total ?? 0 }))
    .sort((a, b) => b.total - a.total)
    .map(({ row }) => row);
  return [...new Set([...latestRows(bestFirst, actor, earlierRolls), ...bestFirst])];
}

/** A skill's notes tell of all its tasks, and not only of its plain check. */
export const notesOf = (rows: readonly SheetRow[], { key, shown: { attempt } }: TryRow): readonly string[] => {
  const skill = rows.find(({ name }) => name === key)?.skill;
  return skill ? skillBonus(skill, attempt.actor).notes : attempt.notes;
};
