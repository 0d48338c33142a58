import { splitChoice } from "../base/choice.ts";
import { type Block, blocksOf, type DcCell, dcCells, headingsOf } from "./dc-columns.ts";
import { type Edit, foundLink, isWanted } from "./link-scope.ts";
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

/** The cell's first text with a digit, but for a footnote mark. */
function numberText(cell: Element): Text | undefined {
  const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (/\d/.test(text.data) && !text.parentElement?.closest("sup")) return text;
  }
  return undefined;
}

/** Wraps the number alone, and leaves any footnote mark outside. */
function cellEdits({ cell, dc }: DcCell, skills: readonly string[]): Edit[] {
  const text = numberText(cell);
  const holder = text?.parentElement;
  const match = text && /[-–−]?(\d+)/.exec(text.data);
  if (!match || Number(match[1]) !== Math.abs(dc)) return [];
  if (!holder || holder.closest("a[href]") || !isWanted(holder, "tables")) return [];
  const wrap = (): void => {
    const number = text.splitText(match.index);
    number.splitText(match[0].length);
    const link = foundLink("skill-dc", "tables", { skill: skills.join(", "), dc: String(dc) });
    number.before(link);
    link.append(number);
  };
  return [wrap];
}

function columnEdits(table: HTMLTableElement, block: Block, column: number, names: SkillNames): Edit[] {
  const cells = dcCells(block, column, names);
  if (cells.length === 0) return [];
  const ofColumn = skillsOfTitles(headingsOf(block, column).reverse(), names);
  const around = ofColumn ?? skillsAround(table, block, names);
  return cells.flatMap((dcCell) => {
    const written = ofColumn ?? skillsOfRow(block, dcCell.row, names) ?? around;
    const skills = written.flatMap((skill) => names.attributeFor(withSpecialty(skill, block, dcCell.row)) ?? []);
    return skills.length > 0 ? cellEdits(dcCell, skills) : [];
  });
}

/** "DCs and modifiers" has both. */
const listsModifiers = ({ titles }: Block): boolean =>
  titles.some((title) => /\bmodifiers?\b/i.test(title) && !/\band\b/i.test(title));

/** Makes each plain DC in a column of DCs a `<skill-dc>`. A table that only lays out the page has none. */
export function tableEdits(table: HTMLTableElement): Edit[] {
  const names = isWanted(table, "tables") && !table.querySelector("table") && skillNamesAt(table);
  if (!names) return [];
  const blocks = blocksOf(table, names).filter((block) => !listsModifiers(block));
  return blocks.flatMap((block) => {
    const width = Math.max(0, ...block.header.map((row) => row.length));
    return Array.from({ length: width }, (_, column) => columnEdits(table, block, column, names)).flat();
  });
}
