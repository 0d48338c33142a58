// Chooses among the tasks that a request fits: the best, and any that fit as well.
import { check } from "../checks/check.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { sum } from "../engine/sum.ts";
import { actorOf, inputsOf } from "./arguments.ts";
import { chooseWithinSkill, namesOnlyItsSkill } from "./bare-skill.ts";
import type { Rivals } from "./claim.ts";
import { type Fit, fitsOf, isClaimed } from "./fit.ts";
import { knownWords } from "./known-words.ts";
import { tokensIn } from "./match-names.ts";
import { sayingsIn } from "./naming.ts";
import { POINTS } from "./points.ts";
import { isDirection, type Sentence } from "./sentence.ts";
import { isWord, type Token } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { ARTICLES, SEEKING, VAGUE_VERBS } from "./words.ts";

/** Tasks that score within this of the best fit equally. */
const MARGIN = 0.5;

/** One noun that a task knows, after a verb that none does, is no request for it: "buy a horse". */
function isAskedFor(ruleset: Ruleset, { task, naming, skillTokens, claims }: Fit, sentence: Sentence): boolean {
  const { tokens } = sentence;
  if (skillTokens.length > 0 || sayingsIn(task, sentence).length > 0 || claims.some(([{ isGoal }]) => isGoal))
    return true;
  const claimed = new Set(claims.flatMap(([best]) => best.tokens));
  const words = tokens.filter(isWord);
  const [first, second] = words.filter((token) => naming.has(token) || claimed.has(token));
  if (!first) return false;
  const namesRow = words.some((token) => token !== first && vocabularyOf(task).rowWords.has(token.stem));
  if (VAGUE_VERBS.has(first.stem) && !second && naming.size <= 1 && !namesRow) return false;
  const isNamed = [...naming.values()].some((points) => points >= POINTS.siblingsWord);
  if (!isNamed) return second ? naming.size > 0 || words.length === 2 : words.length === 1 && claimed.has(first);
  const startsUnknown = words[0] !== first && !knownWords(ruleset).has(words[0]?.stem ?? "");
  return !(startsUnknown && !second && ARTICLES.has(tokens[first.index - 1]?.word ?? ""));
}

/** A skill and a row's words, with nothing else, is a fair reading even where a task without that row scores more. */
function quotesOwnRow({ skillTokens, claims }: Fit, best: Fit, tokens: readonly Token[]): boolean {
  const rest = tokens.filter((token) => token.weight === "full" && !skillTokens.includes(token));
  const isWholeRequest = ([claim]: Rivals): boolean =>
    Boolean(claim.quotesRow) &&
    !(claim.name in best.task.inputs) &&
    rest.every((token) => claim.tokens.includes(token));
  return skillTokens.length > 0 && rest.length > 1 && claims.some(isWholeRequest);
}

/** How many of a request's words a fit has no use for. A name is half explained. */
function missedBy({ naming, claims, names }: Fit, { tokens }: Sentence): number {
  const used = new Set([
    ...naming.keys(),
    ...claims.flatMap(([best]) => (best.value === undefined ? [] : best.tokens)),
  ]);
  for (const token of names.filter(({ isSomeone }) => isSomeone).flatMap(tokensIn)) used.add(token);
  const named = new Set(names.flatMap(tokensIn));
  return sum(tokens.map((token) => (token.weight !== "full" || used.has(token) ? 0 : named.has(token) ? 0.5 : 1)));
}

/** The request has one of the task's sayings, or all of its id but a verb of finding out. */
function namesWhatItSeeks({ task, naming }: Fit, sentence: Sentence): boolean {
  const isSaid = (word: string): boolean => SEEKING.has(word) || [...naming.keys()].some(({ stem }) => stem === word);
  return sayingsIn(task, sentence).length > 0 || vocabularyOf(task).verbWords.every(isSaid);
}

