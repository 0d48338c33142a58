import { spaced, toId } from "../engine/names.ts";
import { nearestName } from "../engine/nearest-name.ts";
import { remembered } from "../engine/remembered.ts";
import { requireType } from "../engine/require.ts";
import { formerIdsOf } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { sum } from "../engine/sum.ts";
import type { Task } from "../engine/task.ts";
import { fitsOf } from "./fit.ts";
import { sentenceOf } from "./sentence.ts";
import { type Token, tokensOf } from "./tokens.ts";
import { ARTICLES } from "./words.ts";

const LONGEST_QUERY = 200;
const SHORTEST_SLIP = 5;

const stemsOf = (text: string): string[] => tokensOf(spaced(text)).map(({ stem }) => stem);

/** Each word by which a search knows a task, with how much it says. */
const searchWordsOf = remembered((task: Task): ReadonlyMap<string, number> => {
  const { skill } = task;
  const rows = task.main.flatMap((name) => {
    const input = task.inputs[name];
    return input?.kind === "choice" ? input.rows.map(({ id }) => id) : [];
  });
  const weighted: [string, number][] = [
    [[...rows, ...formerIdsOf(skill.rules, skill.id)].join(" "), 1],
    [task.keywords ?? "", 2],
    [task.name, 3],
    [task.id, 3],
    [skill.name, 4],
    // An id's first half is an old skill's own name, which should outrank the skill that it was merged with.
    [task.id.split(".")[0] ?? "", 5],
  ];
  return new Map(weighted.flatMap(([text, weight]) => stemsOf(text).map((word) => [word, weight] as const)));
});

const allSearchWords = remembered(
  ({ tasks }: Ruleset): ReadonlySet<string> => new Set(tasks.flatMap((task) => [...searchWordsOf(task).keys()])),
);

/** A search shows what it found, so it may guess at a word that is misspelled or half typed. */
function mended(ruleset: Ruleset, { stem, word }: Token): string {
  const known = allSearchWords(ruleset);
  return known.has(stem) || word.length < SHORTEST_SLIP ? stem : (nearestName(stem, known) ?? stem);
}

/** The tasks that know the most of the words, the weightiest first. */
function tasksWithWords(ruleset: Ruleset, words: readonly string[]): Task[] {
  const scored = ruleset.tasks.map((task) => {
    const weights = words.flatMap((word) => searchWordsOf(task).get(word) ?? []);
    return { task, matched: weights.length, score: sum(weights) };
  });
  const most = Math.max(1, ...scored.map(({ matched }) => matched));
  return scored
    .filter(({ matched }) => matched === most)
    .sort((a, b) => b.score - a.score)
    .map(({ task }) => task);
}

/** The tasks that fit best when the words are read as a request, which knows rows, figures and short names. */
function tasksRequested(ruleset: Ruleset, tokens: readonly Token[]): Task[] {
  const fits = fitsOf(ruleset, sentenceOf(tokens)).filter(
    ({ naming, claims }) =>
      [...naming.keys()].some(({ weight }) => weight === "full") || claims.some(([best]) => best.quotesRow),
  );
  return fits.filter(({ score }) => score === fits[0]?.score).map(({ task }) => task);
}

/** The tasks that a player's words could mean, likeliest first: "how do I pick a lock", "fall", "wand". */
export function findTasks(ruleset: Ruleset, query: string): Task[] {
  const text = requireType<string>("query", query, "").slice(0, LONGEST_QUERY);
  const tokens = tokensOf(text);
  const meaningful = tokens.filter(({ weight, figure }) => weight === "full" && !figure);
  // A lone word is searched for even if it is filler.
  const searched = tokens.length > 1 ? meaningful : tokens.filter(({ word }) => !ARTICLES.has(word));
  const exact = ruleset.tasks.filter(({ id, name }) => [id, name].some((each) => toId(each) === toId(text)));
  const byWords = tasksWithWords(
    ruleset,
    searched.map((token) => mended(ruleset, token)),
  );
  const requested = tasksRequested(ruleset, tokens);
  const ranked = tokens.length > 1 ? [...requested, ...byWords] : [...byWords, ...requested];
  return [...new Set([...exact, ...ranked])];
}
