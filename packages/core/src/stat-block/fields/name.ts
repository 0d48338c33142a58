// The lines above the statistics: which is the name, and which describe the character.
import { mask } from "../../reading/brackets.ts";
import { oneLine } from "../../reading/pieces.ts";
import { PROSE, type Reading, take } from "../reading.ts";
import { captionOf } from "../sections/labels.ts";
import { type Section, sectionsOfKind, type TextSection } from "../sections/section.ts";
import { startOfDescription, tokensOf } from "./description.ts";
import { sourceOf } from "./first-value.ts";

/** A line, parted into what may be a name and what describes its bearer. */
interface Line {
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

const GUESSED = "was taken as the name";
const LONGEST_NAME = 80;
const LONGEST_LINE = 200;
/** A chapter's title or the end of another entry may come first. */
const MOST_LINES = 12;

/** What a title or a program adds to a name. */
const TITLE_WORDS = /^(?:character sheet|stat ?block|npc|pc)(?: for| ?[:-]) |(?:['’]s| -|:)? (?:character )?sheet$/gi;
const NO_NAME =
  /^(?:created|generated|posted|printed|exported|last (?:edited|updated)|copyright|page \d|skill name|key ab|chapter |stat ?block$|https?:)|\b(?:v?3\.[05]e?|sheet|edition)\b/i;

function toLine(section: TextSection, next: Section | undefined, { ruleset }: Reading): Line {
  const text = section.body
    .slice(0, LONGEST_LINE)
    .trim()
    .replace(/\(?\bCR\s\S+\)?$/, "");
  const tokens = tokensOf(text, ruleset.rules);
  const start = tokens[startOfDescription(tokens)]?.start ?? text.length;
  const isLabelled = section.kind === "name";
  const isBookTitle = next?.kind === "challenge" || (next?.kind === "size" && !/^size\b(?!\/)/i.test(next.label));
  const isSentence = !isLabelled && (/[a-z]{3}[.!?]$/.test(text) || PROSE.test(text.replace(/\bThe\b/g, "")));
  const onlyTraits = tokens.every(({ role }) => role !== "word" && role !== "race" && role !== "class");
  const name = oneLine(onlyTraits ? "" : text.slice(0, start).replace(TITLE_WORDS, "")).replace(
    /[ :;,([-]+$|,? the$/,
    "",
  );
  return {
    text,
    name,
    description: oneLine(text.slice(start)).replace(/^([^(]*)\)$/, "$1"),
    isSentence,
    isLabelled,
    isBookTitle,
    endsParagraph: section.body.endsWith("\n\n"),
  };
}

function isName({ text, name, isSentence }: Line, { spellsSkill }: Reading): boolean {
  const masked = mask(name);
  const hasFigures = /: |[+=]|(?<![#\w])\d+(?![\w-])./.test(masked.replace(/\s#?\d+$/, ""));
  const isGrid = text.slice(0, name.length).includes("\t");
  const isKnownWord = captionOf(masked) !== undefined || spellsSkill(name) || NO_NAME.test(name);
  return (
    /^\P{L}?\p{L}/u.test(name) && name.length <= LONGEST_NAME && !(isSentence || hasFigures || isGrid || isKnownWord)
  );
}

/** Under a name, "Goliath Warblade 3" and "Level 3 Warblade" describe, though the rules know none of their words. */
const RACE_AND_CLASS = /^(?:[\p{L}-]+ \p{L}+ ?\d\d?(?: ?\/ ?\p{L}|$)|level \d\d? \p{L}+(?: \p{L}+)?$)/iu;

const asDescription = (line: Line): Line => ({ ...line, name: "", description: oneLine(line.text) });

export function headingOf(above: readonly Section[], reading: Reading): Heading {
  const found = above.flatMap((section, index) =>
    section.kind === "unlabelled" || section.kind === "name" ? [[section, above[index + 1]] as const] : [],
  );
  const all = found.slice(-MOST_LINES).map(([section, next]) => toLine(section, next, reading));
  const hasOtherName = (index: number): boolean =>
    all.slice(0, index).some((line) => !line.description && isName(line, reading));

  const lines = all.map((line, index) =>
    !line.isLabelled && RACE_AND_CLASS.test(line.text) && hasOtherName(index) ? asDescription(line) : line,
  );
  const described = lines.filter(({ description }) => description);
  const plain = described.filter(({ isSentence }) => !isSentence);
  const used = plain.length > 0 ? plain : described.slice(0, 1).filter(({ description }) => /\d/.test(description));
  const description = [...new Set(used.map((line) => line.description))].join(", ");
  return { lines, description, isSentence: plain.length === 0 && used.length > 0 };
}

/** A book may call a creature by what it is, as in "Elf, 1st-Level Warrior". */
const bookName = ({ text, name, description }: Line): string =>
  /^(?!.*male)(?:\D*$|.*\d\w\w-level)/i.test(description) ? oneLine(text).replace(/[ :;,(-]+$/, "") : name;

/** The name stands beside the description or above it, and only for want of those below it. */
function rivalNames(lines: readonly Line[], names: readonly Line[]): readonly Line[] {
  const beside = names.find(({ description }) => description);
  const described = lines.findIndex(({ description }) => description);
  const above = names.filter((line) => lines.indexOf(line) < described);
  return beside ? [beside] : above[0] ? above : names;
}

const isApart = (line: Line, next: Line | undefined, lines: readonly Line[]): boolean =>
  lines.slice(lines.indexOf(line), next && lines.indexOf(next)).some(({ endsParagraph }) => endsParagraph);

export function readName(sections: readonly Section[], { lines }: Heading, reading: Reading): void {
  const takeName = (value: string, text: string, doubt?: string): void => {
    if (/\p{L}/u.test(value) && value.length <= LONGEST_NAME) take(reading, { field: "name", value, text }, doubt);
  };
  // A label on the same line may be one that is not known.
  const labelledName = (name: string): string => oneLine(name.replace(/(?:\t| \S+:).*/s, "")).replace(/[,;]$/, "");
  for (const { name, text } of lines.filter(({ isLabelled }) => isLabelled)) {
    takeName(labelledName(text.includes("\t") || !name ? text : name), `Name: ${text}`);
  }
  const titled =
    lines.findLast(({ isBookTitle, name }) => isBookTitle && name) ?? lines.findLast(({ isBookTitle }) => isBookTitle);
  const names = lines.filter((line) => isName(line, reading));
  if (titled && !titled.isSentence && (titled.name || names.length === 0) && !titled.isLabelled)
    takeName(bookName(titled), titled.text);
  const rivals = rivalNames(lines, names);
  // Of several, the first in the last paragraph: above it are titles, and below it nicknames.
  const likeliest =
    rivals[rivals.slice(0, -1).findLastIndex((line, index) => isApart(line, rivals[index + 1], lines)) + 1];
  if (likeliest) takeName(likeliest.name, likeliest.text, rivals.length > 1 ? GUESSED : undefined);
  // Among the statistics, a name may be a weapon's.
  for (const section of sectionsOfKind(sections, "name").slice(0, 1)) {
    takeName(labelledName(section.body.trim()), sourceOf(section), GUESSED);
  }
}
