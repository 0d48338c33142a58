// The lines above the statistics, each parted into a name and a description.
import { mask } from "../../reading/brackets.ts";
import { oneLine } from "../../reading/pieces.ts";
import { PROSE, type Reading } from "../reading.ts";
import { captionOf } from "../sections/labels.ts";
import type { Section, TextSection } from "../sections/section.ts";
import { startOfDescription, tokensOf } from "./description.ts";

/** A line, parted into what may be a name and what describes its bearer. */
export interface Line {
  readonly text: string;
  readonly name: string;
  readonly description: string;
  readonly isSentence: boolean;
  readonly isLabelled: boolean;
  readonly endsParagraph: boolean;
  /** A size and a type, or a challenge rating, come straight after it, as in a book. */
  readonly isBookTitle: boolean;
}

export interface Heading {
  readonly lines: readonly Line[];
  readonly description: string;
  /** The description was found only in a sentence, which may be about someone else. */
  readonly isSentence: boolean;
}

export const LONGEST_NAME = 80;
const LONGEST_LINE = 200;
/** A chapter's title or the end of another entry may come first. */
const MOST_LINES = 12;

/** What a player says first, as in "All done! Jinx, halfling rogue 3". */
const REMARK = /^[^(),]+ [^(),]+[!?] (?=\p{L}.*\d)/u;
const RATING = /\(?\bCR\s\S+\)?$/;
/** What a title or a program adds to a name. */
const TITLE_WORDS = /^(?:character sheet|stat ?block|npc|pc)(?: for| ?[:-]) |(?:['’]s| -|:)? (?:character )?sheet$/gi;
const NO_NAME =
  /^(?:created|generated|posted|printed|exported|last (?:edited|updated)|copyright|page \d|skill name|key ab|chapter |stat ?block$|https?:)|\b(?:v?3\.[05]e?|sheet|edition|report|export|summary|roster)\b/i;

function toLine(section: TextSection, next: Section | undefined, { ruleset }: Reading): Line {
  const text = section.body.slice(0, LONGEST_LINE).trim().replace(REMARK, "").replace(RATING, "");
  const tokens = tokensOf(text, ruleset.rules);
  const start = tokens[startOfDescription(tokens)]?.start ?? text.length;
  const isLabelled = section.kind === "name";
  const isBookTitle = next?.kind === "challenge" || (next?.kind === "size" && !/^size\b(?!\/)/i.test(next.label));
  const isSentence = !isLabelled && (/[a-z]{3}[.!?]$/.test(text) || PROSE.test(text.replace(/\bThe\b/g, "")));
  const onlyTraits = tokens.every(({ role }) => role !== "word" && role !== "race" && role !== "class");
  const before = onlyTraits ? "" : oneLine(text.slice(0, start)).replace(TITLE_WORDS, "");
  return {
    text,
    name: before.replace(/[ :;,([-]+$|,? the$/, ""),
    description: oneLine(text.slice(start)).replace(/^([^(]*)\)$/, "$1"),
    isSentence,
    isLabelled,
    isBookTitle,
    endsParagraph: section.body.endsWith("\n\n"),
  };
}

export function isName({ text, name, isSentence }: Line, { spellsSkill }: Reading): boolean {
  const masked = mask(name);
  const hasFigures = /: |[+=]|(?<![#\w])\d+[^\w-]/.test(masked);
  const isGrid = text.slice(0, name.length).includes("\t");
  const isKnownWord = captionOf(masked) !== undefined || spellsSkill(name) || NO_NAME.test(name);
  return (
    /^\P{L}?\p{L}/u.test(name) && name.length <= LONGEST_NAME && !(isSentence || hasFigures || isGrid || isKnownWord)
  );
}

/** "Deep Kobold Warblade 3" and "Level 3 Warblade" may describe, though the rules know none of their words. */
const RACE_AND_CLASS =
  /^(?:(?:[\p{L}-]+ ){1,2}\p{L}+(?:, level)? ?\d\d?|level \d\d? \p{L}+(?: \p{L}+)?)(?: ?[/,;(]|$)/iu;

/** "Goblin rogue 3" starts with a name on a sheet's first line, and with a race below it. */
function mayDescribe({ text, isLabelled }: Line, { ruleset }: Reading): boolean {
  const roles = tokensOf(text, ruleset.rules).map(({ role }) => role);
  return !isLabelled && (RACE_AND_CLASS.test(text) || (roles.includes("size") && !roles.includes("word")));
}

const asDescription = (line: Line): Line => ({ ...line, name: "", description: oneLine(line.text) });

export function headingOf(above: readonly Section[], reading: Reading): Heading {
  const lines: Line[] = [];
  const found = above.flatMap((section, index) =>
    section.kind === "unlabelled" || section.kind === "name" ? [[section, index] as const] : [],
  );
  const firstLabel = above.findIndex(({ kind }) => kind === "race" || kind === "class");
  for (const [section, index] of found.slice(-MOST_LINES)) {
    const line = toLine(section, above[index + 1], reading);
    const isBelow =
      (firstLabel >= 0 && firstLabel < index) || lines.some((each) => each.description || isName(each, reading));
    lines.push(isBelow && mayDescribe(line, reading) ? asDescription(line) : line);
  }
  const described = lines.filter(({ description }) => description);
  const plain = described.filter(({ isSentence }) => !isSentence);
  const used = plain.length > 0 ? plain : described.slice(0, 1).filter(({ description }) => /\d/.test(description));
  const description = [...new Set(used.map((line) => line.description))].join(", ");
  return { lines, description, isSentence: plain.length === 0 && used.length > 0 };
}
