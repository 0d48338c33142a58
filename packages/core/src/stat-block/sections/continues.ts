// Whether a line with no label belongs to the section above it. All text here has its brackets masked.
import { DESCRIBED_FEAT, SKILL_FOCUS, WHEN } from "../fields/feats.ts";
import { PROSE, type Reading } from "../reading.ts";
import { isAmong, isFeats, isFigure, isIdentity, isSkills, type Kind } from "./section.ts";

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

function continuesSkills(open: Open, line: string, { startsWithSkill }: Reading): boolean {
  if (startsWithSkill.test(line) && (!endsParagraph(open) || open.isEmpty || /\d/.test(line))) return true;
  if (PROSE.test(line) || UNKNOWN_LABEL.test(line)) return false;
  if (open.isEmpty || endsMidList(open)) return true;
  if (endsParagraph(open)) return LONE_ENTRY.test(line);
  return /\d[\s{~}]*$/.test(open.last) ? /^\{|\d/.test(line) : !endsSentence(open);
}

function continuesFeats(open: Open, line: string): boolean {
  const isNextLine = !endsParagraph(open) || open.isEmpty;
  // Under a label that stands alone, each feat may have a line that says what it does.
  const isDescribed =
    open.first.startsWith("\n") && [DESCRIBED_FEAT, SKILL_FOCUS, WHEN].some((each) => each.test(line));
  if (isDescribed && (isNextLine || isDoubleSpaced(open))) return true;
  const isSentence = PROSE.test(line) && !(open.first.startsWith("\n") && /^[A-Z]\S+ [A-Z][^.]*$/.test(line));
  if (isSentence || UNKNOWN_LABEL.test(line)) return false;
  if (open.isEmpty || endsMidList(open)) return true;
  // Capitals among feats that have none are the next heading.
  if (!/[a-z]/.test(line) && /[A-Z]{4}/.test(line) && /[a-z]/.test(open.last)) return false;
  if (isNextLine) return !endsSentence(open);
  return isDoubleSpaced(open) && [line, open.last].every((each) => FEW_WORDS.test(each));
}

function continuesGear(open: Open, line: string): boolean {
  if (UNKNOWN_LABEL.test(line)) return false;
  if (open.isEmpty || endsMidList(open)) return true;
  if (!endsParagraph(open)) return !endsSentence(open);
  return isDoubleSpaced(open) && [open.last, line].every((each) => /^[^.\n]{1,40}\s*$/.test(each));
}

/** A figure's line runs on only where the next cannot be the start of anything. */
function continuesValue(open: Open, line: string): boolean {
  if (UNKNOWN_LABEL.test(line)) return false;
  if (open.isEmpty || endsMidList(open)) return true;
  return !endsParagraph(open) && !endsSentence(open) && /^[^A-Z]/.test(line);
}

/** `isRun` says that the line starts with a skill and its figure. */
export function continues(open: Open, line: string, isRun: boolean, reading: Reading): boolean {
  const { kind } = open;
  if (isRun) return isSkills(kind) || (isAmong(kind, "senses", "parts", "footnote") && !endsParagraph(open));
  if (INTRODUCTION.test(line)) return false;
  if (isSkills(kind)) return continuesSkills(open, line, reading);
  if (isFeats(kind)) return continuesFeats(open, line);
  if (isAmong(kind, "gear", "senses", "parts")) return continuesGear(open, line);
  // Under a label that stands alone, each class may have a line.
  if (kind === "class" && open.first === "\n" && !endsParagraph(open) && /^[a-z ]+\d\d?\s*$/i.test(line)) return true;
  if (isIdentity(kind)) return open.isEmpty && !endsParagraph(open) && !UNKNOWN_LABEL.test(line);
  // A rating in words runs on to its semicolon.
  if (kind === "challenge") return !/[\d;.]\s*$/.test(open.last) && !endsParagraph(open);
  return (isFigure(kind) || kind === "footnote") && continuesValue(open, line);
}
