import { MODIFIER_RANGE } from "../engine/inputs.ts";
import { toId } from "../engine/names.ts";
import { nearestName } from "../engine/nearest-name.ts";
import { fitsRange } from "../engine/require.ts";
import { mask, splitOutside } from "./brackets.ts";
import type { Section } from "./labels.ts";
import { readFeat } from "./read-feats.ts";
import { type Figure, readFigure } from "./read-figure.ts";
import { ANOTHER, findId, LONGEST_LIST, oneLine, PROSE, type Reading, warn } from "./reading.ts";

export interface Sheet {
  readonly totals: Map<string, number>;
  readonly ranks: Map<string, number>;
  readonly feats: Set<string>;
}

/** A key ability or "cross-class" beside a skill's name. */
const TAG = /\s?[([](str|dex|con|int|wis|cha|cc?)[)\]]|\s(str|dex|con|int|wis|cha)$/gi;
/** An empty list, or the headings of a table. */
const NO_ENTRY = /^(-|none|(skill|total|ranks?|bonus|mod)\b\D*)?$/i;
/** A choice of skills, or the sum under a table. */
const NO_SKILL = / (or|and) |^total/i;
const LONGEST_ENTRY = 300;
/** As in "Skills (before armor penalty)". */
const LEAVES_OUT = /\b(before|without|not?|excl\w*|base)\b|w\/o/i;
const OPEN_CHOICE = /^(plus )?(any|all)/i;

export const skillIdsOf = ({ rules }: Reading["ruleset"]): string[] =>
  [...rules.skillIds, ...Object.keys(rules.aliases)].filter((id) => !id.includes(":"));

