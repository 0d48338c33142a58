// Holds the reader to account for the text that no part of it took.
import { splitOutside } from "../reading/brackets.ts";
import { vocabularyOf } from "../reading/match-name.ts";
import { oneLine } from "../reading/pieces.ts";
import { LONGEST_ENTRY, type Reading, warn } from "./reading.ts";

/** One skill may be named in passing. */
const SEVERAL = 2;

/** Reports each skill that stands with a figure: as a warning if that could be its total, and otherwise as a note. */
export function accountFor(text: string, reading: Reading): void {
  const { skillNames, totals, notes, ruleset } = reading;
  const detail = String.raw`(?:\s?\([^()\d]{1,60}\))?`;
  const figure = String.raw`[\s:=(-]{0,20}?((?:1?d20)?[+-] ?\d+|\d+)(?!\d|\s?(?:ft|feet|'|sq|/|d\d))`;
  const nameFirst = String.raw`(?<!(?:bardic|of)\s)\b(${skillNames})${detail}${figure}`;
  const figureFirst = String.raw`^(?:\S{1,3}\s){0,3}[+-]?\d{1,3}\s(?:\S{1,3}\s){0,6}${skillNames}${detail}(?:\s\S{1,3}){0,3}$`;
  const withFigure = new RegExp(`${nameFirst}|${figureFirst}`, "gim");
  const inSentence = new RegExp(String.raw`\b${skillNames}${detail}\schecks?\b`, "i");
  for (const [sentence] of splitOutside(text, /(?<=\w{3}|\))\.\s|\n\n/g)) {
    const found = [...sentence.matchAll(withFigure)];
    for (const [printed, name = "", total] of found) {
      const isRepeat = totals.get(vocabularyOf(ruleset.rules).skills.spelled(name) ?? "") === Number(total);
      if (!isRepeat) warn(reading, printed, "stands outside the list of skills, and was not read");
    }
    if (found.length === 0 && /[+-]\d/.test(sentence) && inSentence.test(sentence)) {
      notes.add(oneLine(sentence).slice(0, LONGEST_ENTRY));
    }
  }
}

/** Text that names several skills and yields none is in a layout that the reader does not know. */
export function accountForSilence(text: string, reading: Reading): void {
  if (reading.totals.size + reading.ranks.size > 0) return;
  // A speed or a feat may hold a skill's name.
  const names = new RegExp(String.raw`\b${reading.skillNames}\b(?!-[a-z]|:?\s(?:speed\s)?\d+\s?(?:ft|'))`, "gi");
  const printed = (text.match(names) ?? []).filter((name) => /^[A-Z]/.test(name));
  const named = [...new Set(printed.map(oneLine))];
  if (named.length >= SEVERAL) {
    reading.warnings.add(
      `The text names skills, such as ${named.slice(0, SEVERAL).join(" and ")}, but none was read. Write them as "Skills: Hide +4, Spot +2".`,
    );
  }
}
