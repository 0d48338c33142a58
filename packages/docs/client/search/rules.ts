// What the rules have for a player's words.
import {
  type Attempt,
  type CheckReading,
  check,
  findTasks,
  InputError,
  parseCheck,
  type Ruleset,
  type Task,
  toMetric,
} from "@skillwright/core";
import { listOf, numeral, percent, signed, toId } from "@skillwright/core/internal";
import { RULESETS, rulesetWithId, skillIn } from "../../lib/rulesets.ts";
import { settingOf } from "../settings.ts";
import { checkLink, skillLink } from "./link.ts";

export interface Found {
  readonly url: URL;
  readonly title: string;
  readonly detail: string;
}

const MOST_TASKS = 5;

const inUnits = (text: string): string => (settingOf("units") === "metric" ? toMetric(text) : text);

/** How someone with this bonus fares. A take leaves nothing to chance, so it has no odds. */
function prospectOf(attempt: Attempt, bonus: number, take: CheckReading["take"]): string | undefined {
  if (!take) {
    const { success } = attempt.odds();
    return success === undefined ? undefined : `At ${signed(bonus)}: ${percent(success)}.`;
  }
  const taken = attempt.take(take);
  if (taken.blocked) return taken.blocked.reason;
  return `At ${signed(bonus)}, taking ${take} makes ${numeral(taken.total)}. ${taken.outcome?.text ?? ""}`;
}

/** The answer, as far as the words give one. */
function answerTo({ task, inputs, actor, take }: CheckReading): string {
  const attempt = check(task, inputs, { bonus: 0, ...actor });
  if (attempt.blocked) return attempt.blocked.reason;
  const { dc } = attempt;
  const hasSituation = Object.keys(inputs).length > 0;
  const sentences = [
    dc && hasSituation && `DC ${numeral(dc.total)}. ${dc.lines.map(({ label }) => label).join("; ")}.`,
    actor.bonus !== undefined && prospectOf(attempt, actor.bonus, take),
  ];
  return sentences.filter(Boolean).join(" ") || task.summary;
}

function detailOf(reading: CheckReading): string {
  const unread = listOf(reading.unread.map((word) => `“${word}”`));
  try {
    return `${unread && `Not understood: ${unread}. `}${inUnits(answerTo(reading))}`;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

const titleOf = ({ name, skill }: Task): string => (name === skill.name ? name : `${skill.name}: ${name}`);

/** A skill's name, whole or half typed, opens its page as it is. */
function skillsNamed(ruleset: Ruleset, query: string): Found[] {
  const start = toId(query);
  const ids = [...ruleset.skills.map(({ id }) => id), ...Object.keys(ruleset.rules.aliases)];
  const skills = ids
    .filter((id) => start && `-${id}`.includes(`-${start}`))
    .flatMap((id) => skillIn(ruleset, id) ?? []);
  return [...new Set(skills)].map(({ id, name }) => ({
    url: skillLink(id, ruleset.id),
    title: name,
    detail: "The skill's rules.",
  }));
}

function readingsOf(ruleset: Ruleset, query: string): CheckReading[] {
  const parsed = parseCheck(ruleset, query);
  const readings = parsed.task ? [{ ...parsed, task: parsed.task }, ...parsed.others] : [];
  // A request that fits every skill alike, as "aid another" does, is for the general rules.
  return readings.length > MOST_TASKS && readings.every(({ task }) => task.general) ? [] : readings;
}

/** What one ruleset makes of a request. */
interface Understanding {
  readonly ruleset: Ruleset;
  readonly query: string;
  readonly skills: readonly Found[];
  readonly readings: readonly CheckReading[];
}

const requestIn = (ruleset: Ruleset, query: string): Understanding => ({
  ruleset,
  query,
  skills: skillsNamed(ruleset, query),
  readings: readingsOf(ruleset, query),
});

function foundFor({ ruleset, query, skills, readings }: Understanding): Found[] {
  // A search for tasks guesses at misspelt words, which half of a skill's name is not.
  const related = (skills.length > 0 && readings.length === 0 ? [] : findTasks(ruleset, query))
    .filter((task) => !task.general && readings.every((reading) => reading.task.id !== task.id))
    .map((task) => ({ task, inputs: {}, actor: {}, take: undefined, unread: [], label: "" }));
  const tasks = [...readings, ...related].slice(0, MOST_TASKS);
  return [
    ...skills,
    ...tasks.map((reading) => ({
      url: checkLink(reading, ruleset.id),
      title: titleOf(reading.task),
      detail: detailOf(reading),
    })),
  ];
}

/** How many words of a request a ruleset does not understand. All of them, if it finds nothing. */
function unreadIn({ skills, readings }: Understanding): number {
  if (skills.length > 0) return 0;
  return readings[0]?.unread.length ?? Number.POSITIVE_INFINITY;
}

/** Stops at the first, since a ruleset's first request builds its vocabulary. */
function betterThan(request: Understanding): Understanding | undefined {
  for (const ruleset of RULESETS.filter((other) => other !== request.ruleset)) {
    const other = requestIn(ruleset, request.query);
    if (unreadIn(other) < unreadIn(request)) return other;
  }
  return undefined;
}

/** From the chosen ruleset. Where another understands more of the words, its first result is added, under its name. */
export function searchRules(query: string): { found: Found[]; isUnderstood: boolean } {
  const request = requestIn(rulesetWithId(settingOf("ruleset")), query);
  const found = foundFor(request);
  if (unreadIn(request) === 0) return { found, isUnderstood: true };
  const better = betterThan(request);
  const [first] = better ? foundFor(better) : [];
  if (better && first) found.push({ ...first, title: `${first.title} (${better.ruleset.name})` });
  return { found, isUnderstood: false };
}
