// As much grammar as a request needs: which word is the action, and which name the things around it.
import { endsInS, isBare, isNegation, isPossessive, isWord, type Token, tokenAfter } from "./tokens.ts";
import { ABOUT_THE_ACTOR, ARTICLES, AUXILIARIES, FORMS_OF_BE, SEEKING, setOf } from "./words.ts";

/** The words after an article, a count or an owner: "the old ogre", "3 goblins". */
export interface Thing {
  /** The word before it all, such as "past". */
  readonly cue: Token | undefined;
  /** Its article, count and measure. */
  readonly lead: readonly Token[];
  readonly words: readonly Token[];
}

export interface Sentence {
  readonly tokens: readonly Token[];
  /** The verb, or in a terse request the first word. */
  readonly action: Token | undefined;
  /** The action is to find something out, as in "check for traps" and "is he lying". */
  readonly isSeeking: boolean;
  /** It asks about the rule, as "how do I climb" does, and not for a roll. */
  readonly asksHow: boolean;
  readonly things: readonly Thing[];
}

const LIGHT_VERBS = setOf("use uses using make makes");
const ASKS_WHAT = setOf("what whats which");
const SPEAKERS = setOf("i we you");

/** Where the subject ends: "the guard bluffs", "the goblins sneak", "does the guard hear". */
function verbAmong(words: readonly Token[], cue: Token | undefined, next: Token | undefined): number {
  if (AUXILIARIES.has(cue?.word ?? "")) return words.length - 1;
  if (cue && cue.weight !== "empty") return -1;
  // The verb is still to come in "the city guards try to".
  if (next && (/^(try|tries|wants?|attempts?|rolls?)$/.test(next.word) || FORMS_OF_BE.has(next.word))) return -1;
  return words.findIndex((word, index) => index > 0 && (endsInS(word) || endsInS(words[index - 1])));
}

function thingAt(tokens: readonly Token[], start: Token, mayBeSubject: boolean): Thing | undefined {
  const lead: Token[] = [];
  const words: Token[] = [];
  const owner = tokens[start.index - 1];
  let next: Token | undefined = start;
  for (; next && (ARTICLES.has(next.word) || next.figure?.isSigned === false); next = tokenAfter(tokens, next)) {
    lead.push(next);
  }
  // The figures of "DC 15 Search" and "30 ft listen" count nothing.
  const isCounted = isBare(start) && !/^(dc|take|takes|taking|t|vs)$/.test(owner?.word ?? "");
  const isOwned = owner?.weight === "full" && isPossessive(owner) && lead.length === 0;
  if (!lead.some(({ figure }) => !figure) && !isCounted && !isOwned) return undefined;
  for (; next && isWord(next) && !isNegation(next); next = tokenAfter(tokens, next)) {
    words.push(next);
    if (isPossessive(next)) break;
  }
  const cue = start.startsClause ? undefined : owner;
  const verb = mayBeSubject && !start.person && !/^(my|our)$/.test(start.word) ? verbAmong(words, cue, next) : -1;
  return words.length > 0 ? { cue, lead, words: verb > 0 ? words.slice(0, verb) : words } : undefined;
}

/** "Check" and "is" are filler, but for "check the door" and "is he lying". */
function opensAnInquiry(token: Token, tokens: readonly Token[]): boolean {
  const next = tokenAfter(tokens, token)?.word ?? "";
  if (FORMS_OF_BE.has(token.word)) return token.index === 0 && !SPEAKERS.has(next);
  if (ASKS_WHAT.has(token.word)) {
    // "What spell is that", but not "what is the DC to climb".
    const asksWhatItIs = tokens.some(({ word }) => FORMS_OF_BE.has(word) || word === "whats");
    return token.index === 0 && asksWhatItIs && !tokens.some(({ word }) => /^(dc|to|for|my|check)$/.test(word));
  }
  const isNoun = ARTICLES.has(tokens[token.index - 1]?.word ?? "");
  return token.stem === "check" && !isNoun && (next === "for" || next === "it" || ARTICLES.has(next));
}