/** Of the fits that share the best one's action and come near it, those that explain the most words. */
function mostExplaining(best: Fit, fits: readonly Fit[], sentence: Sentence): Fit[] {
  const actionPoints = ({ naming }: Fit): number => (sentence.action && naming.get(sentence.action)) ?? 0;
  const hasAction = (fit: Fit): boolean => actionPoints(fit) >= POINTS.likeAction;
  const directions = [...best.naming.keys()].filter((token) => isDirection(sentence, token));
  // A skill that is named gives way only to a task that is named too: "spot the trap", but not "search the ceiling".
  const isNamed = (fit: Fit): boolean =>
    best.skillTokens.length === 0 || actionPoints(fit) > POINTS.likeAction || namesWhatItSeeks(fit, sentence);
  // A plain check takes any word for a name, which explains nothing.
  const mayOvertake = (fit: Fit): boolean =>
    hasAction(fit) &&
    hasAction(best) &&
    !fit.task.general &&
    isNamed(fit) &&
    missedBy(fit, sentence) < 1 &&
    directions.every((token) => fit.naming.has(token) || isClaimed(fit, token));
  const near = fits.filter((fit) => fit.score >= best.score - (mayOvertake(fit) ? POINTS.word : MARGIN));
  const least = Math.min(...near.map((fit) => missedBy(fit, sentence)));
  const explaining = near.filter((fit) => missedBy(fit, sentence) === least);
  // An unknown object leaves a verb's other meanings open: one may "forge a writ", or "forge a horseshoe".
  const isOpen =
    !vocabularyOf(best.task).skillWords.has(sentence.action?.stem ?? "") &&
    best.skillTokens.length === 0 &&
    !sentence.isSeeking &&
    best.names.some(({ thing, isSomeone }) => thing.cue === sentence.action && !isSomeone);
  const chosen = explaining.filter(({ score }) => isOpen || score >= (explaining[0]?.score ?? 0) - MARGIN);
  // "Spot the trap" is a use of Search, but it does name Spot.
  const isOverruled = best.skillTokens.length > 0 && chosen.every((fit) => actionPoints(fit) === POINTS.likeAction);
  return isOverruled && !chosen.includes(best) ? [...chosen, best] : chosen;
}

/** A skill's usual task needs no word of its own. A special case does, as "conceal-from-search" beside "conceal". */
function withoutSpecialCases(fits: readonly Fit[]): Fit[] {
  const isSpecialCaseOf = (special: Fit, usual: Fit): boolean => {
    const { verbWords, skillWords } = vocabularyOf(usual.task);
    const isImplied = (word: string): boolean =>
      skillWords.has(word) || word === vocabularyOf(special.task).verbWords[0];
    return (
      special !== usual &&
      special.task.skill === usual.task.skill &&
      usual.score >= special.score &&
      verbWords.length === 1 &&
      verbWords.every(isImplied)
    );
  };
  return fits.filter((fit) => !fits.some((usual) => isSpecialCaseOf(fit, usual) && !isSpecialCaseOf(usual, fit)));
}

/** A small word that the chosen task drops may turn the answer, as in "jump over the rail and down 20 ft". */
function hearsSmallWord(fit: Fit, chosen: Fit, sentence: Sentence): boolean {
  const isDropped = (token: Token): boolean =>
    token.weight === "light" && !chosen.naming.has(token) && !isClaimed(chosen, token);
  const isSibling = fit.task.skill === chosen.task.skill && fit.skillTokens.length > 0 && !chosen.task.general;
  return (
    isSibling &&
    [...fit.naming.keys()].some(isDropped) &&
    missedBy(fit, sentence) <= missedBy(chosen, sentence) &&
    fit.score >= chosen.score - POINTS.wholeName
  );
}

/** Two uses of one skill that come to the same figures leave nothing to ask. */
function withoutTwins(fits: readonly Fit[]): Fit[] {
  const figuresOf = ({ task, claims }: Fit): string => {
    const likeliest = claims.map(([best]) => best);
    const { dc, bonus, opponent } = check(task, inputsOf(task, likeliest), actorOf(likeliest));
    return [task.skill.id, dc?.total, bonus.total, opponent?.total].join();
  };
  const [first] = fits;
  const inBookOrder = first?.task.skill.tasks.flatMap((task) => fits.find((fit) => fit.task === task) ?? []) ?? [];
  return fits.length > 1 && new Set(fits.map(figuresOf)).size === 1 ? inBookOrder.slice(0, 1) : [...fits];
}

export function chooseFits(ruleset: Ruleset, sentence: Sentence): readonly Fit[] {
  const { tokens } = sentence;
  const fits = fitsOf(ruleset, sentence).filter((fit) => isAskedFor(ruleset, fit, sentence));
  const equals = fits[0] ? mostExplaining(fits[0], fits, sentence) : [];
  const [best, ...rest] = equals;
  if (!best) return [];
  const isOneSkill = best.skillTokens.length > 0 || equals.every(({ task }) => task.skill === best.task.skill);
  const isOpen = !best.task.general && isOneSkill && namesOnlyItsSkill(best);
  const chosen = isOpen
    ? chooseWithinSkill([best, ...rest], fits, sentence)
    : withoutTwins(withoutSpecialCases(equals));
  const [first = best] = chosen;
  const isAlsoFair = (fit: Fit): boolean => quotesOwnRow(fit, first, tokens) || hearsSmallWord(fit, first, sentence);
  return [...chosen, ...fits.filter((fit) => !chosen.includes(fit) && isAlsoFair(fit))];
}
