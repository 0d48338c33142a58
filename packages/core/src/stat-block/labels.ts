import { ABILITY_NAMES, SIZES } from "../engine/actor.ts";
import { mask } from "../reading/brackets.ts";
import type { Reading } from "./reading.ts";
import type { Table } from "./tables/find-tables.ts";

/** A label and what follows it. Text under no label has the kind "". */
export interface Section {
  readonly kind: string;
  readonly label: string;
  body: string;
  /** Set for the kind "table", which has no label and no body. */
  readonly table?: Table;
}

const TYPES =
  "aberration|animal|(?:magical\\s)?beast|construct|dragon|elemental|fey|giant|(?:monstrous\\s)?humanoid|ooze|outsider|plant|shapechanger|undead|vermin";
export const SIZE_AND_TYPE = `(?:${SIZES.join("|")})(?:[\\s-]{0,2}sized?)?\\s(?:${TYPES})`;

const ASIDE = String.raw`(?:\s?\{~*\})?`;
/** What each figure of a list is, as in "Skills: total (ranks)", up to the end of the label's line. */
const LEGEND = String.raw`(?::? (?:(?:total|bonus|mod|modifier|ranks?)[ /]{0,3}){1,2}${ASIDE}(?=\n))?`;
const withValue = (names: string, value: string): string => String.raw`(?:${names})(?=\s?[:=]?\s?(?:${value}))`;

/** Each kind of label. A word with other uses counts only before the sort of value that it labels. */
const LABELS: Readonly<Record<string, string>> = {
  moreSkills: String.raw`(?:cross.?class|other|untrained)\sskills|ranks(?=:\s[a-z])`,
  skills: String.raw`(?:(?:class\s)?skills(?:\s?(?:and|&|/)\s?feats)?|feats\s?(?:and|&|/)\s?skills|skill(?: (?:ranks|totals|modifiers)|(?=\t)))\b${ASIDE}${LEGEND}`,
  moreFeats: String.raw`(?:epic|bonus)\sfeats\b`,
  feats: String.raw`(?:feats\b|feat(?=:))${ASIDE}`,
  senses: "senses\\b",
  hd: `hit\\sdice|${withValue("(?<!:\\s)hd", "\\d")}`,
  init: withValue("init|initiative", "[+-]\\d"),
  ac: withValue("(?<!(?:touch|footed|:)\\s)ac|armou?r\\sclass", "(?:ac )?\\d"),
  speed: withValue(
    "(?<!(?:base|land|fly|swim|climb)\\s)speed|spd|move|movement|walk",
    "(?:(?:base|land|walk|fly|swim|climb|burrow)\\s)?\\d",
  ),
  ...Object.fromEntries(
    Object.entries(ABILITY_NAMES).map(([id, name]) => [id, withValue(`${id}|${name}`, "\\d+\\b|-(?!\\d)")]),
  ),
  gear: String.raw`(?:(?:combat|other)\s)?(?:possessions|gear|equipment|inventory)\b|(?:armou?r(?: worn)?|shield|items)(?=:)`,
  size: `(?:size(?:/type)?:?\\s|(?:[lnc][gne]|n)\\s)?(?=${SIZE_AND_TYPE}\\s?(?:[{;,\n]|cr |$))|size(?=:)`,
  name: "name(?=:)",
  who: "(?:race|class(?:es)?|level)(?=:)",
  other: `(?:abilities|saves|languages|spells|spell-like abilities|special|racial modifiers|environment|organization|treasure|alignment|advancement|melee|ranged|s[aqv]|al|cr(?=\\s[a-z]))\\b|${withValue("hp|cr|fort|fortitude|ref|reflex|will|atk|base atk|base attack|bab|grp|grapple|attack|adjustment", "[+-]?\\d")}|(?<=\n)(?<!(?:,|mounted)\n)(?:combat|tactics|description)(?=\n|$)`,
};

const LEADING_LABEL = new RegExp(`^(?:${Object.values(LABELS).join("|")})`, "i");

export const startsWithLabel = (line: string): boolean => LEADING_LABEL.test(line);

/** Whether the words of a label are used as one. `before` is the text that they follow. */
function isLabel(kind: string, words: string, before: string, lastKind: string): boolean {
  const isCapital = /^[A-Z]|^hp/.test(words);
  if (words.endsWith(":")) return true;
  if (/^$|\n$/.test(before)) return isCapital || kind !== "other";
  // A size and a type may share a line with the name.
  if (kind === "size" && !lastKind && !words.includes("ize")) return isCapital;
  // A row of skills may name each one's key ability.
  if (kind in ABILITY_NAMES && /skills|list/i.test(lastKind)) return /[;.]\s$/.test(before);
  if (kind in ABILITY_NAMES && (lastKind in ABILITY_NAMES || /ies\s$/.test(before))) return true;
  return isCapital && (/([;:.,\d}']|ft)\s?$/.test(before) || /^(skills|feats|senses)/.test(kind));
}

/** Cuts the text at each label and each line. A run of skills under no label has the kind "list". */
export function cutAtLabels(text: string, { skillNames }: Reading): Section[] {
  const list = String.raw`(?=${skillNames}${ASIDE}[\s:=]{0,3}(?:1?d20)?([+-])?\d+\s?(?:[,;.{/=\t\n]|${skillNames}|$))`;
  const kinds = Object.keys(LABELS);
  const labels = Object.values(LABELS).map((label) => `(${label})`);
  const pattern = new RegExp(String.raw`\b(?=\w)(?:(?:${labels.join("|")})(?:\s?[:=])?|(${list}))|(?<=\n)(?=.)`, "gi");
  const masked = mask(text);
  const pieces: Section[] = [];
  let last = { kind: "", label: "", start: 0 };
  let lastKind = "";
  const cut = (end: number, kind: string, length = 0): void => {
    const body = text.slice(last.start, end);
    if (last.kind || body) pieces.push({ kind: last.kind, label: last.label, body });
    last = { kind, label: text.slice(end, end + length), start: end + length };
    lastKind = kind || lastKind;
  };
  for (const match of masked.matchAll(pattern)) {
    const [words, ...groups] = match;
    const { index } = match;
    const kind = kinds.find((_, group) => groups[group] !== undefined);
    const [listStart, sign] = groups.slice(kinds.length);
    const before = masked.slice(Math.max(0, index - 4), index);
    const startsLine = /^$|\n$/.test(before);
    if (kind && isLabel(kind, words || masked.charAt(index), before, lastKind)) cut(index, kind, words.length);
    else if (listStart !== undefined && (startsLine || (sign && /[;:.,-]\s$/.test(before)))) cut(index, "list");
    else if (startsLine) cut(index, "");
  }
  cut(text.length, "");
  return pieces;
}
