// Gives each DC of a table its skill, and tells which tables are ladders.
import { own } from "../engine/names.ts";
import { type Block, bandsOf, blocksOf, type DcCell, dcCells, headingsOf, textOf } from "./columns.ts";
import { areInOrder } from "./figures.ts";
import { STRENGTH } from "./owners.ts";
import {
  type Check,
  cellsOf,
  type Found,
  IN_DOUBT,
  type Ladder,
  type Link,
  type Row,
  type Step,
  type Table,
  wholeOf,
} from "./page.ts";
import { isLore, isSameCheck } from "./sentences.ts";
import { checkAround, type Setting } from "./setting.ts";
import { seeksTrap, TRAP_TASKS } from "./tasks.ts";
import { checkOfTitle, headedBy } from "./titles.ts";
import { choiceOf, type Vocabulary } from "./vocabulary.ts";
import { DICE, OTHER_ROLL } from "./words.ts";

interface Column {
  readonly block: Block;
  readonly index: number;
  readonly cells: readonly DcCell[];
  /** The headings of each of the block's columns. */
  readonly headings: readonly (readonly string[])[];
}

function checkOfTitles(titles: readonly string[], read: Vocabulary): Check | undefined {
  for (const title of titles) {
    const check = checkOfTitle(read(title));
    if (check) return check;
  }
  return undefined;
}

/** For a column that names no skill of its own. */
function checkOfTable({ skills }: Table, { block, index, headings }: Column, setting: Setting): Check {
  const ofCaption = checkOfTitles(block.titles, setting.read);
  if (skills) return ofCaption?.skills.length ? ofCaption : { skills };
  // "Poison | DC" gives saves, under whatever skill it stands.
  if (!ofCaption && headings.flat().some((title) => /^(poisons?|diseases?|infection)$/i.test(title))) return IN_DOUBT;
  return ofCaption ?? checkAround(setting, (leadIn) => index === 0 || isLore(leadIn));
}

/** The words of a row under a heading, where the table has that column. */
function wordsUnder({ headings }: Column, row: Row, isHeading: (title: string) => boolean): string | undefined {
  const cell = row.find((_, index) => headings[index]?.some(isHeading));
  return cell && textOf(cell);
}

/** "Craft" becomes "Craft (bowmaking)" where a column such as "Craft skill" says so. */
function withSpecialty(skill: string, column: Column, row: Row, read: Vocabulary): string {
  const isHeading = (title: string): boolean => title.toLowerCase() === `${skill} skill`.toLowerCase();
  const specialty = wordsUnder(column, row, isHeading)?.toLowerCase();
  return (specialty && read(`${skill} (${specialty})`).mentions[0]?.skills[0]) || skill;
}

/** An animal's tricks and a mount's leaps share their names with skills. */
const HAS_TRICKS = /^(handle.animal|ride)$/i;

/** What a cell that says what is attempted says is rolled. A cell that tells a result may speak of any roll. */
function checkOfCell(words: string, isResult: boolean, around: Check, read: Vocabulary): Check | undefined {
  const wording = read(words);
  const [first] = wording.mentions;
  if (first?.isAmbiguous && HAS_TRICKS.test(around.skills.join())) return undefined;
  const headed = headedBy(wording);
  if (headed) return headed;
  const otherRollAt = words.search(OTHER_ROLL);
  if (isResult) return otherRollAt === 0 && words.split(" ").length < 8 ? IN_DOUBT : undefined;
  if (otherRollAt >= 0) return IN_DOUBT;
  if (/^((break|force|bash) (\w+ ){0,2}(down|open)\b|break$)/i.test(words)) return STRENGTH;
  const named = wording.mentions.filter(({ start, end, isCapitalised }) => {
    const isSure = /^( checks?\b|\)|:| ?\()/.test(words.slice(end)) || /\w \w/.test(words.slice(start, end));
    return isCapitalised && isSure;
  });
  if (named.length > 0) return named.length === 1 || / or /.test(words) ? choiceOf(named) : IN_DOUBT;
  // "Climb the wall", under Search, may be either.
  const opensWithOther = first?.start === 0 && !around.skills.some((skill) => skill.startsWith(first.name));
  return opensWithOther || /^break\b/i.test(words) ? IN_DOUBT : undefined;
}

const isSkillColumn = (title: string): boolean => /^(skill|check|roll)s?$/i.test(title);

/** Under a bare "DC", a row may name its own skill, or some other roll. */
function checkOfRow(column: Column, row: Row, around: Check, read: Vocabulary): Check | undefined {
  const named = wordsUnder({ ...column, headings: column.headings.with(column.index, []) }, row, isSkillColumn);
  if (named !== undefined) return checkOfTitle(read(`${named} check`)) ?? IN_DOUBT;
  const isResultAt = (index: number): boolean => index > column.index || isLore(around);
  const checks = row.map((cell, index) => {
    const isOwn = cell && index !== column.index && isBeside(column, index);
    return isOwn ? checkOfCell(textOf(cell), isResultAt(index), around, read) : undefined;
  });
  return checks.find(Boolean);
}

