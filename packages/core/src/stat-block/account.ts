// Holds the reader to account for the text that no part of it took.
import { splitOutside } from "../reading/brackets.ts";
import { splitIntoEntries } from "../reading/entries.ts";
import { namesIn } from "../reading/match-name.ts";
import { matchSkills } from "../reading/match-skills.ts";
import { isSigned, numberOf, oneLine } from "../reading/pieces.ts";
import { ANOTHER, anyOf, countTaken, LONGEST_ENTRY, type Reading, taken, totalOf, warn } from "./reading.ts";

/** One skill may be named in passing. */
const SEVERAL = 2;

const OUTSIDE = "stands outside the list of skills, and was not read";

/** Reports each skill that stands with a figure: as a warning if that could be its total, and otherwise as a note. */
export function accountFor(text: string, reading: Reading): void {
  const { skillNames, notes, ruleset, spellsSkill } = reading;
  const lastName = new RegExp(String.raw`(?<!(?:bardic|of)\s)\b${skillNames}(?:\s?\([^()]*\))?(?=[\s:=-]*$)`, "i");
  const inSentence = new RegExp(String.raw`\b${skillNames}(?:\s?\([^()]{1,60}\))?\schecks?\b`, "i");
  for (const [sentence] of splitOutside(text, /(?<=\w{3}|\))\.\s|\n\n/g)) {
    if (/[+-]\d/.test(sentence) && inSentence.test(sentence)) notes.add(oneLine(sentence).slice(0, LONGEST_ENTRY));
  }
  const stretches = text.split(/\n(?!ft)|:(?=\s[a-z])|\((?=[a-z ]+[+-]\d)/gi).filter((each) => /\d/.test(each));
  for (const { name, tail, text: entry } of stretches.flatMap((each) => splitIntoEntries(each, spellsSkill))) {
    const [figure, ...more] = tail;
    if (figure?.kind !== "figure" || name.length > LONGEST_ENTRY) continue;
    // In "hide the +1 dagger" and "climbing 20 feet" the figure belongs to the next word.
    const isOfNextWord = more[0]?.kind === "word" && (!isSigned(figure) || /\bthe$/i.test(name));
    if (isOfNextWord) continue;
    const [last] = lastName.exec(name) ?? [];
    const { ids, isKnown } = matchSkills(last ?? name, ruleset.rules);
    const printed = last ? `${last} ${figure.text}` : entry;
    if (isKnown && ids.some((id) => totalOf(reading, id) !== numberOf(figure))) warn(reading, printed, OUTSIDE);
  }
}

/** Reports each feat that touches a skill, starts a line or an item, and was not taken. */
export function accountForFeats(text: string, reading: Reading): void {
  const { rules } = reading.ruleset;
  const names = anyOf([...rules.feats, "skill-focus"]);
  const pattern = new RegExp(String.raw`(?<=^|[,;:\t] ?|- )(${names})(?= ?(?:$|[,;:(\t]|- ))`, "gim");
  const feats = [...(reading.findings.get("feats")?.keys() ?? [])];
  const hasSkillFocus = feats.some((id) => id.startsWith("skill-focus"));
  for (const [name] of text.matchAll(pattern)) {
    const id = namesIn(rules).feats.spelled(name);
    const isTaken = id ? taken(reading, "feats", id) : hasSkillFocus;
    if (!isTaken && /^[A-Z]/.test(name)) warn(reading, name, "stands outside the list of feats, and was not read");
  }
}

/** The skills that a text names, as printed. A speed or a feat may hold a skill's name. */
function skillsNamedIn(text: string, { skillNames }: Reading): string[] {
  const names = new RegExp(String.raw`\b${skillNames}\b(?!-[a-z]|:?\s(?:speed\s)?\d+\s?(?:ft|'))`, "gi");
  const printed = (text.match(names) ?? []).filter((name) => /^[A-Z]/.test(name));
  return [...new Set(printed.map(oneLine))];
}

/** Says that the reader stopped at `start`. That may be a mistake, so it names the skills that go unread in `rest`. */
export function warnOfAnother(reading: Reading, start: string, rest: string): void {
  const named = skillsNamedIn(rest, reading);
  warn(reading, start, named.length > 0 ? `${ANOTHER}. Left out with it: ${named.join(", ")}` : ANOTHER);
}

/** Text that names several skills and yields none is in a layout that the reader does not know. */
export function accountForSilence(text: string, reading: Reading): void {
  if (countTaken(reading, "totals") + countTaken(reading, "ranks") + reading.questions.length > 0) return;
  const named = skillsNamedIn(text, reading);
  if (named.length >= SEVERAL) {
    reading.warnings.add(
      `The text names skills, such as ${named.slice(0, SEVERAL).join(" and ")}, but none was read. Write them as "Skills: Hide +4, Spot +2".`,
    );
  }
}
