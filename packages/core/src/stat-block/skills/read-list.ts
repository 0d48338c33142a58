import { mask } from "../../reading/brackets.ts";
import { type Entry, splitIntoEntries, unpaired } from "../../reading/entries.ts";
import { matchSkills } from "../../reading/match-skills.ts";
import { warnOfAnother } from "../account.ts";
import { readFeat } from "../fields/feats.ts";
import { namesFeature } from "../fields/features.ts";
import { LONGEST_ENTRY, levelsOf, PROSE, type Reading, taken, totalOf, warn } from "../reading.ts";
import type { TextSection } from "../sections/section.ts";
import { readConditionalSentences, readRemarks } from "./conditional.ts";
import { isBookkeeping, recordSkill, skillsNamed } from "./record.ts";
import { figuresOfTail, type ListStyle, orderIn, sortTail } from "./tail.ts";
import { ONLY_RANKS, takenAs } from "./terms.ts";

/** What an entry of a list of skills turns out to be. */
type Kind = "skill" | "condition" | "feat" | "note" | "blank" | "another" | "unread";

interface List extends ListStyle {
  readonly isSenses: boolean;
  readonly hasCommas: boolean;
  readonly holdsFeats: boolean;
  readonly startsAnother: RegExp;
}

/** An empty list, a count of points, the headings of a table, or Skill Mastery, which is read wherever it stands. */
const BLANK =
  /^(-|none|max|\(?\d+ (skill )?points\)?|physical|mental|social|(un)?trained|(skill|total|ranks?|bonus|mod)\b(?! ?focus)\D*)$/i;
/** As in "Skills (before armor penalty)". */
const LEAVES_OUT = /\b(before|without|not?|excl\w*|base)\b|w\/o/i;

const RANKS_ABOVE_LEVEL = 3;

function classify({ text, name, tail, before }: Entry, list: List, reading: Reading): Kind {
  if (text.length > LONGEST_ENTRY) return "unread";
  if (BLANK.test(text)) return "blank";
  if (namesFeature(name)) return "note";
  const masked = mask(text);
  // "Craft Wand" only starts like a skill, and has no figure.
  const isSkillAlone = reading.spellsSkill(masked);
  if (list.holdsFeats && !/\d/.test(masked) && !isSkillAlone && !PROSE.test(masked) && !list.startsAnother.test(masked))
    return "feat";
  const isKnown = reading.startsWithSkill.test(text) || matchSkills(name, reading.ruleset.rules).isKnown;
  if (!isKnown) {
    if (list.isSenses) return "blank";
    if (before === "." && PROSE.test(masked)) return "note";
    if (list.startsAnother.test(masked)) return "another";
    if (tail.length > 0 && !reading.namesSkill.test(name) && isBookkeeping(name, reading)) return "note";
  }
  if (!name) return /^\(?[+-]\d+ [a-z]/.test(text) ? "condition" : "unread";
  return tail.length > 0 ? "skill" : "unread";
}

function readSkill(entry: Entry, list: List, reading: Reading): void {
  const { text, name, before } = entry;
  const tail = sortTail(entry.tail);
  if (tail.hasCondition) {
    const { keys } = skillsNamed(name, false, reading);
    if (keys.length > 0) readRemarks(text, keys, [text.slice(name.length)], reading);
    if (keys.length === 0 || !keys.every((key) => totalOf(reading, key) !== undefined)) warn(reading, text);
    return;
  }
  let figures = figuresOfTail(entry.tail, tail, list);
  // An unknown name with dice, or after a list's last line, is more likely a weapon than a skill.
  const mayBeUnknown = !figures.doubt && !/\dd\d/.test(text) && !(list.hasCommas && before === "\n");
  const named = skillsNamed(name, mayBeUnknown, reading);
  const { keys } = named;
  // In a list with no plus, "Hide-7" may hold only a dash.
  if (figures.total !== undefined && !list.hasPlus && /[a-z]-\d/i.test(text)) {
    figures = { ...figures, doubt: takenAs(figures.total) };
  }
  // Where only ranks were found, a remark may hold the total.
  if (figures.total === undefined && tail.remarks.some((remark) => /[+-]\d/.test(remark))) {
    figures = { ...figures, doubt: ONLY_RANKS };
  }
  recordSkill(text, named, figures, reading);
  if (keys.length > 0) {
    readRemarks(text, keys, tail.remarks, reading);
    const [other, ...more] = tail.bracketed;
    const isSecondTotal = other && more.length === 0 && !other.role && !figures.doubt && figures.ranks === undefined;
    if (isSecondTotal && tail.terms.length > 0) reading.notes.add(text);
  } else if (reading.startsWithSkill.test(text)) reading.notes.add(text);
}

/** Reads a list of skills, or those among the senses. */
export function readSkills({ kind, label, body }: TextSection, reading: Reading): void {
  if (LEAVES_OUT.test(label)) warn(reading, label, "may leave something out, but its figures were taken as totals");
  const isSenses = kind === "senses";
  // Senses have no figure of their own to show where a lost comma stood.
  const text = isSenses ? body.replace(new RegExp(` (?=${reading.skillNames} [+-])`, "i"), ", ") : body;
  const masked = mask(text);
  const namesFeats = /feats/i.test(label);
  const entries = splitIntoEntries(text, reading.spellsSkill).flatMap(unpaired);
  const mostRanks = (Number(taken(reading, "hitDice") ?? levelsOf(reading)) || Infinity) + RANKS_ABOVE_LEVEL;
  let list: List = {
    exceedsRanks: entries.some(
      ({ name, tail: [first] }) =>
        reading.spellsSkill(name) && Number(first?.text) > mostRanks && !first?.text.startsWith("+"),
    ),
    isSenses,
    listsRanks: /rank/i.test(label),
    order: orderIn(label),
    hasPlus: text.includes("+"),
    hasCommas: masked.includes(","),
    // Where one semicolon parts the skills from the feats, nothing before it is a feat.
    holdsFeats: namesFeats && !/^[^;]*;[^;\d]+$/.test(masked),
    startsAnother: new RegExp(String.raw`^wh(en|ile) \D*$|(:| -) ${reading.skillNames} [+-]`, "i"),
  };
  let lastName = "";
  for (const [index, entry] of entries.entries()) {
    if (entry.before === ";") list = { ...list, holdsFeats: namesFeats };
    switch (classify(entry, list, reading)) {
      case "skill":
        lastName = entry.name;
        readSkill(entry, list, reading);
        break;
      case "condition":
        if (lastName)
          readRemarks(
            `${lastName} ${entry.text}`,
            skillsNamed(lastName, true, reading).keys,
            [entry.text.replace(/^\((.*)\)$/, "$1")],
            reading,
          );
        else warn(reading, entry.text);
        break;
      case "feat":
        readFeat(entry.text, reading);
        break;
      case "note":
        readConditionalSentences(entry.text, reading);
        if (!namesFeature(entry.name)) reading.notes.add(entry.text);
        else if (entry.tail.length === 0) warn(reading, entry.text);
        break;
      case "another":
        warnOfAnother(
          reading,
          entry.text,
          entries
            .slice(index)
            .map(({ text }) => text)
            .join(", "),
        );
        return;
      case "unread":
        lastName = entry.name;
        warn(reading, entry.text);
        break;
    }
  }
}
