// Whether a line with no label belongs to the section above it. All text here has its brackets masked.
import { DESCRIBED_FEAT, SKILL_FOCUS, WHEN } from "../fields/feats.ts";
import { PROSE, type Reading } from "../reading.ts";
import { isAmong, isFeats, isFigure, isIdentity, isList, isSkills, type Kind } from "./section.ts";

/** The section that is being read. */
export interface Open {
  readonly kind: Kind;
  /** What follows its label on the label's own line. */
  readonly first: string;
  /** Its last line so far. */
  readonly last: string;
  readonly isEmpty: boolean;
}

export const LONE_ENTRY = /^[\w :]{1,30}[+-]\d+\s*$/;

/** The line that introduces a creature. */
export const INTRODUCTION = /^([^:\n]{1,60}[:,] )?(fe)?male\s|\sCR \d\S{0,3}\s?$/i;

const UNKNOWN_LABEL = /^[A-Z][^:\d,;\n]{0,40}:(?!\s?(?:[+-]\s?\d|1?d20))/;
const FEW_WORDS = /^(?:[A-Z][a-z'-]+(?: of| on| the)? ?){1,4}(?:\{~*\})?\s*$/;

const endsParagraph = ({ last }: Open): boolean => last.endsWith("\n\n");
const endsMidList = ({ last }: Open): boolean => /,\s*$/.test(last);
const endsSentence = ({ last }: Open): boolean => /(?<!ft)\.\n$/.test(last);
/** A label, a blank line, and then items that each have a blank line after them. */
const isDoubleSpaced = ({ first }: Open): boolean => first === "\n\n";

function continuesFeats(open: Open, line: string): boolean {
  // Capitals among feats that have none are the next heading.
  if (line === line.toUpperCase() && /[A-Z]{4}/.test(line) && open.last !== open.last.toUpperCase()) return false;
  if (!endsParagraph(open)) return !endsSentence(open);
  return isDoubleSpaced(open) && [line, open.last].every((each) => FEW_WORDS.test(each));
}

/** Whether a line belongs to a list of skills or feats, whatever else it looks like. */
function isItsItem(open: Open, line: string, { startsWithSkill }: Reading): boolean {
  const isNextLine = !endsParagraph(open) || open.isEmpty;
  if (isSkills(open.kind)) return startsWithSkill.test(line) && (isNextLine || /\d/.test(line));
  // Under a label that stands alone, each feat may have a line that says what it does.
  const isDescribed =
    open.first.startsWith("\n") && [DESCRIBED_FEAT, SKILL_FOCUS, WHEN].some((each) => each.test(line));
  return isFeats(open.kind) && isDescribed && (isNextLine || isDoubleSpaced(open));
}

/** `isRun` says that the line starts with a skill and its figure. */
export function continues(open: Open, line: string, isRun: boolean, reading: Reading): boolean {
  const { kind } = open;
  if (isRun) return isSkills(kind) || (isAmong(kind, "senses", "parts", "footnote") && !endsParagraph(open));
  if (INTRODUCTION.test(line)) return false;
  // Under a label that stands alone, each class may have a line.
  if (kind === "class" && open.first === "\n" && !endsParagraph(open) && /^[a-z ]+\d\d?\s*$/i.test(line)) return true;
  // A rating in words runs on to its semicolon.
  if (kind === "challenge") return !/[\d;.]\s*$/.test(open.last) && !endsParagraph(open);
  if (isItsItem(open, line, reading)) return true;
  if (UNKNOWN_LABEL.test(line) || ((isSkills(kind) || isFeats(kind)) && PROSE.test(line))) return false;
  if (isIdentity(kind)) return open.isEmpty && !endsParagraph(open);
  if (!isList(kind) && !isFigure(kind) && !isAmong(kind, "parts", "footnote")) return false;
  if (open.isEmpty || endsMidList(open)) return true;
  if (isFeats(kind)) return continuesFeats(open, line);
  if (endsParagraph(open))
    return isSkills(kind) ? LONE_ENTRY.test(line) : kind === "gear" && isDoubleSpaced(open) && !line.includes(".");
  if (isSkills(kind) && /\d[\s{~}]*$/.test(open.last)) return /^\{|\d/.test(line);
  // A figure's line runs on only where the next cannot be the start of anything.
  return !endsSentence(open) && (isList(kind) || kind === "parts" || /^[^A-Z]/.test(line));
}
