import { SKILLS } from "../generated/skills.ts";

export interface Phrase {
  readonly start: number;
  readonly end: number;
  /** As the `skill` attribute takes it. */
  readonly skill: string;
  readonly dc: string;
}

const NAMES = Object.keys(SKILLS)
  .filter((id) => id !== "speak-language")
  .join("|")
  .replaceAll("-", "\\s+");
const SKILL = `(${NAMES})\\b(\\s*\\([a-z][a-z\\s'’-]{1,40}\\))?`;
const CHECK = "(\\s+(?:skill\\s+)?(?:check|roll)s?\\b)?";
const DC = "DC[\\s:]*(?:of\\s+)?(1?\\d?\\d)\\b";
const JOINT = "[\\s,:]*(\\()?(?:(?:at|against|vs\\.?|with)\\s+(?:a\\s+)?)?";
const PHRASE = new RegExp(`\\b(?:${DC}\\s+${SKILL}${CHECK}|${SKILL}${CHECK}${JOINT}${DC})`, "gi");

/** After a number, these make it part of a formula or a range. */
const FORMULA = /^[\s,(]*([-+−–×*/%=]|(plus|minus|times|per|x|points?|higher|lower)\b|\d+,? or |(or|to) \d)|^[.,]\d/i;
/** After a number, these claim it for another roll. */
const OTHER_ROLL = new RegExp(
  `^ ((fort(itude)?|ref(lex)?|will|saves?|saving|str(ength)?|dex(terity)?|con(stitution)?|int(elligence)?|wis(dom)?|cha(risma)?)\\b|(${NAMES}|level)( \\(.*?\\))? check)`,
  "i",
);

function readMatch(match: RegExpExecArray): Phrase | undefined {
  const { index: start, input: text } = match;
  const dcFirst = match[1];
  const [written = "", specialty = "", check] = match.slice(dcFirst ? 2 : 5);
  const [bracket, dc = dcFirst as string] = match.slice(8);
  const end = start + match[0].length;
  const near = (from: number, to: number): string => text.slice(Math.max(0, from), to).replace(/\s+/g, " ");
  const [before, after] = [near(start - 80, start), near(end, end + 120)];
  const skill = `${written}${specialty}`.replace(/\s+/g, " ");

  if (specialty && !/^(craft|knowledge|perform|profession)(?!.* or )/i.test(skill)) return undefined;
  if (dcFirst ? /^[ (]*\+/.test(after) : FORMULA.test(after) || OTHER_ROLL.test(after)) return undefined;
  // Without "check", a skill's name may be a plain word, part of a longer name, a spell or an animal's trick.
  const isSure =
    check ||
    (/^[A-Z]/.test(skill) &&
      (dcFirst
        ? /(\(|\ba )$/i.test(before) && /^([).,;]| to )/.test(after)
        : !/[A-Z][a-z]{3,} $/.test(before) && !(/[(,]/.test(match[0]) && /^(heal|jump|perform|scry)$/i.test(skill))));
  return isSure ? { start, end: end + Number(Boolean(bracket) && after[0] === ")"), skill, dc } : undefined;
}

/** The phrases that name one skill and one fixed DC. A doubtful one is left out: a wrong link is worse than none. */
export function findPhrases(text: string): Phrase[] {
  const phrases: Phrase[] = [];
  for (let match = PHRASE.exec(text); match; match = PHRASE.exec(text)) {
    const phrase = readMatch(match);
    if (phrase) phrases.push(phrase);
    // Part of a refused match may begin a sound one.
    else PHRASE.lastIndex = match.index + 1;
  }
  return phrases;
}
