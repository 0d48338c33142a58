// Captions and values that share a line.
import { ABILITY_NAMES } from "../../engine/actor.ts";
import { ABILITIES } from "../../reading/match-name.ts";
import { LONGEST_ROW } from "../reading.ts";
import { isIdentity } from "../sections/section.ts";
import { columnOf } from "../tables/headings.ts";
import { captionIn, cellsOf, labelled, OF_AN_ITEM } from "./cells.ts";

const SCORES_FIRST = /\b\d+ [a-z]{3}(?:,?\s\d+ [a-z]{3}){2,5}\b/gi;

/** "15 Str, 12 Dex, 14 Con" would give each score to the name on its left. */
function scoresAfterNames(text: string): string {
  return text.replace(SCORES_FIRST, (run, at: number) => {
    const pairs = [...run.matchAll(/(\d+) (\w+)/g)];
    const followsName = ABILITIES.spelled(text.slice(Math.max(0, at - 4), at));
    if (followsName || !pairs.every(([, , name = ""]) => ABILITIES.spelled(name))) return run;
    return pairs.map(([, score, name]) => `${name?.toUpperCase()} ${score}`).join(", ");
  });
}

const SLASHED = /\b([a-z]{1,12}(?: ?\/ ?[a-z]{1,12}){2,5})\)?:? +([+-]?\d+(?: ?\/ ?[+-]?\d+){2,5})/gi;

/** "Fort/Ref/Will: +4/+7/+2". */
function unslashed(text: string): string {
  return text
    .replace(/(?<!base )\b(saves|saving throws)(?=:? [+-]?\d+\/)/gi, "F/R/W")
    .replace(SLASHED, (whole, names: string, figures: string) => {
      const captions = names.replace(/^f\/r\/w$/i, "Fort/Ref/Will").split(/ ?\/ ?/);
      const values = figures.split(/ ?\/ ?/);
      if (captions.length !== values.length || !captions.every(captionIn)) return whole;
      return `\n${captions.map((caption, index) => labelled(caption, values[index] ?? "")).join("\n")}`;
    });
}

/** "Race/Class: Kobold / Sorcerer 5" and "Size/Speed: Small / 30 ft". */
const withWordsUnslashed = (text: string): string =>
  text.replace(/^(race|size) ?\/ ?(class|speed|size): ?([a-z -]{1,30})\/ ?(?=\w)/gim, "$1: $3\n$2: ");

/** "20 ft move", as a clause of its own. */
const speedFirst = (text: string): string =>
  text.replace(/(?<=^|[,;\t] ?)(\d+ ?(?:ft\.?|feet|')) (?:move|movement|speed)(?=$|[,;\t])/gim, "Speed $1");

/** Initials are labels only in the book's order: "S 16, D 13, C 14, I 10, W 12, Ch 8" and "F +4 R +7 W +2". */
function spellingOut(labels: readonly string[]): (text: string) => string {
  const initials = labels.map(([first, second]) => String.raw`\b${first}${second}?:? ?([+-]?\d+)`);
  const pattern = new RegExp(initials.join("[^a-z]{1,12}?"), "gi");
  return (text) =>
    text.replace(pattern, labels.map((label, index) => `${label.toUpperCase()} $${index + 1}`).join(", "));
}

const withScoresNamed = spellingOut(Object.keys(ABILITY_NAMES));
const withSavesNamed = spellingOut(["fort", "ref", "will"]);

export const labelsFirst = (text: string): string =>
  [scoresAfterNames, withScoresNamed, withSavesNamed, speedFirst, unslashed, withWordsUnslashed].reduce(
    (result, step) => step(result),
    text,
  );

/** In "Name | Tam | Race | Elf", each caption gets the colon and the line that make it a label. */
export function flattenPairs(text: string): string {
  return text.replace(/^.*(\t| {2}).*/gm, (line) => {
    if (line.length > LONGEST_ROW) return line;
    const cells = cellsOf(line).filter(Boolean);
    // In "Race: Elf | Region: North", only the gap shows where the value ends.
    if (isIdentity(captionIn(line.split(":", 1)[0])))
      return line.replace(/(?<!:)(\t| {2})(?=[a-z][a-z ]{0,20}:)/gi, "\n");
    if (!/\d/.test(line) && cells.some((cell) => OF_AN_ITEM.test(cell))) return line;
    const isPair = (at: number): boolean => {
      const value = cells[at + 1] ?? "";
      const isValue =
        value !== "" && !value.includes(":") && !(captionIn(value) && value.length > 2) && !columnOf(value);
      return captionIn(cells[at]) !== undefined && isValue;
    };
    const starts = [...cells.keys()].filter(isPair);
    if (!starts.some((at) => isIdentity(captionIn(cells[at])))) return line;
    const pairs = starts.map((at, index) =>
      labelled(cells[at] ?? "", cells.slice(at + 1, starts[index + 1]).join("\t")),
    );
    return [cells.slice(0, starts[0]).join("\t"), ...pairs].filter(Boolean).join("\n");
  });
}
