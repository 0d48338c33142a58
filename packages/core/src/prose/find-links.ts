// Goes through a page from top to bottom, and gives what can be rolled in it.
import { textOf } from "./columns.ts";
import { findContests } from "./contests.ts";
import { creatureOpenedBy, mayNameCreature } from "./creatures.ts";
import { findList, findLoneDc } from "./own-lines.ts";
import {
  cellsOf,
  type Found,
  IN_DOUBT,
  type Line,
  type Link,
  type Passage,
  type Row,
  type Table,
  wholeOf,
  wordsOf,
} from "./page.ts";
import { findPhrases } from "./phrases.ts";
import { type Heading, leadInAt, type Setting } from "./setting.ts";
import { findInTable } from "./tables.ts";
import { checkOfTitle, headedBy, opensSpell } from "./titles.ts";
import { type Block, findTotals } from "./totals.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Below that of any real heading. */
const BOLD_LEVEL = 7;
const LONGEST_BOLD_TITLE = 60;
/** A line is read all at once, so a longer one would hold up the page. */
const LONGEST_LINE = 50_000;
const MAY_HOLD_LINK = /\bDC|difficulty class|[+–−-] ?\d|\b(opposed|against|vs|versus)\b/i;

const overlaps = (a: Link, b: Link): boolean => a.line === b.line && a.start < b.end && b.start < a.end;

const creatureAt = ({ creature, headings }: Setting): string | undefined =>
  creature ?? headings.slice(0, 2).find(({ title }) => mayNameCreature(title))?.title;

/** A label may stand on the line before its totals, as "Skills" does. */
function blockAt(setting: Setting): Block {
  const before = setting.previous?.text ?? setting.headings[0]?.title ?? "";
  return { label: /^[^.]{1,40}$/.test(before) && !/\d/.test(before) ? before : "", creature: creatureAt(setting) };
}

/** What a line's own words state, but for what `taken` already links. */
function findInLine(line: Line, setting: Setting, taken: readonly Link[], block = () => blockAt(setting)): Found {
  if (line.text.length > LONGEST_LINE || !MAY_HOLD_LINK.test(line.text)) return { links: [] };
  const wording = setting.read(line.text);
  const headed = setting.headings.find(({ check }) => check)?.headed;
  const { links: phrases, ladders = [] } = findPhrases(line, wording, { headed, leadIn: () => leadInAt(setting) });
  const links: Link[] = [];
  for (const link of [...phrases, ...findContests(line, wording), ...findTotals(line, wording, block)])
    if (![taken, links].some((others) => others.some((other) => overlaps(link, other)))) links.push(link);
  return { links, ladders: ladders.filter((steps) => steps.every(({ link }) => links.includes(link))) };
}

function levelOf({ level, isBold, text }: Line): number | undefined {
  const isTitle = isBold && text.length <= LONGEST_BOLD_TITLE && !/\bDC|[.:+]$|\d ?\+/.test(text);
  return level ?? (isTitle ? BOLD_LEVEL : undefined);
}

/** A heading, and the link that opens its skill's calculator. */
function readHeading(line: Line, level: number, below: readonly string[], read: Vocabulary): [Heading, Link[]] {
  const title = wordsOf([line]);
  if (opensSpell(below)) return [{ level, title, check: IN_DOUBT, headed: undefined }, []];
  const wording = read(title);
  const headed = headedBy(wording);
  const heading = { level, title, check: checkOfTitle(wording), headed };
  const hasCalculator = line.level && headed?.skills.length === 1 && !headed.task && !headed.isAbility;
  return [heading, hasCalculator ? [{ ...wholeOf(line), kind: "headings", skills: headed.skills }] : []];
}

const linesOf = (table: Table): Line[] => cellsOf(table.rows.flat()).flatMap(({ lines }) => lines);

function firstTexts(passage: Passage | undefined): string[] {
  if (passage?.is === "line") return passage.level ? [] : [passage.text];
  const inner = passage?.is === "table" ? linesOf({ ...passage, rows: passage.rows.slice(0, 2) }) : passage?.passages;
  return inner?.slice(0, 2).flatMap(firstTexts) ?? [];
}

