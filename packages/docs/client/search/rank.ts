// What the rules have for a player's words, the best first. It knows no page, so its tests run in Node.
import { type CheckReading, findTasks, parseCheck, type Ruleset, type Skill, type Task } from "@skillwright/core";
import { toId, verbOf } from "@skillwright/core/internal";
import { GENERAL_RULES, type GeneralRule } from "../../lib/general-rules.ts";
import { RULESETS, skillIn } from "../../lib/rulesets.ts";

/** A task, with as much of a check as the words gave. */
export type Asked = Pick<CheckReading, "task" | "inputs" | "actor" | "take" | "assumed" | "unread">;

type RulesMatch =
  | { readonly kind: "skill"; readonly ruleset: Ruleset; readonly skill: Skill; readonly asked?: Asked }
  | { readonly kind: "task"; readonly ruleset: Ruleset; readonly asked: Asked };

export type Match = RulesMatch | { readonly kind: "rule"; readonly rule: GeneralRule };

export interface Ranking {
  readonly matches: readonly Match[];
  /** The first match explains every word. Otherwise it is a guess, and the site's other pages are searched too. */
  readonly isUnderstood: boolean;
}

const MOST_TASKS = 5;
/** Enough of a word to know it by, whatever its ending. */
const STEM_LENGTH = 6;

const wordsOf = (text: string): string[] => toId(text).split(/[-:]/);

/** What one ruleset makes of a request. */
interface Understanding {
  readonly ruleset: Ruleset;
  readonly query: string;
  readonly skills: readonly Skill[];
  readonly readings: readonly CheckReading[];
}

/** A skill's name, whole or half typed. A skill with no task has nothing else to be found by, so its noun will do. */
function skillsNamed(ruleset: Ruleset, query: string): Skill[] {
  const start = toId(query);
  const ids = [...ruleset.skills.map(({ id }) => id), ...Object.keys(ruleset.rules.aliases)];
  const named = ids.filter((id) => start && `-${id}`.includes(`-${start}`)).flatMap((id) => skillIn(ruleset, id) ?? []);
  const taskless = ruleset.skills.filter(
    ({ id, tasks }) => tasks.length === 0 && start.includes(wordsOf(id).at(-1) ?? id),
  );
  return [...new Set([...named, ...taskless])];
}

function understand(ruleset: Ruleset, query: string): Understanding {
  const { task, others, ...likeliest } = parseCheck(ruleset, query);
  const readings = task ? [{ ...likeliest, task }, ...others] : [];
  // A request that fits every skill alike, as "aid another" does, is for none of them.
  const fitsAll = readings.length > MOST_TASKS && readings.every((reading) => reading.task.general);
  return { ruleset, query, skills: skillsNamed(ruleset, query), readings: fitsAll ? [] : readings };
}

/** How many words a ruleset does not explain. One that it takes for a name is half explained. */
function missedIn({ skills, readings: [first] }: Understanding): number {
  if (skills.length > 0) return 0;
  return first ? first.unread.length + first.passedOver.length / 2 : Number.POSITIVE_INFINITY;
}

const unasked = (task: Task): Asked => ({ task, inputs: {}, actor: {}, take: undefined, assumed: [], unread: [] });

/** With no DC, a plain check has nothing to show but its skill. */
function matchOf(ruleset: Ruleset, asked: Asked): RulesMatch {
  const { task, inputs } = asked;
  const isSkillAlone = task.general === "check" && inputs.dc === undefined && task.skill.ability !== undefined;
  return isSkillAlone ? { kind: "skill", ruleset, skill: task.skill, asked } : { kind: "task", ruleset, asked };
}

function matchesOf({ ruleset, query, skills, readings }: Understanding): RulesMatch[] {
  // A search for tasks guesses at misspelt words, which half of a skill's name is not.
  const related = (skills.length > 0 && readings.length === 0 ? [] : findTasks(ruleset, query))
    .filter((task) => !task.general && readings.every((reading) => reading.task.id !== task.id))
    .map(unasked);
  const asked = [...readings, ...related].slice(0, MOST_TASKS).map((each) => matchOf(ruleset, each));
  const isNamed = (match: Match): boolean => match.kind === "skill" && skills.some(({ id }) => id === match.skill.id);
  return [
    ...skills.map((skill): RulesMatch => ({ kind: "skill", ruleset, skill })),
    ...asked.filter((match) => !isNamed(match)),
  ];
}

