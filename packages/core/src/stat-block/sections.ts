import { mask } from "../reading/brackets.ts";
import { warnOfAnother } from "./account.ts";
import { collapseSpace } from "./clean-text.ts";
import { cutAtLabels, type Section } from "./labels.ts";
import { DESCRIBED_FEAT, SKILL_FOCUS } from "./read-feats.ts";
import { PROSE, type Reading } from "./reading.ts";
import type { Table } from "./tables/find-tables.ts";

/** Kinds of section that show a text to be a stat block. */
export const STATISTIC = /^(?!$|size|name|who|other)/;
const ONCE_EACH = /^(skills|feats|senses|hd|init|ac|speed|str|dex|name)$/;
const UNKNOWN_LABEL = /^[A-Z][^:\d,;\n]{0,40}:(?!\s?[+-]\s?\d)/;
const LONE_ENTRY = /^[\w :]{1,30}[+-]\d+\s*$/;
const HEADING = /^([^:\n]{1,60}[:,] )?(fe)?male\s|\sCR \d\S{0,3}\s?$/i;

/** Whether an unlabelled line belongs to the section whose last line is `previous`. */
function continues({ kind, body }: Section, previous: string, line: string, { startsWithSkill }: Reading): boolean {
  const isList = /skills|feats/i.test(kind);
  const isSkills = /skills/i.test(kind);
  const afterGap = previous.endsWith("\n\n");
  // Under a label that stands alone, each feat may have a line that says what it does.
  const isNextFeat = kind === "feats" && body.startsWith("\n") && (!afterGap || !previous.trim());
  if (isNextFeat && (DESCRIBED_FEAT.test(line) || SKILL_FOCUS.test(line)) && !HEADING.test(line)) return true;
  if (!kind || kind === "table" || HEADING.test(line) || (isList && PROSE.test(line) && !startsWithSkill.test(line)))
    return false;
  if (isList && startsWithSkill.test(line) && (!afterGap || !body.trim())) return true;
  if (UNKNOWN_LABEL.test(line)) return false;
  if (/^\s*$|,\s*$/.test(previous)) return true;
  if (afterGap) return isSkills && LONE_ENTRY.test(line);
  if (isSkills && /\d[\s{~}]*$/.test(previous)) return /^\{|\d/.test(line);
  return STATISTIC.test(kind) && !/(?<!ft)\.\n$/.test(previous);
}

/** "Skills: It has a bonus on…" describes a creature, and lists nothing. */
function isDescription({ kind, label }: Section, line: string): boolean {
  const [first = ""] = line.split(/[,;\d]/, 1);
  return /skills|feats/i.test(kind) && (PROSE.test(first) || (label === "skills:" && /^ the /.test(first)));
}

function textOf({ body, table }: Section): string {
  return table ? table.rows.flatMap(({ cells }) => cells.map(({ text }) => text)).join("\t") : body;
}

function piecesOf(blocks: readonly (string | Table)[], reading: Reading): Section[] {
  return blocks.flatMap((block): Section[] => {
    if (typeof block === "string") return cutAtLabels(collapseSpace(block).trim(), reading);
    return [{ kind: "table", label: "", body: "", table: block }];
  });
}

/** The place of the first section of each kind so far. */
type FirstAt = ReadonlyMap<string, number>;

/** What a run of skills under no label is. `isEarly` says that the text's own label for skills is still to come. */
function kindOfList(line: string, current: Section | undefined, firstAt: FirstAt, isEarly: boolean): string {
  if (firstAt.has("table")) return "moreSkills";
  if (!isEarly) return "skills";
  if (/^(listen|spot|perception)/i.test(line)) return "senses";
  return current?.kind ? "other" : "skills";
}

/** Where a piece must be another creature's, the place of the earlier section that shows it. */
function clashOf({ kind, label }: Section, line: string, firstAt: FirstAt): number | undefined {
  if (ONCE_EACH.test(kind) && firstAt.has(kind)) return firstAt.get(kind);
  // A creature's heading comes before its skills, so a heading after them is another creature's.
  const isHeading = kind === "name" || (kind === "size" && !/^size:/i.test(label)) || (!kind && HEADING.test(line));
  if (!isHeading) return undefined;
  // A creature with neither skills nor feats ends at its scores, if another size follows them.
  const scores = kind === "size" && firstAt.has("size") ? firstAt.get("str") : undefined;
  return firstAt.get("skills") ?? firstAt.get("table") ?? firstAt.get("feats") ?? scores;
}

/** A line that could be a creature's name, and how much of its section stands before it. */
interface Title {
  readonly line: string;
  readonly section: number;
  readonly offset: number;
}

/** How many sections start before a title. */
const countBefore = ({ section, offset }: Title): number => (offset > 0 ? section + 1 : section);

const cutAtTitle = (sections: readonly Section[], title: Title): Section[] =>
  sections
    .slice(0, countBefore(title))
    .map((section, index) =>
      index === title.section ? { ...section, body: section.body.slice(0, title.offset) } : section,
    );

/** The sections of the first creature in the text. */
export function sectionsOf(blocks: readonly (string | Table)[], reading: Reading): Section[] {
  const pieces = piecesOf(blocks, reading);
  const hasSkillsLabel = pieces.some(({ kind }) => kind === "skills");
  const sections: Section[] = [];
  const firstAt = new Map<string, number>();
  let previous = "";
  let title: Title = { line: "", section: -1, offset: 0 };
  for (const [index, piece] of pieces.entries()) {
    const { label, body } = piece;
    const line = mask(body);
    const current = sections.at(-1);
    let kind = isDescription(piece, line) ? "other" : piece.kind;
    const afterGap = previous.endsWith("\n\n");
    const takesList = afterGap ? /skills/i : /skills|senses/i;
    const goesOn =
      current &&
      (kind === "list" ? takesList.test(current.kind) : !kind && continues(current, previous, line, reading));

    const couldBeName = !kind && !/^([a-z{]|Male|Female)|[+-]\d/.test(line) && !(goesOn && /,\s*$/.test(previous));
    const followsTitle = !current?.kind && title.section === sections.length - 1 && !afterGap;
    if (couldBeName && !followsTitle) {
      title = { line: body, section: sections.length - (goesOn ? 1 : 0), offset: goesOn ? current.body.length : 0 };
    }
    // Figures under such a heading are only parts of totals.
    const listsParts = /^(racial|synerg)/i.test(current?.label || previous);
    previous = line;
    if (goesOn) {
      current.body += body;
      continue;
    }

    if (kind === "list" && listsParts) {
      sections.push({ kind: "other", label: "racial", body });
      continue;
    }
    if (kind === "list") kind = kindOfList(line, current, firstAt, hasSkillsLabel && !firstAt.has("skills"));
    // A list may go on after a table.
    const isEntry = reading.startsWithSkill.test(line) || LONE_ENTRY.test(line);
    if (!kind && current?.table && isEntry && !PROSE.test(line)) kind = "moreSkills";
    // A heading may be followed at once by a label that says the same.
    if (kind && kind === current?.kind && !current.table && !current.body.trim()) {
      sections[sections.length - 1] = { kind, label, body };
      continue;
    }
    const section = { ...piece, kind };
    const clash = clashOf(section, line, firstAt);
    if (clash !== undefined) {
      const hasTitle = kind !== "name" && countBefore(title) > clash;
      warnOfAnother(reading, hasTitle ? title.line : label + body, pieces.slice(index).map(textOf).join("\n"));
      return hasTitle ? cutAtTitle(sections, title) : sections;
    }
    if (!firstAt.has(kind)) firstAt.set(kind, sections.length);
    sections.push(section);
  }
  return sections;
}
