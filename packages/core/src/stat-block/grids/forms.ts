// A form has captions in one row, and their values in the row below or, as on a printed sheet, above.
import { SIZES } from "../../engine/actor.ts";
import { splitOutside } from "../../reading/brackets.ts";
import { tokensOf } from "../fields/description.ts";
import { modifierOf } from "../fields/scores.ts";
import { ANOTHER, LONGEST_ROW, type Reading, take, warn } from "../reading.ts";
import { isAbility, isAmong, isFigure, isIdentity, type LabelKind } from "../sections/section.ts";
import { readHeader } from "../tables/headings.ts";
import { captionIn, cellsOf, labelled, OF_AN_ITEM } from "./cells.ts";

interface Caption {
  readonly text: string;
  readonly kind: LabelKind | "skill" | undefined;
}

/** In a sum such as "AC = Base + Dex + Size", the parts are no scores and no size. */
const OF_A_SUM = /^([=+]|total|misc\b.*)$/i;
const MOST_WORDS = 3;

/** Where only single spaces part them, the longest run of words that is a caption. */
function captionsAmongSpaces(line: string): string[] | undefined {
  const words = line.split(" ");
  const captions: string[] = [];
  while (words.length > 0) {
    let count = Math.min(MOST_WORDS, words.length);
    while (count > 0 && !captionIn(words.slice(0, count).join(" "))) count--;
    if (count === 0) return undefined;
    captions.push(words.splice(0, count).join(" "));
  }
  return captions;
}

function captionsOf(line: string, reading: Reading): Caption[] | undefined {
  if (!line || line.length > LONGEST_ROW || /[\d:]/.test(line)) return undefined;
  const cells = cellsOf(line);
  const captions = ((cells.length === 1 && !captionIn(line) && captionsAmongSpaces(line)) || cells).map(
    (text): Caption => ({ text, kind: captionIn(text) ?? (reading.spellsSkill(text) ? "skill" : undefined) }),
  );
  const filled = captions.filter(({ text }) => /\w/.test(text));
  const known = filled.filter(({ kind }) => kind);
  const isWanted = ({ kind }: Caption): boolean => kind === "skill" || isIdentity(kind) || isFigure(kind);
  if (filled.length === 1) return isIdentity(known[0]?.kind) ? captions : undefined;
  const isForm =
    2 * known.length > filled.length || (known.length > 0 && filled.some(({ text }) => OF_A_SUM.test(text)));
  const isOfItems = filled.some(({ text }) => OF_AN_ITEM.test(text)) || isAmong(filled[0]?.kind, "skills", "gear");
  return isForm && known.some(isWanted) && !isOfItems ? captions : undefined;
}

/** As in "CHARACTER NAME PLAYER". Where only spaces part the values, the name is taken to have the spare words. */
const isNameFirst = (captions: readonly Caption[]): boolean =>
  captions.length > 1 && captions.every(({ kind }, column) => kind === (column === 0 ? "name" : "other"));