/** The ids that a printed name stands for: several for "Knowledge (arcana, history)", none if it is no skill. */
function idsOf(name: string, mayBeUnknown: boolean, reading: Reading): string[] {
  const { ruleset } = reading;
  const known = skillIdsOf(ruleset);
  const [, base = "", detail = ""] = /^(knowledge|craft|profession|perform|[^([:]*)\b[ :-]*(.*)/i.exec(name) ?? [];
  const id = findId(known, base);
  if (!id) {
    const shared = name.split(/ ?(?:\/|&| and ) ?/).map((each) => findId(known, each));
    if (shared.every(Boolean)) return shared as string[];
    if (!mayBeUnknown || !/^\p{L}[\p{L}'’.-]*( [\p{L}'’.-]+){0,3}$/u.test(base) || NO_SKILL.test(base)) return [];
    const nearest = nearestName(base, known);
    // A name as short as "UMD" is an abbreviation.
    if (nearest || base.length < 4 || new RegExp(`\\b${reading.skillNames}\\b`, "i").test(base)) {
      warn(reading, name, `is kept as a skill of its own${nearest ? `, not as ${nearest}` : ""}`);
    }
  }
  const skillId = id ?? toId(base);
  if (!detail) return [skillId];
  if (/^(or|and) |\}./.test(mask(detail))) return [];
  // A mount or a form of art names no other skill. Anything else in brackets is a condition.
  if (id && !ruleset.skill(id).specialties) return /^(ride|perform|speak)/.test(id) ? [id] : [];
  return detail.split(/[,;/]/).map((printed) => {
    const specialty = printed.replace(/^[([ ]*(and )?|(?<=[a-z])- /g, "").replace("&", "and");
    if (!OPEN_CHOICE.test(specialty)) return toId(`${skillId}:${specialty}`);
    warn(reading, name, "names no specialty, so it counts for any");
    return skillId;
  });
}

/** Entries part at punctuation, at a line that starts with a skill, and where a figure lacks its comma. */
function separatorOf({ skillNames }: Reading): RegExp {
  const gap = String.raw`(?:\s?/\s?|\sand\s|\s)`;
  const newLine = String.raw`(?<=\n)(?!(?:in|on|or|when|while|with)\s)[a-z]`;
  const otherSkill = String.raw`(?!or |total )[a-z]+(?: [a-z]+)? [+-]\d+\s?(?:[,;.\n]|$|${skillNames})`;
  const separators = [
    String.raw`[,;]\s?(?:and\s)?`,
    String.raw`\.(?:\s+(?=[a-z]{2})|\s*$)`,
    String.raw`(?<!\bor)\n(?=${skillNames}\b)`,
    String.raw`(?=[\s/])(?<=\d(?:\s?\{~*\}){0,2})${gap}(?=${skillNames}\b|${newLine}|${otherSkill})`,
  ];
  return new RegExp(separators.join("|"), "gi");
}

/** Records an entry under each of its ids. Gives the total already there, where that differs. */
function record(ids: readonly string[], { total, ranks }: Figure, sheet: Sheet): number | undefined {
  let differing: number | undefined;
  for (const id of ids) {
    const earlier = sheet.totals.get(id);
    // Adding 0 turns −0 into 0.
    if (total !== undefined && earlier === undefined) sheet.totals.set(id, total + 0);
    if ((total ?? earlier) !== (earlier ?? total)) differing = earlier;
    else if (ranks !== undefined) sheet.ranks.set(id, ranks);
  }
  return differing;
}

/** Reads a list of skills, or those among the senses. An entry never replaces an earlier one. */
export function readSkills({ kind, label, body }: Section, sheet: Sheet, reading: Reading): void {
  const { notes } = reading;
  if (LEAVES_OUT.test(label)) warn(reading, label, "may leave something out, but its figures were taken as totals");
  // A table's headings would otherwise run into the name of its first skill.
  let list = body.trim().replace(/^(total|rank)\w*\t\D*?\n/i, "");
  if (/^[+-]\d+ [a-z]/i.test(list)) list = list.replace(/([+-]\d{1,3}) ([^,;\n]+)/g, "$2 $1");
  // Senses have no figure of their own to show where a lost comma stood.
  if (kind === "senses") list = list.replace(/ listen/i, ",$&");
  const startsAnother = new RegExp(String.raw`^wh(en|ile) \D*$|(:| -) ${reading.skillNames} [+-]`, "i");
  const hasCommas = mask(list).includes(",");
  const hasPlus = list.includes("+");
  let name = "";
  // Where one semicolon parts the skills from the feats, nothing before it is a feat.
  let mayBeFeat = !/^[^;]*;[^;\d]+$/.test(mask(list));
  for (const [printed, before] of splitOutside(list, separatorOf(reading))) {
    mayBeFeat ||= before.startsWith(";");
    const item = oneLine(printed);
    const masked = mask(item);
    const isKnown = reading.startsWithSkill.test(item);
    if (NO_ENTRY.test(item) || (kind === "senses" && !isKnown)) continue;
    if (before.startsWith(".") && !isKnown && PROSE.test(masked)) return;
    if (!isKnown && startsAnother.test(masked)) {
      warn(reading, item, ANOTHER);
      return;
    }
    if (mayBeFeat && /feats/i.test(label) && !isKnown && !/\d/.test(masked)) {
      readFeat(item, sheet.feats, reading);
      continue;
    }
    if (name && /^[+-]\d+ [a-z]|^\([+-]\d/.test(item)) {
      notes.add(`${name} ${item}`);
      continue;
    }
    const at = item.length > LONGEST_ENTRY ? 0 : Math.max(0, masked.search(/([+-] ?)?\d/));
    name = item
      .slice(0, at)
      .replace(/[ :=-]{1,5}(total:? )?$/i, "")
      .replace(TAG, "");
    if (!name || PROSE.test(mask(name))) {
      warn(reading, item);
      continue;
    }

    const figure = readFigure(item.slice(at), /rank/i.test(label), hasPlus);
    const { total, ranks, isGuess, onlySometimes } = figure;
    // An unknown name with dice, or after a list's last line, is more likely a weapon than a skill.
    const mayBeUnknown = !isGuess && !onlySometimes && !/\dd\d/.test(item) && !(hasCommas && before === "\n");
    const ids = idsOf(name, mayBeUnknown, reading);
    if (ids.length > 0 ? figure.hasAside || onlySometimes : isKnown) notes.add(item);
    if (onlySometimes && ids.length > 0 && ids.every((id) => sheet.totals.has(id))) continue;
    const hasRoom = sheet.totals.size + sheet.ranks.size + ids.length <= LONGEST_LIST;
    if (ids.length === 0 || !hasRoom || !fitsRange(total ?? (ranks && 0), MODIFIER_RANGE) || (ranks ?? 0) > 100) {
      warn(reading, item);
      continue;
    }
    // In a list with no plus, "Hide-7" may hold only a dash.
    if (total !== undefined && (isGuess || (!hasPlus && /[a-z]-\d/i.test(item))))
      warn(reading, item, `was taken as a total of ${total}`);
    const kept = record(ids, figure, sheet);
    if (kept === undefined) continue;
    // With no comma before it, a skill given again is likely to start the next creature's list.
    const stops = kind !== "senses" && !before.startsWith(",");
    warn(reading, item, `differs from the ${kept} that was kept${stops ? ", so the rest was not read" : ""}`);
    if (stops) return;
  }
}
