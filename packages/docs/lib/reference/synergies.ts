// What 5 ranks in a skill add to other checks. Each is declared by the skill that gains it.
import type { Ruleset, Skill, Task } from "@skillwright/core";
import { listOf, signed, skillName, splitSpecialty, type Term } from "@skillwright/core/internal";
import { skillIn } from "../rulesets.ts";
import { conditionsOf } from "./modifiers.ts";
import type { Row } from "./table.ts";

/** More tasks than this share a condition, such as a scroll, which says it better than their names. */
const MOST_TASKS_TO_NAME = 3;

/** All but the plain check and aid. */
export const ownTasks = ({ tasks }: Skill): Task[] => tasks.filter(({ general }) => !general);

const termsOf = (skill: Skill): Term[] => [...skill.modifiers, ...ownTasks(skill).flatMap(({ bonus }) => bonus)];

/** What one skill gains from a giver, such as "knowledge:arcana". */
function gainRows(gainer: Skill, giver: string): Row[] {
  const isGiven = ({ synergy }: Term): boolean => synergy === giver;
  const term = termsOf(gainer).find(isGiven);
  if (!term) return [];
  const tasks = ownTasks(gainer).filter(({ bonus }) => bonus.some(isGiven));
  const conditions = [
    ...gainer.modifiers.filter(isGiven).flatMap((each) => conditionsOf(each, {})),
    ...tasks.flatMap(({ bonus, inputs }) => bonus.filter(isGiven).flatMap((each) => conditionsOf(each, inputs))),
  ];
  const isNamed = tasks.length < ownTasks(gainer).length && (tasks.length <= MOST_TASKS_TO_NAME || !conditions[0]);
  const names = listOf(isNamed ? tasks.map(({ name }) => `“${name}”`) : []);
  const notes = [...(names ? [`Only in ${names}`] : []), ...new Set(conditions)];
  return [
    { heading: gainer.name, note: notes.map((note) => `${note}.`).join(" "), cells: [signed(Number(term.value))] },
  ];
}

/** A row for the skill, or for each of its specialties, with the skills that it helps as choices. */
export function synergiesGiven(ruleset: Ruleset, skill: Skill): Row[] {
  const all = new Set(ruleset.skills.flatMap(termsOf).flatMap(({ synergy }) => synergy ?? []));
  const givers = [...all].filter((giver) => skillIn(ruleset, splitSpecialty(giver)[0]) === skill);
  // A merged skill gives under each of its old ids.
  const nameOf = (giver: string): string => skillName(skill.rules, giver);
  return [...new Set(givers.map(nameOf))].sort().map((name) => ({
    heading: `5 ranks in ${name} help with`,
    cells: [],
    choices: givers
      .filter((giver) => nameOf(giver) === name)
      .flatMap((giver) => ruleset.skills.flatMap((gainer) => gainRows(gainer, giver))),
  }));
}