function mayBeAction(token: Token, tokens: readonly Token[]): boolean {
  if (opensAnInquiry(token, tokens)) return true;
  // "Use a scroll" acts, but "use Climb" and "make a Spot check" only introduce what does.
  if (LIGHT_VERBS.has(token.word)) return ARTICLES.has(tokenAfter(tokens, token)?.word ?? "");
  const before = tokens[token.index - 1]?.word ?? "";
  // "Hesk is distracted" only sets the scene, but "Hesk is hiding" and "Wren is bluffed by Hesk" act.
  const isState = FORMS_OF_BE.has(before) && !token.word.endsWith("ing") && tokenAfter(tokens, token)?.word !== "by";
  const describesNext = token.startsClause && /..ed$/.test(token.word) && isWord(tokenAfter(tokens, token));
  return (
    isWord(token) && !isNegation(token) && !token.negation && !isState && !describesNext && !ABOUT_THE_ACTOR.has(before)
  );
}

export function sentenceOf(tokens: readonly Token[], asksWhatHelps = false): Sentence {
  const things: Thing[] = [];
  let action: Token | undefined;
  let next = 0;
  for (const token of tokens) {
    if (token.index < next) continue;
    const thing = thingAt(tokens, token, !action);
    if (thing) things.push(thing);
    else if (!action && mayBeAction(token, tokens)) action = token;
    next = (thing?.words.at(-1) ?? token).index + 1;
  }
  const isSeeking = action !== undefined && (SEEKING.has(action.stem) || opensAnInquiry(action, tokens));
  const asksHow = asksWhatHelps || tokens.some(({ word }) => /^how\b/.test(word));
  return { tokens, action, isSeeking, asksHow, things };
}

export const thingWith = ({ things }: Sentence, token: Token): Thing | undefined =>
  things.find(({ words }) => words.includes(token));

/** The small word that a token hangs on: the "for" of "for traps" and of "for a magic trap". */
export function cueOf(sentence: Sentence, token: Token): Token | undefined {
  const thing = thingWith(sentence, token);
  return thing ? thing.cue : sentence.tokens.slice(0, token.index).findLast((each) => !isWord(each));
}

const BECOMING = /^(make|turn|get|become)s?$/;

/** Whether a word says how things should end: "hostile to friendly", "make him helpful". */
export function isGoal({ tokens, action }: Sentence, token: Token): boolean {
  const earlier = tokens.slice(0, token.index).filter(({ word }) => !/^(be|being)$/.test(word));
  const before = earlier.at(-1);
  if (!before || token.startsClause) return false;
  const describesNext = isWord(tokenAfter(tokens, token));
  // "Talk to hostile guards" has no goal.
  if (/^(to|into)$/.test(before.word)) return !(describesNext && earlier.at(-2) === action);
  const clause = earlier.slice(earlier.findLastIndex(({ startsClause }) => startsClause));
  const isObject = before.person || /^(him|her|them|it|someone|becomes?)$/.test(before.word) || isWord(before);
  return Boolean(isObject) && !describesNext && clause.some(({ word }) => BECOMING.test(word));
}

/** Whether a word follows an "as" that follows the action: "disguise as an elf", but not "as an elf, hide". */
export function followsAs(sentence: Sentence, token: Token): boolean {
  const cue = cueOf(sentence, token);
  return /^(as|like|be)$/.test(cue?.word ?? "") && sentence.tokens.slice(0, cue?.index).some(isWord);
}

/** What is looked for, and not where: the traps of "check the door for traps" and of "is the door trapped". */
export function isSought(sentence: Sentence, token: Token): boolean {
  const { tokens, action, isSeeking } = sentence;
  if (!isSeeking) return false;
  return FORMS_OF_BE.has(action?.word ?? "")
    ? token === tokens.findLast(isWord)
    : cueOf(sentence, token)?.word === "for";
}

/** The small word that completes the verb, as in "jump off". "From here to there" gives no direction. */
export function isDirection({ tokens, action }: Sentence, token: Token): boolean {
  const isRange = token.word === "from" && tokens.slice(token.index).some(({ word }) => word === "to");
  return token.weight === "light" && action !== undefined && tokenAfter(tokens, action) === token && !isRange;
}