/** Under any of its names: 3.0 follows tracks with Wilderness Lore, and reads lips with a skill of its own. */
function counterpartIn(ruleset: Ruleset, task: Task): Task | undefined {
  const ofSkill = skillIn(ruleset, task.skill.id)?.tasks.find((each) => verbOf(each) === verbOf(task));
  return ofSkill ?? ruleset.tasks.find(({ id, name }) => id === task.id || (name === task.name && !task.general));
}

/** The skills that another ruleset has merged into one of its own, as Listen and Spot are in Perception. */
function partsIn(ruleset: Ruleset, merged: { ruleset: Ruleset; skill: Skill }): Match[] {
  if (skillIn(ruleset, merged.skill.id)) return [];
  const parts = ruleset.skills.filter(({ id }) => skillIn(merged.ruleset, id)?.id === merged.skill.id);
  return parts.map((skill) => ({ kind: "skill", ruleset, skill }));
}

/** Stops at the first, since a ruleset's first request builds its vocabulary. */
function betterThan(request: Understanding): Understanding | undefined {
  for (const ruleset of RULESETS.filter((other) => other !== request.ruleset)) {
    const other = understand(ruleset, request.query);
    if (missedIn(other) < missedIn(request)) return other;
  }
  return undefined;
}

/** Another ruleset's best result, if it explains more words. */
function elsewhere(request: Understanding): { match: RulesMatch; missed: number } | undefined {
  const better = missedIn(request) > 0 ? betterThan(request) : undefined;
  const [match] = better ? matchesOf(better) : [];
  return better && match ? { match, missed: missedIn(better) } : undefined;
}

/** A rule that only another ruleset has comes first. So does this ruleset's form of a task that the other found. */
function acrossRulesets(request: Understanding): Ranking {
  const { ruleset } = request;
  const matches = matchesOf(request);
  const isUnderstood = missedIn(request) === 0 || request.readings[0]?.unread.length === 0;
  const { match, missed } = elsewhere(request) ?? {};
  if (!match) return { matches, isUnderstood };
  const parts = match.kind === "skill" ? partsIn(ruleset, match) : [];
  if (parts.length > 0) return { matches: [...parts, match], isUnderstood: missed === 0 };
  const task = match.kind === "task" ? counterpartIn(ruleset, match.asked.task) : undefined;
  const isOnlyThere = match.kind === "task" ? !task : !skillIn(ruleset, match.skill.id);
  if (isOnlyThere) return { matches: [match, ...matches], isUnderstood: missed === 0 };
  if (isUnderstood) return { matches, isUnderstood };
  const isListed = (each: Match): boolean => each.kind === "task" && each.asked.task === task;
  const own = task ? [matches.find(isListed) ?? matchOf(ruleset, unasked(task))] : [];
  return { matches: [...own, ...matches.filter((each) => !isListed(each)), match], isUnderstood };
}

/** The search without the rules' names, and without the words of their own texts: "take 10 while threatened". */
function apartFrom(rules: readonly GeneralRule[], words: string): string {
  const stemOf = (word: string): string => word.slice(0, STEM_LENGTH);
  const theirs = new Set(
    rules.flatMap(({ text }) =>
      wordsOf(text)
        .filter(({ length }) => length >= STEM_LENGTH - 1)
        .map(stemOf),
    ),
  );
  const rest = rules.reduce((text, { called }) => text.replace(called, ""), words);
  return wordsOf(rest)
    .filter((word) => !theirs.has(stemOf(word)))
    .join(" ");
}

export function rank(ruleset: Ruleset, query: string): Ranking {
  const request = understand(ruleset, query);
  const words = wordsOf(query).join(" ");
  const rules = GENERAL_RULES.filter(({ called }) => called.test(words));
  if (rules.length === 0) return acrossRulesets(request);

  // "Can I take 10" asks for the general rule, and "take 10 on a climb" for the skill before it.
  const general = rules.map((rule): Match => ({ kind: "rule", rule }));
  const rest = understand(ruleset, apartFrom(rules, words));
  const skillIds = new Set(rest.readings.map(({ task }) => task.skill.id));
  if (skillIds.size !== 1) return { matches: general, isUnderstood: true };
  // The whole request says more where it reads the rule's name too, as a take or an aid.
  const [whole] = request.readings;
  const isWholeRead = whole && skillIds.has(whole.task.skill.id) && (whole.take || whole.unread.length === 0);
  const asked = isWholeRead ? request : rest;
  const [best = [], ...others] = matchesOf(asked);
  const isUnderstood = asked.readings[0]?.unread.length === 0;
  return { matches: [best, general, others].flat(), isUnderstood };
}