/** A line's cells, if they can stand under the captions. */
function valuesIn(line: string | undefined, captions: readonly Caption[], isGrid: boolean): string[] | undefined {
  if (!line || line.length > LONGEST_ROW) return undefined;
  const cells = cellsOf(line);
  if (isGrid) return line.includes("\t") && cells.length <= captions.length + 1 ? cells : undefined;
  const words = splitOutside(line, /[ \t]+(?![ {]|ft\b|feet\b)/g).map(([word]) => word);
  const spare = isNameFirst(captions) ? words.length - captions.length : 0;
  const named = spare > 0 ? [words.slice(0, spare + 1).join(" "), ...words.slice(spare + 1)] : words;
  return [cells, named].find(({ length }) => length === captions.length);
}

/** How many values look like what their captions name, less those that cannot be. */
function fitOf(
  values: readonly string[] | undefined,
  captions: readonly Caption[],
  { ruleset, startsWithSkill }: Reading,
): number {
  if (!values || values.some((value) => (captionIn(value) && value.length > 3) || startsWithSkill.test(value)))
    return Number.NEGATIVE_INFINITY;
  return captions.reduce((fit, { kind }, column) => {
    const value = values[column] ?? "";
    const has = (role: string): boolean => tokensOf(value, ruleset.rules).some((token) => token.role === role);
    if (!value || !kind || kind === "other") return fit;
    if (value.includes(":")) return fit - 1;
    if (kind === "name") return fit - Number(/\d/.test(value) || has("race"));
    if (kind === "race" || kind === "class") return fit + (Number(value) ? -1 : Number(has(kind)));
    if (kind === "size") return fit + (SIZES.some((size) => size.startsWith(value.slice(0, 3).toLowerCase())) ? 1 : -1);
    return fit + (/^[+-]?\d|^-$/.test(value) ? 1 : -1);
  }, 0);
}

function labelledLines(captions: readonly Caption[], values: readonly string[]): string[] {
  const isSum = captions.some(({ text }) => OF_A_SUM.test(text));
  const hasScores = captions.filter(({ kind }) => isAbility(kind)).length > 2;
  const pairs = captions.flatMap(({ text, kind }, column) => {
    const isPart = (isSum && column > 0 && kind !== "baseAttack") || (isAbility(kind) && !hasScores);
    return kind && values[column] && !isPart ? [{ text, kind, value: values[column] }] : [];
  });
  const skills = pairs.filter(({ kind }) => kind === "skill").map(({ text, value }) => `${text}\t${value}`);
  const others = pairs.filter(({ kind }) => kind !== "skill" && kind !== "other");
  return [...others.map(({ text, value }) => labelled(text, value)), ...(skills[0] ? ["Skill\tTotal", ...skills] : [])];
}

/** Under one row of captions, further rows are other classes, other levels or other creatures. */
function readRows(captions: readonly Caption[], rows: readonly string[][], reading: Reading): string[] {
  const [first = [], second] = rows;
  const has = (wanted: Caption["kind"]): boolean => captions.some(({ kind }) => kind === wanted);
  const isModifiers = second?.every((cell, column) => !cell || Number(cell) === modifierOf(Number(first[column])));
  if (isModifiers) return labelledLines(captions, first);
  if (second && (has("name") || has("skill"))) warn(reading, second.join(" "), ANOTHER);
  else if (second) {
    const classes = captions.map((each) =>
      has("class") && isAmong(each.kind, "class", "level") ? each : { ...each, kind: undefined },
    );
    const lines = rows
      .filter(([name = ""]) => !OF_A_SUM.test(name))
      .flatMap((values) => labelledLines(classes, values));
    if (!has("class")) warn(reading, captions.map(({ text }) => text).join(" "), "has several rows, so none was read");
    return lines;
  }
  return labelledLines(captions, first);
}

const headsSkills = (line: string, next: string, { namesSkill }: Reading): boolean =>
  namesSkill.test(next.slice(0, LONGEST_ROW)) && readHeader(line) !== undefined;

export function flattenForms(text: string, reading: Reading): string {
  const lines = text.split("\n");
  const forms = lines.flatMap((line, index) => {
    const captions = captionsOf(line, reading);
    if (!captions || headsSkills(line, lines[index + 1] ?? "", reading)) return [];
    const valuesAt = (at: number): string[] | undefined => valuesIn(lines[at], captions, line.includes("\t"));
    const fitAt = (at: number): number => fitOf(valuesAt(at), captions, reading);
    return [{ index, captions, valuesAt, fitAt, lean: Math.sign(fitAt(index - 1) - fitAt(index + 1)) || 0 }];
  });
  // Where both rows fit alike, a form is laid out as the sheet's other forms are.
  const sheetLean = forms.reduce((sum, { lean }) => sum + lean, 0);
  const result = [...lines];
  const isFree = (at: number): boolean => result[at] === lines[at];
  for (const { index, captions, valuesAt, fitAt, lean } of forms) {
    const start = (lean || sheetLean) > 0 && isFree(index - 1) ? index - 1 : index + 1;
    const isLone = captions.length === 1;
    if (!isFree(index) || !(fitAt(start) >= 0)) {
      // Captions with no values are no name and no label.
      if (isFree(index) && !isLone && !lines[index]?.includes("\t")) result[index] = "";
      continue;
    }
    let end = start + 1;
    while (start > index && !isLone && fitAt(end) > 0 && !captionsOf(lines[end + 1] ?? "", reading)) end++;
    const rows = Array.from({ length: end - start }, (_, offset) => valuesAt(start + offset) ?? []);
    const [[value = ""] = []] = rows;
    const source = lines[start] ?? "";
    if (isNameFirst(captions) && value.includes(" ") && cellsOf(source).length === 1) {
      take(reading, { field: "name", value, text: source }, `was taken to give the name ${value}`);
    }
    result.fill("", start, end);
    result[index] = readRows(captions, rows, reading).join("\n");
  }
  return result.join("\n");
}
