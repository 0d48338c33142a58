import { toId } from "../engine/names.ts";
import { nearestName } from "../engine/nearest-name.ts";
import { requireType } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { type Fit, fitsOf } from "./fit.ts";
import { matchSkills } from "./match-skills.ts";
import { type Token, tokensOf } from "./tokens.ts";
import { keysOf, remembered, vocabularyOf } from "./vocabulary.ts";

const LONGEST_QUERY = 200;
const SHORTEST_SLIP = 5;

/** A task's own words, its skill's old names, and the ids of its main rows. */
const searchWordsOf = remembered((task: Task): ReadonlySet<string> => {
  const { aliases } = task.skill.rules;
  const oldNames = Object.keys(aliases).filter((old) => aliases[old] === task.skill.id);
  const { topic, options } = vocabularyOf(task);
  const rowIds = options.flatMap(({ kind, name, value }) => (kind === "row" && task.main.includes(name) ? value : []));
  return new Set([...topic, ...keysOf([...oldNames, ...rowIds].join(", ").replaceAll("-", " "))]);
});

const allSearchWords = remembered(({ tasks }: Ruleset) => new Set(tasks.flatMap((task) => [...searchWordsOf(task)])));

/** A search shows what it found, so it may guess at a word that is misspelled or half typed. */
function mendedTokensOf(ruleset: Ruleset, text: string): Token[] {
  const tokens = tokensOf(text);
  const known = allSearchWords(ruleset);
  const naming = new Set(matchSkills(ruleset, tokens).flatMap((named) => named.tokens));
  const read = new Set(fitsOf(ruleset, tokens)[0]?.claims.flatMap(([best]) => best.tokens));
  return tokens.map((token) => {
    const isKnown = token.weight !== "full" || known.has(token.stem) || naming.has(token) || read.has(token);
    if (isKnown || token.figure || token.stem.length < SHORTEST_SLIP) return token;
    return { ...token, stem: nearestName(token.stem, known) ?? token.stem };
  });
}

/** The tasks that a player's words could mean, likeliest first: "how do I pick a lock", "fall", "wand". */
export function findTasks(ruleset: Ruleset, query: string): Task[] {
  const text = requireType<string>("query", query, "").slice(0, LONGEST_QUERY);
  const tokens = mendedTokensOf(ruleset, text);
  const fullWords = tokens.filter(({ weight }) => weight === "full");
  const words = fullWords.length > 0 ? fullWords : tokens;
  const countIn = (task: Task): number => words.filter(({ stem }) => searchWordsOf(task).has(stem)).length;
  const most = Math.max(1, ...ruleset.tasks.map(countIn));

  const fits = fitsOf(ruleset, tokens).filter(({ naming, claims }) =>
    words.some((word) => naming.has(word) || claims.some(([best]) => !word.figure && best.tokens.includes(word))),
  );
  const [best] = fits;
  const isListed = ({ task, score, namesSkill }: Fit): boolean =>
    countIn(task) === most || score === best?.score || (namesSkill && countIn(task) >= countIn(best?.task ?? task));
  const exact = ruleset.tasks.filter(({ id, name }) => [id, name].some((each) => toId(each) === toId(text)));
  const ranked = fits.filter(isListed).map(({ task }) => task);
  return [...new Set([...exact, ...ranked, ...ruleset.tasks.filter((task) => countIn(task) === most)])];
}
