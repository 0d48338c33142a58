// Settles which rows, flags and facts about the actor a request names, where the same words may name several.
import type { Task } from "../engine/task.ts";
import { holdsSeveral } from "./actor-facts.ts";
import type { Claim, Rivals } from "./claim.ts";
import { type Match, matchesIn } from "./option-matches.ts";
import type { Sentence } from "./sentence.ts";
import { isWord } from "./tokens.ts";
import { OWNERS } from "./wording.ts";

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
  if (match.telling === 0 && match.option.isDefault && match.tokens.every(isWord)) return false;
  if (!match.tokens.every((token) => best.tokens.includes(token))) return true;
  if (match.isWhole !== best.isWhole) return match.isWhole;
  return match.tokens.length === best.tokens.length && rankOf(match) === rankOf(best);
}

/** "Without a rope" is understood where the request also says what is climbed. */
const rulesOutAnother = (match: Match, best: Match): boolean =>
  match.option.kind === "row" &&
  match.option !== best.option &&
  match.tokens.every(({ negation }) => negation) &&
  !best.isDenied;

function valueFor({ option, tokens, isDenied, isUnclear }: Match): Claim["value"] {
  if (isUnclear) return undefined;
  if (option.kind === "flag") return !isDenied;
  if (option.kind !== "count") return isDenied ? undefined : option.value;
  if (isDenied) return 0;
  return tokens.at(-1)?.word.endsWith("s") ? undefined : option.value;
}

function claimOf(match: Match): Claim {
  const { owner, kind, name, label, isDefault, entry, role } = match.option;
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
    isGoal: role === "goal",
    quotesRow: kind === "row" && match.isWhole,
    suitsAnyTask:
      owner === "actor" || (kind === "flag" ? value === isDefault : isDefault === true && match.telling < 2),
  };
}

export function matchOptions(task: Task, sentence: Sentence): Rivals[] {
  const matches = matchesIn(sentence, task).sort(likeliestFirst);
  const groups: { best: Match; rivals: Match[]; denials: Match[] }[] = [];
  const repeats: Match[] = [];
  for (const match of matches) {
    const group = groups.find(({ best }) => clashes(best, match));
    if (!group) groups.push({ best: match, rivals: [], denials: [] });
    else if (group.best.option === match.option && valueFor(group.best) === valueFor(match)) repeats.push(match);
    else if (isRival(match, group.best)) group.rivals.push(match);
    else if (rulesOutAnother(match, group.best)) group.denials.push(match);
  }
  return groups.map(({ best, rivals, denials }) => {
    const again = repeats.filter(({ option }) => option === best.option);
    // Several rows may deny the same word, which still scores once.
    const tokens = [...new Set([best, ...again, ...denials].flatMap((match) => match.tokens))];
    // A row may well be named twice, but "a door and a door" could be one door or two.
    const isUnclear = best.isUnclear || (best.option.kind === "count" && again.length > 0);
    return [claimOf({ ...best, tokens, isUnclear }), ...rivals.map(claimOf)];
  });
}
