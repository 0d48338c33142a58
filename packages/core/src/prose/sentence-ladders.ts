// Ladders in running text: "Knowledge (local): the guild exists (DC 10); it meets at the mill (DC 15)."
import { isRising } from "./figures.ts";
import type { Place } from "./owners.ts";
import type { Check, Ladder, Line, Link, Span } from "./page.ts";
import { isLore, isSameCheck, type LeadIn, namedIn, type Sentence, sentenceAt } from "./sentences.ts";
import type { Wording } from "./vocabulary.ts";
import { HAZARD } from "./words.ts";

interface Paragraph {
  readonly line: Line;
  readonly wording: Wording;
  readonly sentences: readonly Sentence[];
  readonly phrases: readonly Link[];
  /** The DCs that no words beside them give to any roll. */
  readonly unowned: readonly Place[];
}

const TELLS =
  /\b(reveals?|finds?|turns? up|uncovers?|notices?|shows?|tells?|learns?|recalls?|hears?|knows?|known|yields?)\b/i;
const OPENS_CLAUSE = /(^|[.:;,] )((and|or|while) )?((a|at|on|on a|with a) )?$/i;

const isBracketed = ({ text }: Wording, { end }: { readonly end: number }): boolean =>
  text[end] === ")" || text[end - 1] === ")";

/** The check that the words before a DC name: in its own sentence, or else in the one before. */
function checkBefore(
  { wording, sentences }: Paragraph,
  first: Place,
  leadIn: () => LeadIn | undefined,
): Check | undefined {
  const sentence = sentenceAt(sentences, first.start);
  const opening = { ...sentence, end: first.start, text: wording.text.slice(sentence.start, first.start) };
  const previous = sentences[sentences.indexOf(sentence) - 1];
  const inSentence = namedIn(wording, opening);
  const named = inSentence ?? (previous ? namedIn(wording, previous) : leadIn());
  if (!named || named.skills.length === 0) return undefined;
  const isLabel = inSentence && /^[)\]]?:/.test(wording.text.slice(named.end, named.end + 2));
  const tells = inSentence?.isCalledFor && TELLS.test(opening.text);
  return isLore(named) || isLabel || tells ? named : undefined;
}

/** A result stands before a DC in brackets, and after any other. */
function resultOf({ line, wording, sentences }: Paragraph, links: readonly Link[], index: number): Span[] {
  const [previous, link, next] = [links[index - 1], links[index] as Link, links[index + 1]];
  const sentence = sentenceAt(sentences, link.start);
  const isBefore = isBracketed(wording, link) && wording.text[link.start - 1] === "(";
  const from = isBefore ? Math.max(sentence.start, previous?.end ?? 0) : link.end;
  const words = wording.text.slice(from, isBefore ? link.start - 1 : (next?.start ?? sentence.end));
  const opening = isBefore && !previous ? new RegExp(`^.*(:|${TELLS.source}( that)?) `, "i") : /^[ ):;,.—-]*(and )?/;
  const start = from + (opening.exec(words)?.[0].length ?? 0);
  const end = from + words.replace(/([;,.] ((and|or|while) )?((a|at|on|on a|with a) )?|[ .]+)$/i, "").length;
  return start < end ? [{ line, start, end }] : [];
}

/** The DCs from `first` on that climb, each in the sentence of the last or in the next. */
function runFrom({ wording, sentences, phrases }: Paragraph, places: readonly Place[]): Place[] {
  const run: Place[] = [];
  for (const place of places) {
    const last = run.at(-1);
    const sentence = sentenceAt(sentences, place.start);
    const isStep = place.before.endsWith("(") ? place.after.startsWith(")") : OPENS_CLAUSE.test(place.before);
    const isSafe = !HAZARD.test(sentence.text) && !/\bspells?\b/i.test(place.before.endsWith("(") ? sentence.text : "");
    const isNear = !last || sentences.indexOf(sentence) - sentences.indexOf(sentenceAt(sentences, last.start)) <= 1;
    const isParted = last && phrases.some(({ start }) => start > last.start && start < place.start);
    const isHigher = !last || dcOf(wording, place) > dcOf(wording, last);
    if (!isStep || !isSafe || !isNear || isParted || !isHigher || Number.isNaN(dcOf(wording, place))) break;
    run.push(place);
  }
  return run;
}

const dcOf = ({ text }: Wording, { figureStart, end }: Place): number => Number(text.slice(figureStart, end));

function ladderOf(paragraph: Paragraph, run: readonly Place[], leadIn: () => LeadIn | undefined): Ladder | undefined {
  const { line, wording, sentences, phrases } = paragraph;
  const [first] = run;
  const check = first && checkBefore(paragraph, first, leadIn);
  if (!check) return undefined;
  const { skills, task } = check;
  const links = run.map((place): Link => {
    return {
      kind: "phrases",
      line,
      start: place.start,
      end: place.end,
      skills,
      task,
      dc: String(dcOf(wording, place)),
    };
  });
  // "A DC 10 Knowledge (local) check names the guild, and DC 15 its master" has its first step in a phrase.
  const opener = phrases.findLast(({ end }) => end <= first.start);
  const isNear =
    opener &&
    sentences.indexOf(sentenceAt(sentences, first.start)) - sentences.indexOf(sentenceAt(sentences, opener.start)) <= 1;
  if (isNear && !isSameCheck(opener, check)) return undefined;
  // One more DC in brackets is as likely to be that of a danger, which the check only names.
  if (run.length === 1 && first.before.endsWith("(")) return undefined;
  const all = isNear ? [opener, ...links] : links;
  const isLadder = all.length > 1 && isRising(all.map(({ dc }) => ({ low: Number(dc), high: Number(dc) })));
  return isLadder ? all.map((link, index) => ({ link, results: resultOf(paragraph, all, index) })) : undefined;
}

export function sentenceLadders(paragraph: Paragraph, leadIn: () => LeadIn | undefined): Ladder[] {
  const ladders: Ladder[] = [];
  for (let index = 0; index < paragraph.unowned.length; ) {
    const run = runFrom(paragraph, paragraph.unowned.slice(index));
    const ladder = ladderOf(paragraph, run, leadIn);
    if (ladder) ladders.push(ladder);
    index += Math.max(1, run.length);
  }
  return ladders;
}
