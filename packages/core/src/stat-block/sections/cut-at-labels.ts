import { mask } from "../../reading/brackets.ts";
import type { Reading } from "../reading.ts";
import { ASIDE, LABEL_PATTERNS, LABELS } from "./labels.ts";
import { isAbility, isAmong, isFigure, isIdentity, isSkills, type LabelKind, type TextSection } from "./section.ts";

/** A stretch of one line. A "run" is some skills with their figures, under no label. */
export interface Fragment extends Omit<TextSection, "kind"> {
  readonly kind: TextSection["kind"] | "run";
}

interface Place {
  /** The last few characters before it. */
  readonly before: string;
  /** The kind of the last label or run before it. */
  readonly lastKind: Fragment["kind"] | undefined;
  /** That label is on the same line. */
  readonly isBesideLabel: boolean;
  /** It comes straight after that label. */
  readonly isFirstWord: boolean;
}

const startsLine = ({ before }: Place): boolean => /^$|\n$/.test(before);

/** Whether the words of a label are used as one. */
function isLabel(kind: LabelKind, words: string, place: Place): boolean {
  const { before, lastKind, isBesideLabel, isFirstWord } = place;
  const isCapital = /^[A-Z]|^hp/.test(words);
  const hasColon = /[:=]$/.test(words);
  const isInHeading = !lastKind || isIdentity(lastKind);
  // "Al" is a name, and in "Grapple: BAB 3 + Str 2" the first word is a part.
  if (!hasColon && (/^(Al|S[aqv])$/.test(words) || (isFirstWord && lastKind !== "other"))) return false;
  // In lower case, these are more likely the rest of a wrapped line.
  if (startsLine(place)) return isCapital || hasColon || !isAmong(kind, "other", "parts", "baseSpeed");
  const followsValue = /([;:.,/\d}'\t]|ft)\s?$/.test(before);
  // A row of skills may name each one's key ability.
  if (isAbility(kind) && (isSkills(lastKind) || lastKind === "run")) return /[;.]\s$/.test(before);
  // "Weapon Name:" is not the character's.
  if (hasColon) return !isIdentity(kind) || followsValue || isBesideLabel || !lastKind;
  // A size and a type may share a line with the name.
  if (kind === "size" && !lastKind && !words.includes("ize")) return isCapital;
  if (isAbility(kind) && (isAbility(lastKind) || /ies\s$/.test(before))) return true;
  if (isFigure(kind) && kind !== "baseSpeed" && followsValue && (isFigure(lastKind) ? isBesideLabel : isInHeading))
    return true;
  return isCapital && (followsValue || isAmong(kind, "skills", "feats", "senses"));
}

/** Cuts the text at each label, each run of skills and each line. */
export function cutAtLabels(text: string, { skillNames }: Reading): Fragment[] {
  const figure = String.raw`(?:1?d20\s?)?(?:([+-])\s?)?\d+|1?d20`;
  const run = String.raw`(?=${skillNames}(?:\s?[/&]\s?${skillNames})?${ASIDE}[\s:=]{0,3}(?:${figure})\s?(?:[,;.{/=\t\n]|${skillNames}|$))`;
  const labels = LABEL_PATTERNS.map((label) => `(${label})`).join("|");
  const colon = String.raw`(?:\s?[:=]| -(?= [a-z+]))?`;
  const pattern = new RegExp(String.raw`\b(?=\w)(?:(?:${labels})${colon}|(${run}))|(?<=\n)(?=.)`, "gi");
  const masked = mask(text);
  const fragments: Fragment[] = [];
  let last: Fragment = { kind: "unlabelled", label: "", body: "" };
  let lastKind: Place["lastKind"];
  let start = 0;
  const cut = (end: number, kind: Fragment["kind"], length = 0): void => {
    const body = text.slice(start, end);
    if (last.kind !== "unlabelled" || body) fragments.push({ ...last, body });
    [last, start] = [{ kind, label: text.slice(end, end + length), body: "" }, end + length];
    if (kind !== "unlabelled") lastKind = kind;
  };
  for (const match of masked.matchAll(pattern)) {
    const [words, ...groups] = match;
    const { index } = match;
    const kind = LABELS.find((_, group) => groups[group] !== undefined)?.kind;
    const [runStart, sign] = groups.slice(LABELS.length);
    const before = masked.slice(Math.max(0, index - 4), index);
    const isBesideLabel = last.label !== "";
    const place = {
      before,
      lastKind,
      isBesideLabel,
      isFirstWord: isBesideLabel && index <= start + 1 && /[: ]$/.test(before),
    };
    if (kind && isLabel(kind, words || masked.charAt(index), place)) cut(index, kind, words.length);
    else if (runStart !== undefined && (startsLine(place) || (sign && /[;:.,-]\s$/.test(before)))) cut(index, "run");
    else if (startsLine(place)) cut(index, "unlabelled");
  }
  cut(text.length, "unlabelled");
  return fragments;
}
