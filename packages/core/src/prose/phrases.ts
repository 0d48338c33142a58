// The checks that a line's sentences state.
import { isOfOtherRoll, type Owner, ownerOf, type Place } from "./owners.ts";
import type { Check, Found, Line, Link } from "./page.ts";
import { sentenceLadders } from "./sentence-ladders.ts";
import { isSameCheck, type LeadIn, namedIn, type Sentence, sentenceAt, sentencesOf } from "./sentences.ts";
import { statedDcs } from "./stated-dcs.ts";
import { withTasks } from "./tasks.ts";
import type { Headed } from "./titles.ts";
import { choiceOf, type Mention, type Wording } from "./vocabulary.ts";
import { HAZARD, OTHER_ROLL } from "./words.ts";

export interface Surroundings {
  /** What the line before says is rolled. */
  leadIn(): LeadIn | undefined;
  /** The skill whose name heads the line's section. */
  readonly headed: Headed | undefined;
}

const REACH = 200;

/** Each of "Spot and Listen" is rolled, and a check with rules of its own cannot be part of a choice. */
function checksOf({ shape }: Wording, mentions: readonly Mention[]): Mention[][] {
  const hasAnd = / (and|&) /.test(shape.slice(mentions[0]?.start, mentions.at(-1)?.end));
  const groups: Mention[][] = [];
  for (const mention of mentions) {
    const last = groups.at(-1);
    if (last && !hasAnd && !mention.task && !last[0]?.task) last.push(mention);
    else groups.push([mention]);
  }
  return groups;
}

function linksOf(line: Line, place: Place, { start, end, mentions, implied }: Owner): Link[] {
  const phrase = { kind: "phrases", line, dc: line.text.slice(place.figureStart, place.end) } as const;
  if (implied) return [{ ...phrase, start, end, skills: implied.skills, task: implied.task }];
  return checksOf(place.wording, mentions).map((group, index, all) => ({
    ...phrase,
    ...choiceOf(group),
    start: index === 0 ? start : (group[0] as Mention).start,
    end: index === all.length - 1 ? end : (group.at(-1) as Mention).end,
  }));
}

const CASE = "(?:at|in|if|when|for|on|with|without|during|by|from|while|after|under|otherwise|stuck|locked|barred)";
const AFTER_A_CASE = new RegExp(
  `^(?: ${CASE}(?: [a-z' -]{1,50}?)?)?(?:,|,? \\(?or|,? and|,? but|;| to)(?: an?)? $`,
  "i",
);
const BEFORE_A_CASE = new RegExp(String.raw`^ ${CASE}\b`, "i");

/** The second DC of "Swim checks (DC 10 at low tide, DC 15 at the flood)". */
function nextCase({ start, before, after, wording }: Place, last: Link | undefined): Check | undefined {
  if (!last || last.end !== start - before.length) return undefined;
  const between = wording.text.slice(last.end, start);
  const isCase = AFTER_A_CASE.test(between) && BEFORE_A_CASE.test(after) && between !== "; ";
  return isCase && !HAZARD.test(after.split(/[.;)]/)[0] ?? "") ? last : undefined;
}

const BARE_CASE = new RegExp(
  String.raw`^ \(?${CASE} [a-z' -]{1,50}\)?,(?: or| and)? (?=(?<dc>[1-9]\d|[5-9]) \(?${CASE} [a-z])`,
  "i",
);

/** The later DCs of "DC 20 for a note, 25 for a letter, and 30 for a treatise". */
function bareCases(wording: Wording, last: Link): Link[] {
  const match = BARE_CASE.exec(wording.text.slice(last.end, last.end + REACH));
  const dc = match?.groups?.dc;
  if (!match || !dc) return [];
  const start = last.end + match[0].length;
  const link = { ...last, start, end: start + dc.length, dc };
  return [link, ...bareCases(wording, link)];
}

/** The check of a DC that no words beside it name, as in "Make a Bluff check. The DC is 15." */
function checkUnsaid(place: Place, sentences: readonly Sentence[], headed: Headed | undefined): Check | undefined {
  const { start, before, after, hasVerb, figureStart, end, wording } = place;
  // In a skill's own rules, as "Fetch (DC 15):" is in Handle Animal's.
  const isLabel = start === before.length && /^[\w@~ ]{1,30} \($/.test(before) && after.startsWith("):");
  if (isLabel) return headed?.isEntry ? headed : undefined;
  if (!hasVerb || /\b(maximum|minimum) $/i.test(before)) return undefined;
  const sentence = sentenceAt(sentences, start);
  const previous = sentence.start > 0 ? sentenceAt(sentences, sentence.start - 1) : undefined;
  const [here, earlier] = [sentence, previous].map((each) => each && namedIn(wording, each));
  const opensSentence = /^(The|Its) (base )?$/.test(wording.text.slice(sentence.start, start)) && !place.about;
  const isPlain =
    opensSentence && !HAZARD.test(`${previous?.text} ${sentence.text}`) && !OTHER_ROLL.test(sentence.text);
  if (isPlain && earlier?.isCalledFor && !/\bDC|\bor\b/.test(previous?.text ?? "")) return earlier;
  const isFormula = /[a-z]/i.test(wording.text.slice(figureStart, end));
  if (isPlain && isFormula && !earlier) return headed;
  return headed?.isEntry && [here, earlier].every((each) => !each || isSameCheck(each, headed)) ? headed : undefined;
}

const ownedBy = ({ start, end }: Place, implied: Check | undefined): Owner | undefined =>
  implied?.skills.length ? { start, end, mentions: [], implied } : undefined;

export function findPhrases(line: Line, wording: Wording, surroundings: Surroundings): Found {
  const stated = statedDcs(wording);
  if (stated.length === 0) return { links: [] };
  const sentences = sentencesOf(wording);
  const links: Link[] = [];
  const unowned: Place[] = [];
  for (const dc of stated) {
    const last = links.at(-1);
    const before = wording.shape.slice(Math.max(last?.end ?? 0, dc.start - REACH), dc.start);
    const place = { ...dc, wording, before, after: wording.shape.slice(dc.end, dc.end + REACH) };
    const named = ownerOf(place);
    if (!named && isOfOtherRoll(place)) continue;
    const owner = named ?? ownedBy(place, nextCase(place, last) ?? checkUnsaid(place, sentences, surroundings.headed));
    const owned = owner ? linksOf(line, place, owner) : [];
    if (!owner) unowned.push(place);
    links.push(...owned, ...(owned.length === 1 ? bareCases(wording, owned[0] as Link) : []));
  }
  const phrases = withTasks(links, wording, sentences);
  const ladders = sentenceLadders({ line, wording, sentences, phrases, unowned }, surroundings.leadIn);
  return { links: [...new Set([...phrases, ...ladders.flat().map(({ link }) => link)])], ladders };
}
