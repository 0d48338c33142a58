// Whose totals are they? A name is given only where the words make it plain.

/** Those who most often stand in a sentence with a total or two after them. */
const PERSON =
  /\b(guard|sentr(y|ie)|sentinel|lookout|watchm[ae]n|soldier|scout|captain|steward|servant|cook|merchant|innkeeper|thief|thieve|bandit|thug|cultist|priest|sp(y|ie)|dog|hound)s?\b/i;
const DETERMINER = "an?|the|two|three|four|five|six|\\d+|some|several|each";
const NOUN_PHRASE = new RegExp(
  String.raw`(?<lead>^|\S+ )(?:${DETERMINER}) (?<words>(?:[\p{L}'-]+ )?[\p{L}'-]+)$`,
  "iu",
);
const PROPER_NAME = /(?<lead>^|\S+ )(?<words>(?:\p{Lu}[\p{L}'-]+ )*\p{Lu}[\p{L}'-]+)$/u;
const PREPOSITION = /^(in|at|by|on|behind|under|near|from|over|beside|inside|through|into) $/i;

export const namesPerson = (words: string): boolean => PERSON.test(words);

/** The "guards" of "Two guards", or the "Old Marta" of "They meet Old Marta". `isWhole`: the words are a whole sentence. */
export function nameEnding(words: string, isWhole = false): string | undefined {
  const { lead = "", words: last = "" } = (NOUN_PHRASE.exec(words) ?? PROPER_NAME.exec(words))?.groups ?? {};
  // "The ghoul waits" ends in its verb.
  const phrase = isWhole && !lead ? last.replace(/ \p{Ll}+$/u, "") : last;
  // In "she whispers a lie" and "the guard keeps a wolf", the total may be either's.
  const subject = words.slice(0, words.length - last.length);
  const isObject = lead.endsWith("s ") && (/^s?he \w+ /i.test(subject) || namesPerson(subject));
  if (isObject && /^\p{Ll}/u.test(last) && !namesPerson(last)) return undefined;
  const name = phrase && !PREPOSITION.test(lead) ? phrase : PERSON.exec(words)?.[0];
  if (!name || /^(it|its|he|his|she|her|they|their|each)$/i.test(name)) return undefined;
  return name.replace(/'s?$/, "").replace(/^./, (letter) => letter.toUpperCase());
}

const OPENS_BLOCK =
  /^(?!(?:skills|abilities|saves|hit|init|senses|speed|attack|feats|challenge|organi[sz]ation|advancement|traps?)\b)(\p{Lu}[\p{L}' -]{1,40}?)(?: \(\d+\))?(?:[:,(]| (?=CR\b)) ?.{0,60}?\b(?:(?:fe)?male|CR ?\d|hp \d|HD \d|Init [+-])/iu;
const SIZE_AND_TYPE =
  /^(fine|diminutive|tiny|small|medium(-size)?|large|huge|gargantuan|colossal) (aberration|animal|beast|construct|dragon|elemental|fey|giant|humanoid|magical|monstrous|ooze|outsider|plant|shapechanger|undead|vermin)\b/i;

/** The creature whose block a line opens, as "Warden: Male human Ftr4" does, or a name over a size and a type. */
export function creatureOpenedBy(text: string, next: string): string | undefined {
  if (SIZE_AND_TYPE.test(next) && /^[^:.]{2,50}$/.test(text) && !SIZE_AND_TYPE.test(text)) return text;
  return OPENS_BLOCK.exec(text)?.[1]?.trim();
}

/** A heading that may be a creature's name: no room's number, and no part of an entry. */
export const mayNameCreature = (title: string): boolean =>
  /^\p{L}[^:.]{1,50}$/u.test(title) &&
  !SIZE_AND_TYPE.test(title) &&
  !/^(combat|stat(istic)?s|stat block|skills|tactics|creatures?|description)\b/i.test(title);
