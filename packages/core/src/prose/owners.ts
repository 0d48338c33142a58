// Whose DC is it? Each function knows one order of words. A doubtful DC has no owner: a wrong link is worse than none.
import type { Check } from "./page.ts";
import type { StatedDc } from "./stated-dcs.ts";
import { type Mention, mentionsIn, type Wording } from "./vocabulary.ts";
import { CHECK, DC, HAZARD, NAMES, OTHER_ROLL, pattern, SAVE } from "./words.ts";

/** A DC, with the shape of the text on either side. `before` goes back no further than the last link. */
export interface Place extends StatedDc {
  readonly wording: Wording;
  readonly before: string;
  readonly after: string;
}

/** The words to link, with the names in them, or else the check that they imply. */
export interface Owner {
  readonly start: number;
  readonly end: number;
  readonly mentions: readonly Mention[];
  readonly implied?: Check;
}

export const STRENGTH: Check = { skills: ["Strength"] };

/** The end of a choice that is no skill, as in "Search or stonecunning check". */
const OR_OTHER = `(?:,? or (?!an? |the |make |take |be |fail)[a-z' -]{3,24}?(?=${CHECK}))?`;
const OTHER_OR = `(?:(?!${SAVE})[a-z]+(?: (?!${SAVE})[a-z]+)? or (?=${NAMES}${CHECK}))?`;
const OR_BETTER = String.raw`(?: \(?or (?:better|higher|more)\)?)?`;
const JOINT = String.raw`[ ,:]*(?<bracket>[(\[])?(?:(?:at|against|vs\.?|versus|with|has) (?:an? )?)?`;

const CHECK_AFTER = pattern(`^${OR_BETTER} ${OTHER_OR}${NAMES}${OR_OTHER}${CHECK}`);
const NAME_AFTER = pattern(String.raw`^${OR_BETTER},? ${NAMES}(?!${CHECK}|[ :(]*(?:DC|[+-]?\d)|-)`);
const NAME_BEFORE = pattern(`${NAMES}(?<check>${OR_OTHER}${CHECK})?${JOINT}$`);
const NAME_WITHIN = pattern(`^ (?:for|of) (?:(?:the|an?|any|both|this) )?${NAMES}${CHECK}`);
const REVEALS = "(?:reveals|finds|notices|uncovers|turns up|shows|detects|spots|hears|recalls|identifies)";
const PURPOSE = pattern(
  String.raw`(?:${NAMES}(?:${CHECK}| skill)|(?<=\bus(?:e|es|ing) )${NAMES})(?<purpose> (?:(?:is (?:needed|required) |due )?to|each|every|${REVEALS}) [a-z@~' -]{1,80})(?<bracket>\()$`,
);
const OTHER_CLAUSE = /\b(or|and|but|if|unless|checks?|rolls?)\b/i;
const OTHER_ROLL_AFTER = pattern(String.raw`^${OR_BETTER} \(?(${SAVE}|(\w+ )?level check|\w+ check|@~+ sav)`);
const OTHER_ROLL_BEFORE = pattern(
  String.raw`(${SAVE}|\bsaves?|\bchecks?|poison|disease)[ ,:(]*((at|against|vs\.?) )?$`,
);
const ANOTHER_DC = pattern(`^ ?\\(?${DC}`);

/** In "they hide or Spot DC 15", the first is a plain word. The name nearest to the DC sets the case. */
function inOneCase(mentions: readonly Mention[], nearest: Mention | undefined): Mention[] {
  return mentions.filter(({ isCapitalised }) => isCapitalised === nearest?.isCapitalised);
}

function ownerAfter({ wording, start, end }: Place, words: string): Owner {
  const all = mentionsIn(wording, end, end + words.length);
  const mentions = inOneCase(all, all[0]);
  return { start, end: mentions.length < all.length ? (mentions.at(-1) as Mention).end : end + words.length, mentions };
}

function ownerBefore(
  { wording, start, end, after }: Place,
  match: RegExpExecArray,
  namesLength = match[0].length,
): Owner {
  const from = start - match[0].length;
  const all = mentionsIn(wording, from, from + namesLength);
  const mentions = inOneCase(all, all.at(-1));
  const closes = Boolean(match.groups?.bracket) && /^[)\]]/.test(after);
  return { start: mentions[0]?.start ?? from, end: closes ? end + 1 : end, mentions };
}

