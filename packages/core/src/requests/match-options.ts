// Finds the rows, flags and facts about the actor that a request names.
import { ACTOR_FIELDS, isActorField } from "../character/actor-fields.ts";
import type { Task } from "../engine/task.ts";
import type { Claim, Rivals } from "./claim.ts";
import { isNegation, keyOf, type Token, wordBefore } from "./tokens.ts";
import { isOpponents, type Option, OWNERS, saysAPhrase, type Vocabulary, vocabularyOf } from "./vocabulary.ts";
import { ABOUT_SOMEONE, ABOUT_THE_ACTOR } from "./words.ts";

interface Match {
  readonly option: Option;
  readonly tokens: readonly Token[];
  /** How many of them are full words that do more than name the task. */
  readonly telling: number;
  /** It holds every word of a phrase. */
  readonly isWhole: boolean;
  /** A negation applies that is no part of the option's own words. */
  readonly isDenied: boolean;
}

/** Each stretch of the request that has only the option's words, with filler between them. */
function runsOf({ words }: Option, tokens: readonly Token[]): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.weight === "empty" || isNegation(token)) continue;
    const isItsWord = words.has(keyOf(token)) || words.has(token.stem);
    // In "a rope, not a wall" the negation must not take the rope with it.
    const breaks = isItsWord ? token.negation && !words.has(keyOf(token)) : token.weight === "full";
    if (breaks && runs.at(-1)?.length) runs.push([]);
    if (isItsWord) runs.at(-1)?.push(token);
  }
  return runs.filter((run) => run.length > 0);
}

/** "As a dwarf" and "in full plate" describe the actor. "Past a dwarf" and "past a guard in full plate" may not. */
function describesActor(first: Token, tokens: readonly Token[], task: Task): boolean {
  const cue = wordBefore(tokens, first);
  if (!cue || first.startsClause || cue.figure?.isSigned || ABOUT_THE_ACTOR.has(cue.word)) return true;
  if (cue.word === "and") return describesActor(tokens[cue.index - 1] ?? cue, tokens, task) && cue.index > 0;
  if (!ABOUT_SOMEONE.has(cue.word)) return false;
  const isAfterNoun = wordBefore(tokens, tokens[cue.index - 1] ?? cue) !== tokens[cue.index - 2];
  return !task.opposed || !isAfterNoun;
}

function matchOf(option: Option, run: Token[], tokens: readonly Token[], task: Task): Match | undefined {
  const [first] = run;
  if (!first) return undefined;
  const { topic, nameWords } = vocabularyOf(task);
  const keyIn = (token: Token): string => (option.words.has(keyOf(token)) ? keyOf(token) : token.stem);
  const said = new Set(run.map(keyIn));
  const isWhole = saysAPhrase(option, said);
  const telling = run.filter((token) => token.weight === "full" && !topic.has(keyIn(token)));
  const isEnough = saysAPhrase(option, said, option.optional);
  const isDenied = run.some((token) => keyIn(token) !== keyOf(token));
  const match = { option, tokens: run, telling: telling.length, isWhole, isDenied };

  if (isOpponents(option.name) && ABOUT_THE_ACTOR.has(tokens[first.index - 1]?.word ?? "")) return undefined;
  if (option.kind === "fact") return isWhole && describesActor(first, tokens, task) ? match : undefined;
  if (option.kind !== "row") return isEnough && [...said].some((word) => !nameWords.has(word)) ? match : undefined;
  // "Rubble" is not enough for "light rubble" or "dense rubble", but it does mean one of them.
  const namesSeveral = telling.some((token) => !token.figure && isSharedWord(keyIn(token), option, task));
  return isWhole || (isEnough && telling.length > 0) || namesSeveral ? match : undefined;
}

function isSharedWord(word: string, { name }: Option, task: Task): boolean {
  const rows = vocabularyOf(task).options.filter((each) => each.name === name);
  const holders = rows.filter(({ phrases }) => phrases.some((phrase) => phrase.at(-1) === word || phrase[0] === word));
  return holders.length > 1 && holders.length < rows.length && word !== "very";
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
  if (match.isDenied !== best.isDenied && match.option !== best.option) return false;
  const isOtherInput = match.option.name !== best.option.name;
  if (match.telling === 0 && (match.option.isDefault || (best.option.isDefault && isOtherInput))) return false;
  if (!match.tokens.every((token) => best.tokens.includes(token))) return true;
  if (match.isWhole !== best.isWhole) return match.isWhole;
  return match.tokens.length === best.tokens.length && rankOf(match) === rankOf(best);
}

function valueOf({ option, tokens, isDenied }: Match): Claim["value"] {
  if (tokens[0]?.mayBeNegated) return undefined;
  if (option.kind === "flag") return !isDenied;
  if (option.kind !== "count") return isDenied ? undefined : option.value;
  if (isDenied) return 0;
  return tokens.at(-1)?.word.endsWith("s") ? undefined : option.value;
}

function claimOf(match: Match): Claim {
  const { owner, name, label } = match.option;
  const value = valueOf(match);
  return {
    on: owner === "actor" ? "actor" : "inputs",
    name,
    value,
    tokens: match.tokens.flatMap((token) => (token.negation ? [token.negation, token] : token)),
    label: value === false ? `Not: ${label}` : label,
    suitsAnyTask: owner === "actor",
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
    else if (group.best.option === match.option && valueOf(group.best) === valueOf(match)) repeats.push(match);
    else if (isRival(match, group.best)) group.rivals.push(match);
  }
  return groups.map(({ best, rivals }) => {
    // "A door and a door" is not one door, but a row may well be named twice.
    const again = repeats.filter(({ option }) => option === best.option && option.kind !== "count");
    const tokens = [best, ...again].flatMap((match) => match.tokens);
    return [claimOf({ ...best, tokens }), ...rivals.map(claimOf)];
  });
}
