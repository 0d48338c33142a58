import type { Role } from "../skills/terms.ts";

/**
 * What a column holds. A "figure" may be the total or a part, as under "Bonus", and an "unrelated" one is neither,
 * as under "Max Ranks". A "key" is the key ability's name, and a "sign" is "=" or "+".
 */
export type Column = Role | "name" | "figure" | "unrelated" | "key" | "text" | "sign";

export type Header = readonly { readonly text: string; readonly column: Column }[];

const ABILITY = String.raw`ability|abil|abl|abb?|stat|attr\w*|att`;

/** The first that fits a heading decides. */
const HEADINGS: readonly (readonly [RegExp, Column])[] = [
  [/^[=+]$/, "sign"],
  [/^((skills?|name)( name)?)$/, "name"],
  [/^(cc |class |cross class )?max|\b(cost|page|level|lvl|^l$|(ability|stat) score)\b/, "unrelated"],
  // A point buys only half a rank of a cross-class skill.
  [/\b(points?|pts|spent|invested)\b/, "extra"],
  [/\b(ranks?|rnks?|rks?)\b/, "ranks"],
  [/^total\b|^skill (mod|modifier|bonus|check)$/, "total"],
  [/^((un)?trained|class( skill)?|cs|cc|cross class|notes?|comments?|remarks?|conditional.*|special|source)$/, "text"],
  [/\b(armou?r|acp|penalty|pen)\b/, "penalty"],
  [/\b(misc\w*|other|racial|race|synerg\w+|syn|feats?|items?|magic|size|gear|equip\w*|temp\w*)\b/, "part"],
  [new RegExp(`^key( (${ABILITY}))?$`), "key"],
  [new RegExp(String.raw`^(key|${ABILITY})\b`), "ability"],
  [/\b(total|tot|ttl|final|sum)\b/, "total"],
  [/^(mods?|modifiers?|bonus|bonuses|check|roll|score|value)( mod| modifier| bonus)?$/, "figure"],
];

export function columnOf(heading: string): Column | undefined {
  const words = (heading.toLowerCase().match(/[a-z]+|^[=+]$/g) ?? []).join(" ");
  return HEADINGS.find(([pattern]) => pattern.test(words))?.[1];
}

export const holdsFigures = (column: Column): boolean => !["name", "key", "text", "sign"].includes(column);

/** Where only spaces part the headings, these are the ones of two words or more. */
const HEADING = new RegExp(
  String.raw`skill name|key (?:${ABILITY})\b|class skill|max ranks?|armou?r check penalty|(?:skill|key|${ABILITY}|misc|total|armou?r|check)\.? (?:mod(?:ifier)?|bonus|penalty|check)|[^\s=+]+`,
  "gi",
);

/** "Skill Bonus" is two headings where no other could head the names. */
function headingsAmongSpaces(line: string): string[] {
  const headings: string[] = line.match(HEADING) ?? [];
  if (headings.some((heading) => columnOf(heading) === "name")) return headings;
  return headings.flatMap((heading) => (/^skill /i.test(heading) ? heading.split(" ") : heading));
}

const LONGEST_HEADING = 30;

/** The columns that a line heads, if it is the header of a table of skills. */
export function readHeader(line: string): Header | undefined {
  // A sheet may have a column for the ranks of each level.
  if (/\d/.test(line.replace(/(?<=\t)(lvl|level|l) ?\d\d?(?=\t)/gi, ""))) return undefined;
  const isGrid = line.includes("\t");
  const headings = isGrid ? line.split("\t") : headingsAmongSpaces(line);
  const columns = headings.map(columnOf);
  const known = columns.filter((column) => column !== undefined);
  const unknownCount = headings.filter((heading, index) => heading.trim() && !columns[index]).length;
  const isLabel = !isGrid && /[:(]|^skills? (ranks|totals|modifiers)$/i.test(line);
  if (isLabel || headings.some(({ length }) => length > LONGEST_HEADING)) return undefined;
  const headsFigures = known.some((column) => holdsFigures(column) && column !== "unrelated");
  if (!headsFigures || known.length < (isGrid ? unknownCount / 2 : Math.max(2, unknownCount))) {
    return undefined;
  }
  // Unless some heading names the total, one that is not known may.
  const unknown = known.includes("total") ? "extra" : "figure";
  return headings.map((text, index) => ({ text: text.trim(), column: columns[index] ?? unknown }));
}
