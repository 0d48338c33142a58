// Finds whoever and whatever a request names that the rules have no word for: "the ogre", "3 goblins".
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { takesGuise } from "./about-the-actor.ts";
import type { Claim } from "./claim.ts";
import { circumstanceWords, taskNameWords } from "./known-words.ts";
import { type Naming, sayingsIn } from "./naming.ts";
import { POINTS } from "./points.ts";
import type { Sentence, Thing } from "./sentence.ts";
import { isBare, isPossessive, isWord, type Token, tokenAfter, tokensOf } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { ARTICLES, MEASURES, SEEKING, setOf, VAGUE_VERBS } from "./words.ts";

export interface Name {
  readonly thing: Thing;
  /** As it was typed, with its article. */
  readonly text: string;
  /** The words that are read as the name. */
  readonly words: readonly Token[];
  /** Its word is one for whoever resists, as "guard" is. Any other may be a creature or an object. */
  readonly isSomeone: boolean;
  readonly count: Token | undefined;
  readonly isPlural: boolean;
}

/** A request, as far as it has been read for one task. */
interface SoFar {
  readonly ruleset: Ruleset;
  readonly task: Task;
  readonly sentence: Sentence;
  readonly naming: Naming;
  readonly namesSkill: boolean;
  readonly claims: readonly Claim[];
}

/** What follows one of these may be a circumstance, as in "in the rain". */
const AMID = setOf("in on during under with");
const DESCRIBES = /(ed|ing|ful|less|ous|[ai]ble)$/;

/** Whether a verb says enough alone. "Hold", "examine" and the "trip" of "Resist a trip" do not. */
function isTellingVerb(task: Task, { stem }: Token): boolean {
  const { verb, verbWords, skillWords, keywords } = vocabularyOf(task);
  const isOwn = verb === stem || skillWords.has(stem) || verbWords.join() === stem;
  return !VAGUE_VERBS.has(stem) && (isOwn || (!SEEKING.has(stem) && keywords.has(stem)));
}

const isNamedMeasure = (tokens: readonly Token[]): boolean =>
  tokens.some(isWord) && tokens.some(({ figure }) => figure?.hasUnit);

/** Only a task that is firmly named may pass over a word. "Hold my breath" is no way to hold on to a wall. */
function isFirmlyNamed({ task, sentence, naming, claims, namesSkill }: SoFar): boolean {
  const { action } = sentence;
  const words = [...naming].filter(
    ([token, points]) => points >= POINTS.siblingsWord && (isWord(token) || token === action),
  );
  // A goal, or a row or a measure that is named apart from the verb.
  const hasDetail = claims.some(
    ({ quotesRow, isGoal, tokens }) =>
      isGoal ||
      ((quotesRow || (words.length > 0 && isNamedMeasure(tokens))) && tokens.some((token) => token !== action)),
  );
  return (
    namesSkill ||
    hasDetail ||
    sayingsIn(task, sentence).length > 0 ||
    words.length > 1 ||
    words.some(([token]) => token === action && isTellingVerb(task, token))
  );
}

/** One hides from an opponent, so "hide the gem" names none. */
function takesNoObject({ skill, name }: Task, { stem }: Token): boolean {
  const leadsOn = (task: Task): boolean => {
    const { verb, particle } = vocabularyOf(task);
    return task.opposed !== undefined && verb === stem && particle !== undefined;
  };
  return skill.tasks.some(leadsOn) && !ARTICLES.has(tokensOf(name)[1]?.word ?? "");
}

/** Whether a word that the task does not know could still turn the answer, or belongs to another task. */
function mayMatter({ task, ruleset, sentence, namesSkill }: SoFar, { cue, lead }: Thing, { stem }: Token): boolean {
  const word = cue?.word ?? "";
  // "Untie the knot" is about no rope bridge.
  const isOfSibling = !namesSkill && task.skill.tasks.some((each) => vocabularyOf(each).nameWords.has(stem));
  if (cue === sentence.action && !sentence.isSeeking && isOfSibling) return true;
  // "Spot the trap" is no contest with a trap.
  if (cue && cue === sentence.action && task.opposed)
    return takesNoObject(task, cue) || taskNameWords(ruleset).has(stem);
  // "As an ogre" is the actor, and "with a hairpin" a tool.
  if (/^(as|im|am)$/.test(word)) return !takesGuise(task);
  if (/^(using|wearing)$/.test(word) || (word === "with" && lead[0]?.word !== "the")) {
    return !task.opposed || Object.values(task.inputs).some(({ personal }) => personal) || lead[0]?.word === "my";
  }
  return (
    AMID.has(word) && (circumstanceWords(ruleset).has(stem) || (word === "in" && taskNameWords(ruleset).has(stem)))
  );
}

