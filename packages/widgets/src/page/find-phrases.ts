import { ABILITY, SAVE } from "./other-rolls.ts";
import { type SkillNames, takesSpecialty } from "./skill-names.ts";

export interface Phrase {
  readonly start: number;
  readonly end: number;
  /** Several where the phrase offers a choice. */
  readonly skills: readonly string[];
  readonly dc: string;
}

/** A match, with the text on either side. */
interface Candidate {
  readonly words: string;
  readonly before: string;
  readonly after: string;
  readonly skills: readonly string[];
  readonly groups: Readonly<Record<string, string | undefined>>;
}

/** One order of words, and what makes a match of it sure. */
interface WordOrder {
  readonly pattern: RegExp;
  isSure(candidate: Candidate): boolean;
}

interface Grammar {
  readonly orders: readonly WordOrder[];
  /** Captures a skill's name, and what follows it in brackets. */
  readonly skill: RegExp;
}

const SPECIALTY = String.raw`\s*[(\[]([a-z][a-z\s'’-]{1,40})[)\]]`;
const CHECK = String.raw`(?<check>\s+(?:skill\s+)?(?:check|roll)s?\b)`;
const DC = String.raw`DC[\s:]*(?:(?:of|is)\s+)?(?<dc>1?\d?\d)\b`;
const OR_BETTER = String.raw`(?:\s+\(?or\s+(?:better|higher|more)\)?)?`;
const JOINT = String.raw`[\s,:]*(?<bracket>\()?(?:(?:at|against|vs\.?|with)\s+(?:a\s+)?)?`;
const PURPOSE = String.raw`(?<purpose>\s+to\s[a-z\s'’-]{1,80})`;

/** After a number, these make it part of a formula or a range. A check that is made each round is neither. */
const FORMULA =
  /^[\s,(]*([-+−–×*%=]|\/(?! ?(round|rd|minute|hour|day)\b)|(plus|minus|times|per|x|points?|higher|lower|greater|more|less|harder|easier)\b|\d+,? (or|and) |(or|to|and) \d)|^[.,]\d/i;

/** Also the names of spells, or of an animal's tricks. */
const NOT_ONLY_SKILLS = /^(heal|jump|perform|scry)$/i;

const isCapitalised = (name: string): boolean => /^\p{Lu}/u.test(name);

function grammarFor({ pattern: names }: SkillNames): Grammar {
  const option = String.raw`(?:(?:${names})\b(?:${SPECIALTY})?|(?:${ABILITY})\b)`;
  const choice = String.raw`(?<choice>(?:${option}(?:,\s+${option}){0,5}(?:,?\s+or\s+|\s*/\s*)){0,5}${option})`;
  const otherRoll = new RegExp(String.raw`^ ((${SAVE}|${ABILITY})\b|(${choice}|level) check)`, "i");
  const otherClause = new RegExp(String.raw`\b(or|and|but|if|unless|checks?|rolls?|${SAVE}|${ABILITY})\b`, "i");
  const isFixed = (after: string): boolean => !FORMULA.test(after) && !otherRoll.test(after);
  const order = (source: string, isSure: WordOrder["isSure"]): WordOrder => ({
    pattern: new RegExp(`\\b${source}`, "gi"),
    isSure,
  });

  // Without "check", a skill's name may be a plain word, part of a longer name, a spell or an animal's trick.
  const orders = [
    // "DC 15 Climb check", and "(loose brick, DC 22 Search)"
    order(String.raw`${DC}${OR_BETTER}\s+${choice}${CHECK}?`, ({ before, after, skills, groups }) => {
      if (/^[ (]*\+/.test(after)) return false;
      const standsAlone = /(\(|\ba |[,;] )$/i.test(before) && /^([).,;]| to )/.test(after);
      return Boolean(groups.check) || (standsAlone && skills.every(isCapitalised));
    }),
    // "Listen check (DC 21)", "Search DC 20", and "the Climb check DC is 20"
    order(`${choice}${CHECK}?${JOINT}${DC}`, ({ words, before, after, skills, groups }) => {
      if (!isFixed(after)) return false;
      const endsLongerName = /[A-Z][a-z]{3,} $/.test(before);
      const mayBeSpell = /[(,]/.test(words) && skills.some((skill) => NOT_ONLY_SKILLS.test(skill));
      return Boolean(groups.check) || (skills.every(isCapitalised) && !endsLongerName && !mayBeSpell);
    }),
    // "a Swim check to stay upright (DC 15)"
    order(
      String.raw`${choice}${CHECK}${PURPOSE}(?<bracket>\()${DC}(?=\))`,
      ({ after, groups }) => isFixed(after.slice(1)) && !otherClause.test(groups.purpose ?? ""),
    ),
  ];
  return { orders, skill: new RegExp(String.raw`\b(${names})\b(?:${SPECIALTY})?`, "gi") };
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ");

/** The skills of "Bluff, Knowledge [arcana or religion] or Strength". There are none where any is in doubt. */
function skillsOf(choice: string, { skill }: Grammar): string[] {
  const named = [...oneLine(choice).matchAll(skill)].map(([, name = "", specialties]) => ({ name, specialties }));
  if (named.some(({ name, specialties }) => specialties && !takesSpecialty(name))) return [];
  // In "they hide or Spot check", the first is a plain word.
  if (new Set(named.map(({ name }) => isCapitalised(name))).size > 1) return [];
  return named.flatMap(
    ({ name, specialties }) => specialties?.split(" or ").map((each) => `${name} (${each})`) ?? name,
  );
}

function readMatch(match: RegExpExecArray, order: WordOrder, grammar: Grammar): Phrase | undefined {
  const { index: start, input: text, 0: words, groups = {} } = match;
  const end = start + words.length;
  const before = oneLine(text.slice(Math.max(0, start - 80), start));
  const after = oneLine(text.slice(end, end + 120));
  const skills = skillsOf(groups.choice ?? "", grammar);
  if (skills.length === 0 || !order.isSure({ words, before, after, skills, groups })) return undefined;
  const closesBracket = groups.bracket && after.startsWith(")");
  return { start, end: closesBracket ? end + 1 : end, skills, dc: groups.dc ?? "" };
}

function phrasesOf(text: string, order: WordOrder, grammar: Grammar): Phrase[] {
  const phrases: Phrase[] = [];
  for (let match = order.pattern.exec(text); match; match = order.pattern.exec(text)) {
    const phrase = readMatch(match, order, grammar);
    if (phrase) phrases.push(phrase);
    // Part of a refused match may begin a sound one.
    else order.pattern.lastIndex = match.index + 1;
  }
  return phrases;
}

const grammars = new WeakMap<SkillNames, Grammar>();

/** The phrases that name a skill and one fixed DC, in order. A doubtful one is left out: a wrong link is worse than none. */
export function findPhrases(text: string, names: SkillNames): Phrase[] {
  const grammar = grammars.get(names) ?? grammarFor(names);
  grammars.set(names, grammar);
  const found = grammar.orders.flatMap((order) => phrasesOf(text, order, grammar)).sort((a, b) => a.start - b.start);
  const apart: Phrase[] = [];
  for (const phrase of found) if (phrase.start >= (apart.at(-1)?.end ?? 0)) apart.push(phrase);
  return apart;
}