/** "1d6 Str, DC 14" is a poison, so without "check" an ability must open its clause, far from any save. */
function isAbilityAlone({ wording, start, end }: Place, lead: string): boolean {
  const around = wording.text.slice(Math.max(0, start - 60), end + 30).split(/[.;] /);
  return (
    /(^|[(.;,:] ?|\b(an?|or) )$/i.test(lead) &&
    !around.some((part) => /\bDC/.test(part) && (HAZARD.test(part) || /\dd\d|\bsav/.test(part)))
  );
}

/** "DC 15 Climb check" */
function checkAfter(place: Place): Owner | undefined {
  const [words] = CHECK_AFTER.exec(place.after) ?? [];
  // In "Search DC 20 Open Lock check DC 25", the second name has a DC of its own.
  return words && !ANOTHER_DC.test(place.after.slice(words.length)) ? ownerAfter(place, words) : undefined;
}

/** "Listen check (DC 21)", "Search DC 20" and "the Climb check DC is 20" */
function nameBefore(place: Place): Owner | undefined {
  const match = NAME_BEFORE.exec(place.before);
  if (!match) return undefined;
  const owner = ownerBefore(place, match);
  if (match.groups?.check) return owner;
  const lead = place.before.slice(0, place.before.length - (place.start - owner.start));
  // As in "Mass Heal" or "the Dragon Hide". The first word of a sentence has a capital anyway.
  const endsLongerName = ({ name, isAmbiguous }: Mention): boolean =>
    isAmbiguous ? /[A-Z][a-z]+ $/.test(lead) : !name.includes(" ") && /[a-z] [A-Z][a-z]{3,} $/.test(lead);
  const isSetOff = /[(,]/.test(match[0].replace(/.*~/, ""));
  const isSure = ({ isCapitalised, isAmbiguous, isAbility }: Mention): boolean =>
    isCapitalised &&
    !(isAmbiguous && (isSetOff || isInSpellList(place))) &&
    (!isAbility || isAbilityAlone(place, lead));
  return !owner.mentions.some(endsLongerName) && owner.mentions.every(isSure) ? owner : undefined;
}

const isInSpellList = ({ before }: Place): boolean => /\b(spells?|spell-like|at will)\b|\d\/day/i.test(before);

/** "(loose brick, DC 22 Search)" and "DC 20 Search or DC 25 Spot check" */
function nameAfter(place: Place): Owner | undefined {
  const [words] = NAME_AFTER.exec(place.after) ?? [];
  if (!words) return undefined;
  const owner = ownerAfter(place, words);
  const rest = place.after.slice(owner.end - place.end);
  const standsAlone = /^([).,;:]| to | or | and | [-—]|$)/.test(rest);
  // "(DC 15, Search)" is one check, but a list may have a comma between two of its items.
  if (/^[^@]*,/.test(words) && !(place.before.endsWith("(") && rest.startsWith(")"))) return undefined;
  const isSure = ({ isCapitalised, isAmbiguous, isAbility }: Mention): boolean =>
    isCapitalised &&
    (standsAlone || (!isAmbiguous && !isAbility && /\ban? (successful )?$/i.test(place.before))) &&
    (!isAbility || isAbilityAlone(place, place.before));
  return owner.mentions.every(isSure) ? owner : undefined;
}

/** "The DC for the Strength check is 15" */
function nameWithin({ wording, start, end, figureStart, about }: Place): Owner | undefined {
  const [words] = NAME_WITHIN.exec(about) ?? [];
  const from = wording.shape.lastIndexOf(about, figureStart);
  return words ? { start, end, mentions: mentionsIn(wording, from, from + words.length) } : undefined;
}

/** "a Swim check to stay upright (DC 15)" and "the Climb skill to get out (DC 12)" */
function purposeBefore(place: Place): Owner | undefined {
  const match = PURPOSE.exec(place.before);
  if (!match) return undefined;
  const { length } = match.groups?.purpose ?? "";
  const purpose = place.wording.text.slice(place.start - 1 - length, place.start - 1);
  // "A Search check finds a coin (DC 10) and a key (DC 15)" is a ladder.
  if (!/^ (is|to) /.test(purpose) && /^\)[^.]*\(DC/.test(place.after)) return undefined;
  const namesAnother = mentionsIn(place.wording, place.start - 1 - length, place.start).some(
    (each) => each.isCapitalised,
  );
  if (namesAnother || [OTHER_CLAUSE, OTHER_ROLL, HAZARD, /\bspell\b/i].some((words) => words.test(purpose)))
    return undefined;
  return /^([),;]| (at|in|if|when|for|on|with|by) )/.test(place.after)
    ? ownerBefore(place, match, match[0].length - length - 1)
    : undefined;
}

const FORCE = "(?:break|burst|lift|force|bend|bash)";
const THING = "(?:doors?|gates?|portcullis|bars?|chains?|ropes?|bonds|manacles|chest|lid|walls?|grate|lock|slab|stone)";
const FORCE_BEFORE = pattern(
  String.raw`(?<=^|[(.;,:/\d] ?|\b(?:an?|the|its|and|or|hp) )(?:break|burst|lift|bend bars)(?: down| open)?[ :]*(?<bracket>\()?$`,
);
const TO_FORCE = String.raw` to ${FORCE}(?: (?:it|them))?(?: (?:down|open|through))?(?: (?:the|an?) (?:\w+ )?${THING})?`;
const FORCE_AFTER = pattern(`^${TO_FORCE}(?= ?[).,;]|$)`);
const FORCE_WITHIN = pattern(`^${TO_FORCE}$`);

/** "break DC 23", "DC 25 to lift" and "the DC to break it is 20" */
function forcing(place: Place): Owner | undefined {
  const { start, end, before, after, about } = place;
  const match = FORCE_BEFORE.exec(before);
  if (match) return { ...ownerBefore(place, match), implied: STRENGTH };
  const [words = ""] = FORCE_AFTER.exec(after) ?? [];
  // "Dispel DC 20 to break it" has its own name before it.
  const opensClause = /(^|[(.;,:] ?|\b(an?|or|and|is|the) )$/i.test(before);
  const isForcing = (words && opensClause) || FORCE_WITHIN.test(about);
  return isForcing ? { start, end: end + words.length, mentions: [], implied: STRENGTH } : undefined;
}

/** Whether the words beside a DC give it to a saving throw, or to a check that is no known skill's. */
export const isOfOtherRoll = ({ before, after, about }: Place): boolean =>
  OTHER_ROLL_AFTER.test(after) || OTHER_ROLL_BEFORE.test(before) || OTHER_ROLL.test(about);

export function ownerOf(place: Place): Owner | undefined {
  const named = checkAfter(place) ?? nameWithin(place);
  if (named || OTHER_ROLL_AFTER.test(place.after)) return named;
  const before = place.about ? undefined : (nameBefore(place) ?? purposeBefore(place));
  return before ?? (isOfOtherRoll(place) ? undefined : (nameAfter(place) ?? forcing(place)));
}
