// The finder knows the names of every ruleset. This keeps what one ruleset can roll.

import { splitSpecialty, toId } from "../engine/names.ts";
import { canonicalSkill } from "../engine/rules.ts";
import { type Ruleset, verbOf } from "../engine/ruleset.ts";
import { ABILITIES } from "../reading/match-name.ts";
import type { Link } from "./page.ts";
import { TASKS_IN_WORDS } from "./tasks.ts";
import { BARDIC } from "./vocabulary.ts";

/** A task that a page's words can name: its id, and its skill's. A contest also has the opposing skill's, and its keywords. */
export type NameableTask = readonly [id: string, skillId: string, opposingId?: string, keywords?: string];

/** As much of a ruleset as linking needs, which is little enough to know before any rules are loaded. */
export interface RulesIndex {
  /** The id of the skill that a name or an id stands for. Undefined where there is no such check. */
  idOf(nameId: string): string | undefined;
  readonly tasks: readonly NameableTask[];
}

export const nameableTasks = ({ rules, tasks }: Ruleset): NameableTask[] =>
  tasks.flatMap((task): NameableTask[] => {
    const opposingId = canonicalSkill(rules, task.opposed?.skill ?? "");
    if (rules.skillIds.includes(opposingId)) return [[task.id, task.skill.id, opposingId, task.keywords ?? ""]];
    return TASKS_IN_WORDS.includes(verbOf(task)) ? [[task.id, task.skill.id]] : [];
  });

const baseIdOf = (skill: string): string => splitSpecialty(toId(skill))[0];

/** The contest's task. Of several, it is the one with most of its keywords in the words around it, or else the first. */
function contestOf({ skills: [skill = ""], against }: Link, { idOf, tasks }: RulesIndex): string | undefined {
  const [ownId, otherId] = [skill, against?.skill ?? ""].map((name) => idOf(baseIdOf(name)));
  const fitting = tasks.filter(([, skillId, opposingId]) => skillId === ownId && opposingId && opposingId === otherId);
  // Where a ruleset merges Hide with Move Silently, the name that was written still tells them apart.
  const ofName = fitting.filter(([id]) => id.startsWith(`${baseIdOf(skill)}.`));
  // Where both sides use one skill, the words may be about either.
  const said = new Set(ownId === otherId ? [] : against?.words.toLowerCase().match(/\w{4,}/g));
  for (const word of `${skill} ${against?.skill}`.toLowerCase().split(" ")) said.delete(word);
  const hits = ([id, , , keywords]: NameableTask): number =>
    `${verbOf({ id })} ${keywords}`.split(/[ -]/).filter((word) => said.has(word)).length;
  const [best] = (ofName.length > 0 ? ofName : fitting).toSorted((a, b) => hits(b) - hits(a));
  return best && verbOf({ id: best[0] });
}

/** The link as these rules can roll it, if they can. A plain check stands in for a missing task, but not for a check of its own. */
export function fitRules(link: Link, index: RulesIndex): Link | undefined {
  const isAbility = (skill: string): boolean => ABILITIES.meant(skill) !== undefined;
  const skills = link.skills.filter((skill) => index.idOf(baseIdOf(skill)) ?? isAbility(skill));
  const skillId = index.idOf(baseIdOf(skills[0] ?? ""));
  const hasTask = index.tasks.some(([id, ofSkill]) => ofSkill === skillId && verbOf({ id }) === link.task);
  const task = link.against ? contestOf(link, index) : hasTask ? link.task : undefined;
  const needsTask = link.against || link.task === BARDIC;
  return skills.length > 0 && (task || !needsTask) ? { ...link, skills, task } : undefined;
}
