// Finds the rows, flags and facts about the actor that a request names.
import { ACTOR_FIELDS, isActorField } from "../character/actor-fields.ts";
import type { Task } from "../engine/task.ts";
import type { Claim, Rivals } from "./claim.ts";
import { isNegation, keyOf, type Token, wordBefore } from "./tokens.ts";
import { isOpponents, type Option, OWNERS, saysAPhrase, type Vocabulary, vocabularyOf } from "./vocabulary.ts";
import { ABOUT_SOMEONE, ABOUT_THE_ACTOR, ARTICLES } from "./words.ts";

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
}

/** One is "in" armor or "with" a shield, but "in a small room" gives no size. */
const WHAT_ONE_IS = ["race", "size"];

/** Each stretch of the request that has only the option's words, with filler between them. */
function runsOf({ words }: Option, tokens: readonly Token[]): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.weight === "empty" || isNegation(token)) continue;
    const isItsWord = words.has(keyOf(token)) || words.has(token.stem);
    // A negation starts something new, as in "a rope, not a wall". So does the second "full" of "full speed in full plate".
    const isDenied = token.negation && !words.has(keyOf(token));
    const isRepeat = runs.at(-1)?.some(({ stem }) => stem === token.stem);
    const breaks = isItsWord ? isDenied || isRepeat : token.weight === "full";
    if (breaks && runs.at(-1)?.length) runs.push([]);
    if (isItsWord) runs.at(-1)?.push(token);
  }
  return runs.filter((run) => run.length > 0);
}

/** "As a dwarf" and "in full plate" describe the actor. "Past a dwarf" and "past a guard in full plate" may not. */
function describesActor({ name }: Option, first: Token, tokens: readonly Token[], task: Task): boolean {
  const earlier = tokens.slice(0, first.index);
  const cue = wordBefore(tokens, first);
  if (!cue || first.startsClause || cue.figure?.isSigned || ABOUT_THE_ACTOR.has(cue.word)) return true;
  if (cue.word === "and") return earlier.some(({ word }) => ABOUT_THE_ACTOR.has(word));
  if (!ABOUT_SOMEONE.has(cue.word) || WHAT_ONE_IS.includes(name)) return false;
  const followsANoun = ARTICLES.has(tokens[cue.index - 2]?.word ?? "");
  return !(task.opposed && followsANoun);
}

/** Part of a row's phrase names it if what is left out does not tell it from the others. */
function namesRow(option: Option, said: ReadonlySet<string>, task: Task): boolean {
  const { topic, options } = vocabularyOf(task);
  const rows = options.filter(({ name }) => name === option.name);
  // "Rubble" is neither "light rubble" nor "dense rubble", but it does mean one of them.
  const endsSeveral = (word: string): boolean =>
    rows.filter(({ phrases }) => phrases.some((phrase) => phrase.at(-1) === word)).length > 1;
  return option.phrases.some((phrase) => {
    const heard = phrase.filter((word) => said.has(word));
    const telling = heard.filter((word) => !topic.has(word) && /\p{L}/u.test(word) && word !== "very");
    const isEnough = phrase.every((word) => said.has(word) || option.optional.has(word));
    return (isEnough && (telling.length > 0 || heard.length > 1)) || telling.some(endsSeveral);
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
  const isUnclear = first.mayBeNegated || (option.kind === "fact" && !describesActor(option, first, tokens, task));
  const match = { option, tokens: run, telling, isWhole, isDenied, isUnclear };

  if (option.owner !== "task" && option.kind !== "row" && telling === 0) return undefined;
  // "While distracted" is never about the opponent.
  if (isOpponents(option.name) && ABOUT_THE_ACTOR.has(tokens[first.index - 1]?.word ?? "")) return undefined;
  if (option.kind === "row") return isWhole || namesRow(option, said, task) ? match : undefined;
  const saysMoreThanTheTask = [...said].some((word) => !nameWords.has(word));
  return saysMoreThanTheTask && saysAPhrase(option, said, option.optional) ? match : undefined;
}

const rankOf = ({ option }: Match): number => OWNERS.indexOf(option.owner);

const likeliestFirst = (a: Match, b: Match): number =>
  b.telling - a.telling ||
  Number(a.isDenied) - Number(b.isDenied) ||
  Number(b.isWhole) - Number(a.isWhole) ||
  b.tokens.length - a.tokens.length ||
  rankOf(a) - rankOf(b) ||
  Number(b.option.isDefault ?? false) - Number(a.option.isDefault ?? false);

const holdsSeveral = ({ owner, name }: Option): boolean =>
  owner === "actor" && isActorField(name) && ACTOR_FIELDS[name].kind === "ids";

function clashes(a: Match, b: Match): boolean {
  const isSameField = a.option.name === b.option.name && a.option.owner === b.option.owner;
  return (isSameField && !holdsSeveral(a.option)) || a.tokens.some((token) => b.tokens.includes(token));
}

/** Whether a match that lost to `best` is still a fair reading. */
function isRival(match: Match, best: Match): boolean {
  if (match.isUnclear && match.option.kind === "fact") return false;
  if (match.isDenied !== best.isDenied && match.option !== best.option) return false;
  const isOtherInput = match.option.name !== best.option.name;
  if (match.telling === 0 && (match.option.isDefault || (best.option.isDefault && isOtherInput))) return false;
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
  const { owner, kind, name, label, isDefault } = match.option;
  const value = valueFor(match);
  return {
    on: owner === "actor" ? "actor" : "inputs",
    name,
    value,
    tokens: match.tokens.flatMap((token) => (token.negation && token.weight === "full" ? [token.negation, token] : token)),
    label: value === false ? `Not: ${label}` : label,
    suitsAnyTask: owner === "actor" || (kind === "flag" && value === isDefault),
  };
}

export function matchOptions(task: Task, tokens: readonly Token[], { options }: Vocabulary): Rivals[] {
  const matches = options
    .flatMap((option) => runsOf(option, tokens).flatMap((run) => matchOf(option, run, tokens, task) ?? []))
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
    // "A door and a door" is not one door, but a row may well be named twice.
    const again = repeats.filter(({ option }) => option === best.option && option.kind !== "count");
    const tokens = [best, ...again].flatMap((match) => match.tokens);
    return [claimOf({ ...best, tokens }), ...rivals.map(claimOf)];
  });
}