/** In a table of stat blocks, a row is labelled by its first cell, and a column may be headed by its creature. */
function blockOfCell({ rows: [top = []] }: Table, row: Row, column: number, setting: Setting): Block {
  const [label = "", heading = "", corner = ""] = [row[0], top[column], top[0]].map((cell) =>
    cell ? textOf(cell) : "",
  );
  const isRowLabel = column > 0 && /^(skills|senses)\b/i.test(label);
  if (isRowLabel)
    return { label, creature: top !== row && !corner && mayNameCreature(heading) ? heading : creatureAt(setting) };
  const isNamedRow = column > 0 && top !== row && mayNameCreature(label);
  return { label: top === row ? "" : heading, creature: isNamedRow ? label : creatureAt(setting) };
}

/** A table with no header may be a list: "DC 10" in one cell, and its result in the next. */
function findInRows(table: Table, setting: Setting): Found {
  const isList =
    table.rows.length > 1 &&
    table.rows.every((row) => cellsOf(row).length === 2 && /^DC ?\d/.test(row[0]?.lines[0]?.text ?? ""));
  const lines = isList ? linesOf(table) : [];
  return (lines.length > 0 && findList((index) => lines[index], setting)?.[0]) || { links: [] };
}

function* findInCells(table: Table, setting: Setting): Generator<Found> {
  const taken = new Map<Line, readonly Link[]>();
  for (const finds of [findInTable(table, setting), [findInRows(table, setting)]]) {
    for (const found of finds) {
      for (const link of found.links) taken.set(link.line, [link]);
      yield found;
    }
  }
  const inCell = { ...setting, previous: undefined };
  for (const line of table.caption) yield findInLine(line, inCell, []);
  const seen = new Set<unknown>();
  for (const row of table.rows) {
    for (const [column, cell] of row.entries()) {
      if (!cell || seen.has(cell)) continue;
      seen.add(cell);
      const [line, another] = cell.lines;
      // A cell of several lines may hold a whole page.
      if (another || line?.level) yield* findInPassages(cell.lines, inCell);
      else if (line)
        yield findInLine(line, inCell, taken.get(line) ?? [], () => blockOfCell(table, row, column, setting));
    }
  }
}

function* findInPassages(passages: readonly Passage[], outer: Setting): Generator<Found> {
  let setting = outer;
  /** The list that is being read, and where it ends. */
  let list: { readonly links: readonly Link[]; readonly end: number } = { links: [], end: 0 };
  for (const [index, passage] of passages.entries()) {
    if (passage.is !== "line") {
      yield* passage.is === "table" ? findInCells(passage, setting) : findInPassages(passage.passages, setting);
      setting = { ...setting, previous: undefined };
      continue;
    }
    const lineAt = (ahead: number): Line | undefined => {
      const next = passages[index + ahead];
      return next?.is === "line" ? next : undefined;
    };
    const level = index < list.end ? undefined : levelOf(passage);
    if (level) {
      const below = passages.slice(index + 1, lineAt(1)?.level ? 0 : index + 3).flatMap(firstTexts);
      const [heading, links] = readHeading(passage, level, below, setting.read);
      const headings = [heading, ...setting.headings.filter((above) => above.level < level)];
      setting = { ...setting, headings, previous: undefined, creature: undefined };
      yield links.length > 0 ? { links } : findInLine(passage, setting, []);
      continue;
    }
    if (index >= list.end) {
      const loneDc = lineAt(1) && /^DC ?\d+$/.test(passage.text) ? undefined : findLoneDc(passage, setting);
      const [found, count] = loneDc ? [{ links: [loneDc] }, 1] : (findList(lineAt, setting) ?? [{ links: [] }, 1]);
      list = { links: found.links, end: index + count };
      yield found;
    }
    const creature = creatureOpenedBy(passage.text, lineAt(1)?.text ?? "") ?? setting.creature;
    yield findInLine(passage, { ...setting, creature }, list.links);
    setting = { ...setting, creature, previous: passage };
  }
}

/** Gives what it finds a little at a time, so that the caller may pause. No two links overlap. */
export const findLinks = (passages: readonly Passage[], read: Vocabulary): Generator<Found> =>
  findInPassages(passages, { read, headings: [], previous: undefined, creature: undefined });