/** The task has a use for the word, or would take for an opponent what another use of its skill has as a row. */
function isOfTheRules(task: Task, stem: string): boolean {
  const { options, quantities } = vocabularyOf(task);
  const isRowOf = (sibling: Task): boolean =>
    vocabularyOf(sibling).options.some(
      ({ name, phrases }) => name === sibling.main[0] && phrases.some((phrase) => phrase.join() === stem),
    );
  const own = [...options.filter(({ owner, role }) => owner === "task" && !role), ...quantities];
  return own.some(({ words }) => words.has(stem)) || (task.opposed !== undefined && task.skill.tasks.some(isRowOf));
}

/** "The goblin guard" is one name, but "the deaf guard" and "the bored guard" say something of the check. */
function describes(ruleset: Ruleset, { word, stem }: Token): boolean {
  const isCondition = Object.keys(ruleset.rules.influences).some((id) => id.startsWith(word) && id.endsWith("ed"));
  return DESCRIBES.test(word) || isCondition || circumstanceWords(ruleset).has(stem);
}

function nameOf(soFar: SoFar, thing: Thing): Name | undefined {
  const { task, naming, claims, ruleset, sentence } = soFar;
  const claimOf = (token: Token): Claim | undefined =>
    claims.find(({ tokens, value }) => value !== undefined && tokens.includes(token));
  const isFlag = (token: Token): boolean => typeof claimOf(token)?.value === "boolean" && thing.cue?.word !== "as";
  // A manner, a goal, a skill or a verb may follow: "the ogre quickly", "the thief sneaking", "the rogue pick a lock".
  const trails = (token: Token, place: number): boolean => {
    const isVerb = token.word.endsWith("ing") || ARTICLES.has(tokenAfter(sentence.tokens, token)?.word ?? "");
    const claim = claimOf(token);
    const isUsed = claim !== undefined || naming.has(token);
    return (
      isFlag(token) ||
      Boolean(claim?.isGoal) ||
      (naming.get(token) ?? 0) >= POINTS.otherSkill ||
      (place > 0 && isVerb && isUsed)
    );
  };
  const head = thing.words.findLast((token, place) => !trails(token, place));
  if (!head || head.negation || head.mayBeNegated || MEASURES.has(head.stem) || claimOf(head)) return undefined;
  const isSomeone = vocabularyOf(task).someone.has(head.stem);
  if (!isSomeone && (naming.has(head) || isOfTheRules(task, head.stem) || mayMatter(soFar, thing, head)))
    return undefined;

  const words = thing.words.filter(({ index }) => index <= head.index);
  // An unknown word after the thing itself is no name: "a knotted rope blorp".
  const isNoun = (token: Token): boolean =>
    !DESCRIBES.test(token.word) &&
    (isFlag(token) || task.skill.tasks.some((each) => vocabularyOf(each).topic.has(token.stem)));
  if (!isSomeone && (words.slice(0, -1).some(isNoun) || !/^\p{L}/u.test(head.word))) return undefined;
  const isPlural = /[^su]s$|men$/.test(head.word) && !isPossessive(head);
  const count = thing.lead.find((token) => isBare(token) && !claimOf(token));
  if (count && count === thing.lead[0] && !isPlural && !(thing.cue && vocabularyOf(task).counter)) return undefined;
  const others = words.filter((token) => token !== head && !naming.has(token) && !claimOf(token));
  const isOneName =
    isSomeone && task.opposed && others.length === 1 && !others.some((token) => describes(ruleset, token));
  const text = [...thing.lead, ...words].map(({ typed }) => typed).join(" ");
  return {
    thing,
    text: text.replace(/'s$/i, ""),
    words: isOneName ? [...others, head] : [head],
    isSomeone,
    count,
    isPlural,
  };
}

export const matchNames = (soFar: SoFar): Name[] =>
  isFirmlyNamed(soFar) ? soFar.sentence.things.flatMap((thing) => nameOf(soFar, thing) ?? []) : [];

/** The words that a name accounts for. */
export const tokensIn = ({ words, count }: Name): readonly Token[] => (count ? [count, ...words] : words);
