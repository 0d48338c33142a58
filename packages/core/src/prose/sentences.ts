// What one sentence, or the paragraph before a list or a table, says is rolled.
import { type Check, IN_DOUBT } from "./page.ts";
import { choiceOf, type Mention, mentionsIn, type Wording } from "./vocabulary.ts";
import { CHECK, MODIFIER, NAMES, OTHER_ROLL, pattern } from "./words.ts";

export interface Sentence {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A check that some words name, without its DC. */
export interface Named extends Check {
  /** The words say "check", so the name is no passing remark. */
  readonly isCalledFor: boolean;
  /** Where the name ends, with that word. */
  readonly end: number;
}

const SENTENCE_END = /(?<!\b(?:ft|lbs?|vs|e\.g|i\.e))[.!?]["”)]? (?=[^a-z])/g;
const NAMED = pattern(`(${NAMES})(${CHECK}| skill\\b| DCs?\\b)?`, "g");

export function sentencesOf({ text }: Wording): Sentence[] {
  const starts = [0, ...Array.from(text.matchAll(SENTENCE_END), ({ 0: stop, index }) => index + stop.length)];
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? text.length;
    return { start, end, text: text.slice(start, end) };
  });
}

export const sentenceAt = (sentences: readonly Sentence[], offset: number): Sentence =>
  sentences.findLast(({ start }) => start <= offset) as Sentence;

export const isSameCheck = (a: Check, b: Check): boolean =>
  a.task === b.task && a.skills.join().toLowerCase() === b.skills.join().toLowerCase();

/** The skills whose checks tell a character something, a little more with each DC. */
export const isLore = ({ skills }: Check): boolean =>
  skills.length > 0 && skills.every((skill) => /^(knowledge|gather.information)/i.test(skill));

/** With no "check" after it, a name may be a plain word. "Search the room" has its capital from the sentence. */
function isName(
  { start, end, isCapitalised, isAbility, isAmbiguous }: Mention,
  { text }: Wording,
  from: number,
): boolean {
  if (!isCapitalised || isAbility || isAmbiguous || /^ ?[+-]\d/.test(text.slice(end, end + 3))) return false;
  return start > from || /\W/.test(text.slice(start, end)) || /^(:| or |,|$)/.test(text.slice(end, end + 4));
}

/** Undefined where the sentence names no skill, and in doubt where it names several, or some other roll. */
export function namedIn(wording: Wording, { start, end, text }: Sentence): Named | undefined {
  const named = [...wording.shape.slice(start, end).matchAll(NAMED)].flatMap(
    ({ 0: words, 1: names = "", 2: check, index }) => {
      const all = mentionsIn(wording, start + index, start + index + names.length);
      const mentions = all.filter((mention) => check || isName(mention, wording, start));
      if (mentions.length === 0) return [];
      const isChoice = !/ and | & /.test(names);
      return {
        ...(isChoice ? choiceOf(mentions) : IN_DOUBT),
        isCalledFor: Boolean(check),
        end: start + index + words.length,
      };
    },
  );
  const [first] = named;
  const isInDoubt = OTHER_ROLL.test(text) || named.some((each) => !isSameCheck(each, first as Named));
  return isInDoubt ? { ...IN_DOUBT, isCalledFor: true, end } : first;
}

export interface LeadIn extends Named {
  /** The words point at what follows them. */
  readonly points: boolean;
}

const POINTS = /:\s*$|\b(table|following|follows|below|these)\b/i;

const pointsOn = (sentence: string): boolean => POINTS.test(sentence);

/** The check of a paragraph's last sentence that names one. A sentence about a bonus tells nothing. */
export function leadInOf(wording: Wording): LeadIn | undefined {
  const sentences = sentencesOf(wording).slice(-3);
  for (const sentence of sentences.toReversed()) {
    const named = MODIFIER.test(sentence.text) ? undefined : namedIn(wording, sentence);
    const isOnlyName = named !== undefined && /^\W*@/.test(wording.shape) && named.end >= wording.text.length - 1;
    if (named) return { ...named, points: isOnlyName || pointsOn(sentences.at(-1)?.text ?? "") };
  }
  return undefined;
}
