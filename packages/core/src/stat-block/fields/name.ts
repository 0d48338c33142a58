import { oneLine } from "../../reading/pieces.ts";
import { type Reading, take } from "../reading.ts";
import { type Section, sectionsOfKind } from "../sections/section.ts";
import { sourceOf } from "./first-value.ts";
import { type Heading, isName, type Line, LONGEST_NAME } from "./heading.ts";

interface Name {
  readonly value: string;
  readonly text: string;
  readonly isGuess?: boolean;
}

/** A label on the same line may be one that is not known. */
const upToNextLabel = (text: string): string => oneLine(text.replace(/(?:\t| \S+:).*/s, "")).replace(/[,;]$/, "");

function underLabel(lines: readonly Line[]): Name | undefined {
  const line = lines.find(({ isLabelled, text }) => isLabelled && text);
  if (!line) return undefined;
  const { name, text } = line;
  return { value: upToNextLabel(name || text), text: `Name: ${text}` };
}

/** A book may call a creature by what it is, as in "Elf, 1st-Level Warrior". */
function asBookTitle(lines: readonly Line[], names: readonly Line[]): Name | undefined {
  const titles = lines.filter(({ isBookTitle, isSentence }) => isBookTitle && !isSentence);
  const line = titles.findLast(({ name }) => name) ?? (names.length === 0 ? titles.at(-1) : undefined);
  if (!line) return undefined;
  const isWhole = /^(?!.*male)(?:\D*$|.*\d\w\w-level)/i.test(line.description);
  const text = oneLine(line.text).replace(/[ :;,(-]+$/, "");
  return { value: isWhole ? text : line.name, text };
}

/** A name has capitals on all its long words, or on none. */
const LIKE_A_TITLE = /^\p{Lu}.* (\p{Ll}{4}|\d{4})/u;

/** A line above it may be a title, or the true name. */
function besideDescription(names: readonly Line[]): Name | undefined {
  const line = names.find(({ description }) => description);
  return line && { value: line.name, text: line.text, isGuess: line !== names[0] || LIKE_A_TITLE.test(line.name) };
}

/** Of several lines, the first of the last paragraph before any description: above it are titles, and below it nicknames. */
function onItsOwnLine(lines: readonly Line[], names: readonly Line[]): Name | undefined {
  const described = lines.findIndex(({ description }) => description);
  const above = names.filter((line) => lines.indexOf(line) < described);
  const rivals = above.length > 0 ? above : names;
  const last = lines.findLastIndex((line) => rivals.includes(line));
  const gap = lines.slice(0, last).findLastIndex(({ endsParagraph }) => endsParagraph);
  const line = rivals.find((each) => lines.indexOf(each) > gap);
  return line && { value: line.name, text: line.text, isGuess: rivals.length > 1 || LIKE_A_TITLE.test(line.name) };
}

/** There a name may be a weapon's. */
function amongStatistics(sections: readonly Section[]): Name | undefined {
  const [section] = sectionsOfKind(sections, "name");
  return section && { value: upToNextLabel(section.body.trim()), text: sourceOf(section), isGuess: true };
}

export function readName(sections: readonly Section[], { lines }: Heading, reading: Reading): void {
  const names = lines.filter((line) => isName(line, reading));
  const name = [
    underLabel(lines),
    asBookTitle(lines, names),
    besideDescription(names),
    onItsOwnLine(lines, names),
    amongStatistics(sections),
  ].find((each) => each && /\p{L}/u.test(each.value) && each.value.length <= LONGEST_NAME);
  if (!name) return;
  const { value, text, isGuess } = name;
  take(reading, { field: "name", value, text }, isGuess ? "was taken as the name" : undefined);
}
