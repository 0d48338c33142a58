// Finds each place where a request may name a row, a flag or a fact about the actor.
import type { Task } from "../engine/task.ts";
import { isAboutTheActor } from "./about-the-actor.ts";
import { followsAs, isGoal, type Sentence, thingWith } from "./sentence.ts";
import { isNegation, isWord, keyOf, type Token, tokenAfter, wordBefore } from "./tokens.ts";
import { isOpponents, vocabularyOf } from "./vocabulary.ts";
import { type Option, saysAPhrase } from "./wording.ts";
import { ABOUT_THE_ACTOR, SEPARATORS } from "./words.ts";

export interface Match {
  readonly option: Option;
  readonly tokens: readonly Token[];
  /** How many of them are full words that do more than name the task. */
  readonly telling: number;
  /** It holds every word of a phrase. */
  readonly isWhole: boolean;
  /** A negation applies that is no part of the option's own words. */
  readonly isDenied: boolean;
  /** It may be negated, or be about someone else. */
  readonly isUnclear: boolean;
  /** In "from hostile to friendly", the first is how things stand. */
  readonly isStartingPoint: boolean;
}

/** Whether one of an option's words begins something new. */
function startsNewRun(token: Token, run: readonly Token[], { words }: Option, task: Task): boolean {
  // As in "a rope, not a wall".
  if (token.negation && !words.has(keyOf(token))) return true;
  // As in "full speed in full plate".
  if (run.some(({ stem }) => stem === token.stem)) return true;
  // As in "Handle Animal: riding".
  return token.startsClause && run.every(({ stem }) => vocabularyOf(task).skillWords.has(stem));
}

/** Each stretch of the request that has only the option's words, with filler between them. */
function runsOf(option: Option, tokens: readonly Token[], task: Task): Token[][] {
  const { words } = option;
  const runs: Token[][] = [];
  let run: Token[] | undefined;
  for (const token of tokens) {
    const isItsWord = token.weight !== "empty" && (words.has(keyOf(token)) || words.has(token.stem));
    if (isItsWord) {
      if (!run || startsNewRun(token, run, option, task)) {
        run = [];
        runs.push(run);
      }
      run.push(token);
    } else if (token.weight === "full" ? !isNegation(token) : SEPARATORS.has(token.word) && !words.has(token.word)) {
      run = undefined;
    }
  }
  return runs;
}

const isVague = (word: string): boolean => word === "very" || /^\d/.test(word);

/** Part of a row's phrase names it if what is left out does not tell it from the others. */
function namesRow(option: Option, said: ReadonlySet<string>, task: Task): boolean {
  const { topic, nameWords, options } = vocabularyOf(task);
  const rows = options.filter(({ name }) => name === option.name);
  const isTelling = (word: string): boolean => !topic.has(word) && !isVague(word);
  // "Rubble" is neither "light rubble" nor "dense rubble", but it does mean one of them.
  const namesSeveral = (word: string): boolean => {
    const named = rows.filter(({ phrases }) => phrases.some((phrase) => [phrase[0], phrase.at(-1)].includes(word)));
    const rulesOutDefault = !nameWords.has(word) && !rows.some(({ isDefault, words }) => isDefault && words.has(word));
    return named.length > 1 && !isVague(word) && (isTelling(word) || rulesOutDefault);
  };
  return option.phrases.some((phrase) => {
    const heard = phrase.filter((word) => said.has(word));
    const isEnough = phrase.every((word) => said.has(word) || option.optional.has(word));
    return (isEnough && (heard.some(isTelling) || heard.length > 1)) || heard.some(namesSeveral);
  });
}

/** Where a task has a goal, "to helpful" names that, and never how things stand. */
function playsItsRole({ role }: Option, run: readonly Token[], sentence: Sentence, task: Task): boolean {
  if (role === "guise") return run.every((token) => followsAs(sentence, token));
  const goals = vocabularyOf(task).options.filter((option) => option.role === "goal");
  const namesGoal = run.some((token) => goals.some(({ words }) => words.has(token.stem)) && isGoal(sentence, token));
  return namesGoal === (role === "goal");
}

function matchOf(option: Option, run: Token[], sentence: Sentence, task: Task): Match | undefined {
  const { tokens } = sentence;
  const [first] = run;
  if (!first || !playsItsRole(option, run, sentence, task)) return undefined;
  const { topic, nameWords, rowWords } = vocabularyOf(task);
  const keyIn = (token: Token): string => (option.words.has(keyOf(token)) ? keyOf(token) : token.stem);
  const said = new Set(run.map(keyIn));
  const isWhole = saysAPhrase(option, said);
  const telling = run.filter((token) => token.weight === "full" && !topic.has(keyIn(token))).length;
  const isDenied = run.some((token) => keyIn(token) !== keyOf(token));
  const isOfAnother = option.kind === "fact" && !isAboutTheActor(option, run, sentence, task);
  // "A rope bridge" is not as narrow as a rope.
  const isPartOfAName =
    option.kind === "figure" &&
    thingWith(sentence, first)?.words.some(({ index, word }) => index > first.index && !word.endsWith("ly")) === true;
  const isUnclear = first.mayBeNegated || isOfAnother || isPartOfAName;
  const isStartingPoint = wordBefore(tokens, first)?.word === "from";
  const match = { option, tokens: run, telling, isWhole, isDenied, isUnclear, isStartingPoint };

  if (option.owner !== "task" && option.kind !== "row" && telling === 0) return undefined;
  // In "a masterwork sword" the word describes what is made, and not the maker's tools.
  const next = tokenAfter(tokens, first);
  const describesRow = run.length === 1 && isWord(next) && rowWords.has(next?.stem ?? "");
  if (task.inputs[option.name]?.personal && option.kind === "row" && describesRow) return undefined;
  // "While distracted" is never about the opponent.
  if (isOpponents(option.name) && ABOUT_THE_ACTOR.has(tokens[first.index - 1]?.word ?? "")) return undefined;
  // The verb names the task, and at most a row that is called nothing else.
  if (!isWhole && telling === 0 && run.every((token) => token === sentence.action)) return undefined;
  // "No wall" rules rows out, although "wall" is a word of the task's own and picks none.
  const rulesOut = isDenied && telling === 0;
  if (option.kind === "row") return isWhole || rulesOut || namesRow(option, said, task) ? match : undefined;
  const saysMoreThanTheTask = [...said].some((word) => !nameWords.has(word));
  return saysMoreThanTheTask && saysAPhrase(option, said, option.optional) ? match : undefined;
}

export const matchesIn = (sentence: Sentence, task: Task): Match[] =>
  vocabularyOf(task).options.flatMap((option) =>
    runsOf(option, sentence.tokens, task).flatMap((run) => matchOf(option, run, sentence, task) ?? []),
  );