/** A table that is set in two halves, as "Lock, DC, Lock, DC", has two rows in each. */
function isBeside({ headings, index: dcIndex }: Column, index: number): boolean {
  const width = headings.findIndex((each, at) => at > 0 && each.join() === headings[0]?.join());
  return width < 2 || Math.floor(index / width) === Math.floor(dcIndex / width);
}

/** A table of traps says so, or gives both of the DCs that every trap has. */
function isOfTrap({ headings }: Column, row: Row): boolean {
  const has = (words: RegExp): boolean => headings.flat().some((title) => words.test(title));
  const isTableOfTraps = has(/^traps?$/i) || (has(/^search\b/i) && has(/^disable device\b/i));
  return isTableOfTraps || cellsOf(row).some((cell) => seeksTrap(textOf(cell)));
}

function linkOf({ row, span, dc }: DcCell, column: Column, check: Check, read: Vocabulary): Link {
  const skills = check.skills.map((skill) => withSpecialty(skill, column, row, read));
  const trapTask = own(TRAP_TASKS, skills.join());
  const task = check.task ?? (trapTask && isOfTrap(column, row) ? trapTask : undefined);
  return { ...span, kind: "tables", skills, task, dc };
}

const RESULT_TITLE = /\b(results?|lore|information|rumou?rs?|known|knowledge gained|learned|learnt|revealed)\b/i;

/** What follows the DC, or else all that leads up to it. A topic before it stays in view, and so does a skill's name. */
function resultsOf({ index: dcIndex, headings }: Column, row: Row): Row {
  return row.filter((_, index) => {
    const titles = headings[index] ?? [];
    if (index === dcIndex || titles.some(isSkillColumn)) return false;
    return index > dcIndex || dcIndex === row.length - 1 || titles.some((title) => RESULT_TITLE.test(title));
  });
}

/** Lore is a ladder however it is set. Any other table is one if each DC stands first, and they climb. */
function laddersOf(column: Column, links: readonly Link[]): Ladder[] {
  const { index, cells } = column;
  const isInOrder = index === 0 && areInOrder(bandsOf(cells));
  const ladders: Step[][] = [];
  for (const [at, link] of links.entries()) {
    const { row, band } = cells[at] as DcCell;
    if (!band || link.skills.length === 0 || !(isInOrder || isLore(link))) continue;
    const step = { link, results: cellsOf(resultsOf(column, row)).flatMap(({ lines }) => lines.map(wholeOf)) };
    const ladder = ladders.find(([first]) => first && isSameCheck(first.link, link));
    if (ladder) ladder.push(step);
    else ladders.push([step]);
  }
  return ladders.filter((steps) => steps.length > 1);
}

/** "DCs and modifiers" has both. */
const listsModifiers = ({ titles }: Block): boolean =>
  titles.some((title) => /\bmodifiers?\b/i.test(title) && !/\band\b/i.test(title));

function columnsOf(block: Block, { read, previous }: Setting): Column[] {
  const width = Math.max(0, ...block.header.map((row) => row.length));
  const headings = Array.from({ length: width }, (_, index) => headingsOf(block, index));
  const isRolledOn = (index: number): boolean =>
    DICE.test(previous?.text ?? "") && !/\bDC/.test(String(headings[index]));
  return headings
    .map((_, index) => ({ block, index, headings, cells: isRolledOn(index) ? [] : dcCells(block, index, read) }))
    .filter(({ cells }) => cells.length > 0);
}

/** Gives each link as it is found, so that a long table can be read a little at a time. */
export function* findInTable(table: Table, setting: Setting): Generator<Found> {
  const { read } = setting;
  for (const block of blocksOf(table, read).filter((each) => !listsModifiers(each))) {
    const columns = columnsOf(block, setting);
    for (const column of columns) {
      const others = column.headings.filter((_, index) => index !== column.index).flat();
      const ofColumn =
        checkOfTitles(column.headings[column.index]?.toReversed() ?? [], read) ??
        // "Strength check to: | DC"
        checkOfTitles(
          others.filter((title) => /\bcheck to:?$/i.test(title)),
          read,
        );
      const around = ofColumn ?? checkOfTable(table, column, setting);
      const links: Link[] = [];
      for (const cell of column.cells) {
        const link = linkOf(cell, column, ofColumn ?? checkOfRow(column, cell.row, around, read) ?? around, read);
        links.push(link);
        yield { links: link.skills.length > 0 ? [link] : [] };
      }
      if (columns.length === 1) yield { links: [], ladders: laddersOf(column, links) };
    }
  }
}
