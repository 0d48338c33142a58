import { splitChoice } from "../elements/skill-dc/choice.ts";
import { type Block, blocksOf, type DcCell, dcCells, headingsOf } from "./dc-columns.ts";
import { foundLink, isWanted } from "./link-scope.ts";
import { SAVE } from "./other-rolls.ts";
import { type SkillNames, skillNamesAt, takesSpecialty } from "./skill-names.ts";
import type { GridRow } from "./table-grid.ts";
import { isAboutOtherNumber, sectionTitles, skillHeaded, skillsMentioned, wordsOf } from "./titles.ts";

export const TABLE_SKILL = "data-skill-table";

/** No skills mean that the title is in doubt, and undefined that it leaves the matter to the next one out. */
function skillsOfTitle(title: string, names: SkillNames): string[] | undefined {
  const headed = skillHeaded(title, names);
  if (headed) return [headed];
  if (isAboutOtherNumber(title)) return [];
  const skills = skillsMentioned(title, names);
  if (skills.length === 0) return undefined;
  return skills.length === 1 || / or /i.test(title) ? skills : [];
}

function skillsOfTitles(titles: Iterable<string>, names: SkillNames): string[] | undefined {
  for (const title of titles) {
    const skills = skillsOfTitle(title, names);
    if (skills) return skills;
  }
  return undefined;
}

/** For a column that names no skill of its own. */
function skillsAround(table: HTMLTableElement, block: Block, names: SkillNames): string[] {
  const given = table.closest(`[${TABLE_SKILL}]`)?.getAttribute(TABLE_SKILL);
  const ofCaption = skillsOfTitles(block.titles, names);
  if (given) return ofCaption?.length ? ofCaption : splitChoice(given);
  return ofCaption ?? skillsOfTitles(sectionTitles(table), names) ?? [];
}

/** The words of a row under a heading, where the table has that column. */
function wordsUnder(block: Block, row: GridRow, isHeading: (title: string) => boolean): string | undefined {
  const cell = row.find((_, column) => headingsOf(block, column).some(isHeading));
  return cell && wordsOf(cell);
}

/** "Craft" becomes "Craft (bowmaking)" where a column such as "Craft skill" says so. */
function withSpecialty(skill: string, block: Block, row: GridRow): string {
  const isHeading = (title: string): boolean => title.toLowerCase() === `${skill} skill`.toLowerCase();
  const specialty = takesSpecialty(skill) ? wordsUnder(block, row, isHeading)?.toLowerCase() : undefined;
  return specialty && /^(?!varies|any)[a-z ]+$/.test(specialty) ? `${skill} (${specialty})` : skill;
}

const OTHER_ROLL = new RegExp(String.raw`^(${SAVE})$|\b(saves?|(strength|str|ability|level) check)\b|^break\b`, "i");

/** Under a bare "DC", a row may name its own skill, or some other roll. */
function skillsOfRow(block: Block, row: GridRow, names: SkillNames): string[] | undefined {
  const named = wordsUnder(block, row, (title) => /^(skill|check|roll)s?$/i.test(title));
  if (named !== undefined) return skillsOfTitle(named, names) ?? [];
  return row.some((cell) => cell && OTHER_ROLL.test(wordsOf(cell))) ? [] : undefined;
}

/** Wraps the number alone, and leaves any footnote mark outside. */
function linkCell({ cell, dc }: DcCell, skills: readonly string[]): void {
  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const match = /[-–−]?(\d+)/.exec(text.data);
    const holder = text.parentElement;
    if (!match || !holder || holder.closest("sup")) continue;
    if (Number(match[1]) !== Math.abs(dc) || holder.closest("a[href]") || !isWanted(holder, "tables")) return;
    const range = new Range();
    range.setStart(text, match.index);
    range.setEnd(text, match.index + match[0].length);
    range.surroundContents(foundLink("skill-dc", "tables", { skill: skills.join(", "), dc: String(dc) }));
    return;
  }
}

function linkColumn(table: HTMLTableElement, block: Block, column: number, names: SkillNames): void {
  const cells = dcCells(block, column, names);
  if (cells.length === 0) return;
  const ofColumn = skillsOfTitles(headingsOf(block, column).reverse(), names);
  const around = ofColumn ?? skillsAround(table, block, names);
  for (const dcCell of cells) {
    const written = ofColumn ?? skillsOfRow(block, dcCell.row, names) ?? around;
    const skills = written.flatMap((skill) => names.attributeFor(withSpecialty(skill, block, dcCell.row)) ?? []);
    if (skills.length > 0) linkCell(dcCell, skills);
  }
}

/** Makes each plain DC in a column of DCs a `<skill-dc>`. A table that only lays out the page has none. */
export function linkTable(table: HTMLTableElement): void {
  const names = isWanted(table, "tables") && !table.querySelector("table") && skillNamesAt(table);
  if (!names) return;
  for (const block of blocksOf(table, names)) {
    if (block.titles.some((title) => /\bmodifiers?\b/i.test(title) && !/\band\b/i.test(title))) continue;
    const columns = Math.max(0, ...block.header.map((row) => row.length));
    for (let column = 0; column < columns; column++) linkColumn(table, block, column, names);
  }
}
