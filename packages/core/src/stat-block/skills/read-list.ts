import { mask } from "../../reading/brackets.ts";
import { type Entry, splitIntoEntries, unpaired } from "../../reading/entries.ts";
import { matchSkills } from "../../reading/match-skills.ts";
import { warnOfAnother } from "../account.ts";
import { readFeat } from "../fields/feats.ts";
import { namesFeature } from "../fields/features.ts";
import { LONGEST_ENTRY, PROSE, type Reading, totalOf, warn } from "../reading.ts";
import type { TextSection } from "../sections/section.ts";
import { readConditionalSentences, readRemarks } from "./conditional.ts";
import { isBookkeeping, recordSkill, skillsNamed } from "./record.ts";
import { figuresOfTail, type ListStyle, orderIn, sortTail } from "./tail.ts";
import { ONLY_RANKS, takenAs } from "./terms.ts";

/** What an entry of a list of skills turns out to be. */
type Kind = "skill" | "condition" | "feat" | "note" | "blank" | "prose" | "another" | "unread";

interface List extends ListStyle {
  readonly isSenses: boolean;
  readonly hasCommas: boolean;
  readonly holdsFeats: boolean;
  readonly startsAnother: RegExp;
}

/** An empty list, or the headings of a table. */
const BLANK =
  /^(-|none|max|physical|mental|social|(un)?trained|(skill|total|ranks?|bonus|mod)\b(?! ?(focus|mastery))\D*)$/i;
const BOOKKEEPING = /^\(?(cc )?(max(imum)?\.? ranks?|(\d+ )?(skill )?points|ranks \d+\/\d)/i;
/** As in "Skills (before armor penalty)". */
const LEAVES_OUT = /\b(before|without|not?|excl\w*|base)\b|w\/o/i;

function classify({ text, name, tail, before }: Entry, list: List, reading: Reading): Kind {
  if (text.length > LONGEST_ENTRY) return "unread";
  if (BLANK.test(text)) return "blank";
  if (/^skill mastery/i.test(text)) return "blank";
  if (BOOKKEEPING.test(text) || namesFeature(name)) return "note";
  const masked = mask(text);
  // "Craft Wand" only starts like a skill, and has no figure.
  const isSkillAlone = reading.spellsSkill(masked.replace(/\{~*\}/g, "").replace(/:.*/, ""));
  if (list.holdsFeats && !/\d/.test(masked) && !isSkillAlone && !PROSE.test(masked) && !list.startsAnother.test(masked))
    return "feat";
  const isKnown = reading.startsWithSkill.test(text) || matchSkills(name, reading.ruleset.rules).isKnown;
  if (!isKnown) {
    if (list.isSenses) return "blank";
    if (before === "." && PROSE.test(masked)) return "prose";
    if (list.startsAnother.test(masked)) return "another";
    if (tail.length > 0 && !reading.namesSkill.test(name) && isBookkeeping(name, reading)) return "note";
  }
  if (!name) return /^[+-]\d+ [a-z]|^\([+-]\d/.test(text) ? "condition" : "unread";
  return tail.length > 0 ? "skill" : "unread";
}

/** Gives the total that the skill has already, where this one differs. */
function readSkill(entry: Entry, list: List, reading: Reading): number | undefined {
  const { text, name, before } = entry;
  const tail = sortTail(entry.tail);
  if (tail.hasCondition) {
    const { keys } = skillsNamed(name, false, reading);
    if (keys.length > 0) readRemarks(text, keys, [text.slice(name.length)], reading);
    if (keys.length === 0 || !keys.every((key) => totalOf(reading, key) !== undefined)) warn(reading, text);
    return undefined;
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
  const kept = recordSkill(text, named, figures, reading);
  if (keys.length > 0) {
    readRemarks(text, keys, tail.remarks, reading);
    const [other, ...more] = tail.bracketed;
    const isSecondTotal = other && more.length === 0 && !other.role && !figures.doubt && figures.ranks === undefined;
    if (isSecondTotal && tail.terms.length > 0) reading.notes.add(text);
  } else if (reading.startsWithSkill.test(text)) reading.notes.add(text);
  return kept;
}

/** Reads a list of skills, or those among the senses. Gives the text at its end that is no part of it. */
export function readSkills({ kind, label, body }: TextSection, reading: Reading): string {
  if (LEAVES_OUT.test(label)) warn(reading, label, "may leave something out, but its figures were taken as totals");
  const isSenses = kind === "senses";
  // Senses have no figure of their own to show where a lost comma stood.
  const text = isSenses ? body.replace(new RegExp(` (?=${reading.skillNames} [+-])`, "i"), ", ") : body;
  const masked = mask(text);
  const namesFeats = /feats/i.test(label);
  let list: List = {
    isSenses,
    listsRanks: /rank/i.test(label),
    order: orderIn(label),
    hasPlus: text.includes("+"),
    hasCommas: masked.includes(","),
    // Where one semicolon parts the skills from the feats, nothing before it is a feat.
    holdsFeats: namesFeats && !/^[^;]*;[^;\d]+$/.test(masked),
    startsAnother: new RegExp(String.raw`^wh(en|ile) \D*$|(:| -) ${reading.skillNames} [+-]`, "i"),
  };
  const entries = splitIntoEntries(text, reading.spellsSkill).flatMap(unpaired);
  const textFrom = (start: number): string =>
    entries.slice(start).reduce((rest, { before, text }) => `${rest}${before} ${text}`, "");
  let lastName = "";
  for (const [index, entry] of entries.entries()) {
    if (entry.before === ";") list = { ...list, holdsFeats: namesFeats };
    switch (classify(entry, list, reading)) {
      case "skill": {
        lastName = entry.name;
        const kept = readSkill(entry, list, reading);
        if (kept === undefined) break;
        // With no comma before it, a skill given again is likely to start the next creature's list.
        const stops = !isSenses && entry.before !== ",";
        const rest = stops ? ", so the rest was not read" : "";
        warn(reading, entry.text, `differs from the ${kept} that was kept${rest}`);
        if (stops) return "";
        break;
      }
      case "condition":
        if (!lastName) warn(reading, entry.text);
        else {
          const remark = entry.text.replace(/^\((.*)\)$/, "$1");
          readRemarks(`${lastName} ${entry.text}`, skillsNamed(lastName, true, reading).keys, [remark], reading);
        }
        break;
      case "feat":
        readFeat(entry.text, reading);
        break;
      case "note":
        readConditionalSentences(entry.text, reading);
        if (!namesFeature(entry.name)) reading.notes.add(entry.text);
        else if (entry.tail.length === 0) warn(reading, entry.text);
        break;
      case "prose":
        return textFrom(index);
      case "another":
        warnOfAnother(reading, entry.text, textFrom(index));
        return "";
      case "unread":
        lastName = entry.name;
        warn(reading, entry.text);
        break;
    }
  }
  return "";
}
