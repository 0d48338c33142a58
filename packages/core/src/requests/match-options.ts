// Finds the rows, flags and facts about the actor that a request names.
import type { Task } from "../engine/task.ts";
import type { Claim, Rivals } from "./claim.ts";
import { isNegation, keyOf, type Token, wordBefore } from "./tokens.ts";
import { holdsSeveral, isOpponents, type Option, OWNERS, saysAPhrase, vocabularyOf } from "./vocabulary.ts";
import { ABOUT_SOMEONE, ABOUT_THE_ACTOR, ARTICLES, SEPARATORS } from "./words.ts";

interface Match {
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

/** One is "in" armor or "with" a shield, but "in a small room" gives no size. */
const WHAT_ONE_IS = ["race", "size"];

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

/** "As a dwarf" and "in full plate" describe the actor. "Past a dwarf" and "past a guard in full plate" may not. */
function describesActor(option: Option, first: Token, tokens: readonly Token[], task: Task): boolean {
  const { name, entry } = option;
  const earlier = tokens.slice(0, first.index);
  const cue = wordBefore(tokens, first);
  if (!cue || first.startsClause || cue.figure?.isSigned || ABOUT_THE_ACTOR.has(cue.word)) return true;
  // In "with 2 negative levels", the cue stands before the count.
  if (cue.figure && entry?.parameter?.kind === "count") return describesActor(option, cue, tokens, task);
  if (cue.word === "and") {
    const opensList = (token: Token): boolean =>
      ABOUT_THE_ACTOR.has(token.word) || (ABOUT_SOMEONE.has(token.word) && !task.opposed && entry !== undefined);
    return earlier.some(opensList);
  }
  if (!ABOUT_SOMEONE.has(cue.word) || WHAT_ONE_IS.includes(name)) return false;
  const followsANoun = ARTICLES.has(tokens[cue.index - 2]?.word ?? "");
  return !(task.opposed && followsANoun);
}

/** "A dead body" and "slow going" say nothing of the actor. */
function describesNextWord({ entry }: Option, [first, ...rest]: readonly Token[], tokens: readonly Token[]): boolean {
  if (!entry || !first || rest.length > 0) return false;
  const next = tokens[first.index + 1];
  const isCued = ABOUT_THE_ACTOR.has(tokens[first.index - 1]?.word ?? "");
  return !isCued && next?.weight === "full" && !next.startsClause && !next.figure;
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

function matchOf(option: Option, run: Token[], tokens: readonly Token[], task: Task): Match | undefined {
  const [first] = run;
  if (!first) return undefined;
  const { topic, nameWords } = vocabularyOf(task);
  const keyIn = (token: Token): string => (option.words.has(keyOf(token)) ? keyOf(token) : token.stem);
  const said = new Set(run.map(keyIn));
  const isWhole = saysAPhrase(option, said);
  const telling = run.filter((token) => token.weight === "full" && !topic.has(keyIn(token))).length;
  const isDenied = run.some((token) => keyIn(token) !== keyOf(token));
  const isOfAnother =
    option.kind === "fact" && (!describesActor(option, first, tokens, task) || describesNextWord(option, run, tokens));
  const isUnclear = first.mayBeNegated || isOfAnother;
  const isStartingPoint = wordBefore(tokens, first)?.word === "from";
  const match = { option, tokens: run, telling, isWhole, isDenied, isUnclear, isStartingPoint };

  if (option.owner !== "task" && option.kind !== "row" && telling === 0) return undefined;
  // "While distracted" is never about the opponent.
  if (isOpponents(option.name) && ABOUT_THE_ACTOR.has(tokens[first.index - 1]?.word ?? "")) return undefined;
  if (option.kind === "row") return isWhole || namesRow(option, said, task) ? match : undefined;
  const saysMoreThanTheTask = [...said].some((word) => !nameWords.has(word));
  return saysMoreThanTheTask && saysAPhrase(option, said, option.optional) ? match : undefined;
}

const rankOf = ({ option }: Match): number => OWNERS.indexOf(option.owner);

/** "Masterwork tools" are likelier the tools than the item. */
const namesItsInput = ({ option, tokens }: Match): number => Number(tokens.some(({ word }) => word === option.name));

const likeliestFirst = (a: Match, b: Match): number =>
  b.telling - a.telling ||
  Number(a.isDenied) - Number(b.isDenied) ||
  Number(b.isWhole) - Number(a.isWhole) ||
  b.tokens.length - a.tokens.length ||
  rankOf(a) - rankOf(b) ||
  namesItsInput(b) - namesItsInput(a) ||
  Number(b.isStartingPoint) - Number(a.isStartingPoint) ||
  Number(b.option.isDefault ?? false) - Number(a.option.isDefault ?? false);

function clashes(a: Match, b: Match): boolean {
  const isSameField = a.option.name === b.option.name && a.option.owner === b.option.owner;
  if (isSameField && !holdsSeveral(a.option.name)) return true;
  const shared = a.tokens.filter((token) => b.tokens.includes(token));
  // A default changes nothing, so the same words may also choose a row of another input.
  const bothHold = a.option.isDefault && b.isWhole && b.option.kind === "row" && shared.length === a.tokens.length;
  return shared.length > 0 && !bothHold;
}

/** Whether a match that lost to `best` is still a fair reading. */
function isRival(match: Match, best: Match): boolean {
  if (match.isUnclear && match.option.kind === "fact") return false;
  if (match.isDenied !== best.isDenied && match.option !== best.option) return false;
  if (match.telling === 0 && match.option.isDefault) return false;
  if (!match.tokens.every((token) => best.tokens.includes(token))) return true;
  if (match.isWhole !== best.isWhole) return match.isWhole;
  return match.tokens.length === best.tokens.length && rankOf(match) === rankOf(best);
}

function valueFor({ option, tokens, isDenied, isUnclear }: Match): Claim["value"] {
  if (isUnclear) return undefined;
  if (option.kind === "flag") return !isDenied;
  if (option.kind !== "count") return isDenied ? undefined : option.value;
  if (isDenied) return 0;
  return tokens.at(-1)?.word.endsWith("s") ? undefined : option.value;
}

function claimOf(match: Match): Claim {
  const { owner, kind, name, label, isDefault, entry } = match.option;
  const value = valueFor(match);
  return {
    on: owner === "actor" ? "actor" : "inputs",
    name,
    value,
    entry,
    tokens: match.tokens.flatMap((token) =>
      token.negation && token.weight === "full" ? [token.negation, token] : token,
    ),
    label: value === false ? `Not: ${label}` : label,
    quotesRow: kind === "row" && match.isWhole,
    suitsAnyTask:
      owner === "actor" || (kind === "flag" ? value === isDefault : isDefault === true && match.telling < 2),
  };
}

export function matchOptions(task: Task, tokens: readonly Token[]): Rivals[] {
  const matches = vocabularyOf(task)
    .options.flatMap((option) =>
      runsOf(option, tokens, task).flatMap((run) => matchOf(option, run, tokens, task) ?? []),
    )
    .sort(likeliestFirst);
  const groups: { best: Match; rivals: Match[] }[] = [];
  const repeats: Match[] = [];
  for (const match of matches) {
    const group = groups.find(({ best }) => clashes(best, match));
    if (!group) groups.push({ best: match, rivals: [] });
    else if (group.best.option === match.option && valueFor(group.best) === valueFor(match)) repeats.push(match);
    else if (isRival(match, group.best)) group.rivals.push(match);
  }
  return groups.map(({ best, rivals }) => {
    const again = repeats.filter(({ option }) => option === best.option);
    const tokens = [best, ...again].flatMap((match) => match.tokens);
    // A row may well be named twice, but "a door and a door" could be one door or two.
    const isUnclear = best.isUnclear || (best.option.kind === "count" && again.length > 0);
    return [claimOf({ ...best, tokens, isUnclear }), ...rivals.map(claimOf)];
  });
}
