// What ranks in a skill add to other checks, as its page prints them.
import type { Ruleset, Skill, Task } from "@skillwright/core";
import { listOf, type Synergy, signed, skillName, splitSpecialty, synergiesOf } from "@skillwright/core/internal";
import { conditionsOf } from "./modifiers.ts";
import type { Row } from "./table.ts";

/** More tasks than this share a condition, such as a scroll, which says it better than their names. */
const MOST_TASKS_TO_NAME = 3;

/** All but the plain check and aid. */
export const ownTasks = ({ tasks }: Skill): Task[] => tasks.filter(({ general }) => !general);

/** In sentences. Empty for one that counts in every check of what gains it. */
export function whenItCounts({ gainer, uses, isInTotal }: Synergy): string {
  if (isInTotal) return "";
  const tasks = ownTasks(gainer).filter((own) => uses.some(({ task }) => task === own));
  const conditions = uses.flatMap(({ term, task }) => conditionsOf(term, task?.inputs ?? {}));
  const isNamed = tasks.length < ownTasks(gainer).length && (tasks.length <= MOST_TASKS_TO_NAME || !conditions[0]);
  const names = listOf(isNamed ? tasks.map(({ name }) => `“${name}”`) : []);
  const notes = [...(names ? [`Only in ${names}`] : []), ...new Set(conditions)];
  return notes.map((note) => `${note}.`).join(" ");
}

const gainRow = (synergy: Synergy): Row => ({
  heading: synergy.gainerName,
  note: whenItCounts(synergy),
  cells: [signed(synergy.value)],
});

/** A row for the skill, or for each of its specialties, with the skills that it helps as choices. */
export function synergiesGiven(ruleset: Ruleset, skill: Skill): Row[] {
  const given = synergiesOf(ruleset).filter(({ giver }) => splitSpecialty(giver)[0] === skill.id);
  const headingOf = ({ giver, ranks }: Synergy): string =>
    `${ranks} ranks in ${skillName(skill.rules, giver)} help with`;
  return [...new Set(given.map(headingOf))].sort().map((heading) => ({
    heading,
    cells: [],
    choices: given.filter((synergy) => headingOf(synergy) === heading).map(gainRow),
  }));
}
