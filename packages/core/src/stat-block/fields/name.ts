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
  /** A size and a type, or a challenge rating, come straight after it, as in a book. */
  readonly isBookTitle: boolean;
}

export interface Heading {
  readonly lines: readonly Line[];
  readonly description: string;
  /** The description was found only in a sentence, which may be about someone else. */
  readonly isSentence: boolean;
}

const LONGEST_NAME = 80;
const LONGEST_LINE = 200;
/** A chapter's title or the end of another entry may come first. */
const MOST_LINES = 12;

/** What a title or a program adds to a name. */
const TITLE_WORDS = /^(?:character sheet|stat ?block|npc|pc)(?: for| ?[:-]) |(?:['’]s| -|:)? (?:character )?sheet$/gi;
const NO_NAME =
  /^(?:created|generated|posted|printed|exported|last (?:edited|updated)|copyright|page \d|chapter |stat ?block$|https?:)|\b(?:v?3\.[05]e?|sheet|edition)\b/i;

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
  return { text, name, description: oneLine(text.slice(start)), isSentence, isLabelled, isBookTitle };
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

/** "Warforged Rogue 1" under a name starts with a race, and alone it may start with a name. */
function asDescription(line: Line): Line {
  return { ...line, name: "", description: oneLine(line.text) };
}

export function headingOf(above: readonly Section[], reading: Reading): Heading {
  const found = above.flatMap((section, index) =>
    section.kind === "unlabelled" || section.kind === "name" ? [[section, above[index + 1]] as const] : [],
  );
  const all = found.slice(-MOST_LINES).map(([section, next]) => toLine(section, next, reading));
  const hasOtherName = (index: number): boolean =>
    all.slice(0, index).some((line) => !line.description && isName(line, reading));
  const runsIntoClass = ({ text, name, description }: Line): boolean =>
    Boolean(name && description) && /^\p{L}+ \p{L}+ ?\d/u.test(text) && oneLine(text) === `${name} ${description}`;
  const lines = all.map((line, index) =>
    !line.isLabelled && runsIntoClass(line) && hasOtherName(index) ? asDescription(line) : line,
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
  const beside = names.find(({ description }) => description);
  const first = beside ?? names[0];
  if (first) takeName(first.name, first.text, beside || names.length === 1 ? undefined : "was taken as the name");
  // Among the statistics, a name may be a weapon's.
  for (const section of sectionsOfKind(sections, "name").slice(0, 1)) {
    takeName(labelledName(section.body.trim()), sourceOf(section), "was taken as the name");
  }
}
