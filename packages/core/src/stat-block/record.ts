// The only way into the actor's totals and ranks. Whatever comes here is recorded or reported.

import { nearestKnown } from "../character/unknown-names.ts";
import { MODIFIER_RANGE } from "../engine/inputs.ts";
import { splitSpecialty } from "../engine/names.ts";
import { fitsRange } from "../engine/require.ts";
import { mask, splitOutside } from "../reading/brackets.ts";
import { skillIdsOf } from "../reading/match-name.ts";
import { matchSkills } from "../reading/match-skills.ts";
import { oneLine } from "../reading/pieces.ts";
import { LONGEST_LIST, PROSE, type Reading, warn } from "./reading.ts";
import type { Figures } from "./terms.ts";

const SHAPE_OF_A_NAME = /^\p{L}+(-\p{L}+){0,3}$/u;
/** A choice of skills, or the sum under a table. */
const NO_SKILL = /-and-|^total/;
/** A mount, a form of art or a language names no other skill. Anything else in brackets is a condition. */
const TAKES_A_DETAIL = ["ride", "perform", "speak-language"];
const MOST_RANKS = 100;

function warnOfUnknown(name: string, id: string, reading: Reading): void {
  const nearest = nearestKnown(id, skillIdsOf(reading.ruleset.rules));
  // A very short name is an abbreviation, and one that holds a skill's name may be that skill.
  if (nearest || id.length < 4 || reading.namesSkill.test(id)) {
    warn(reading, name, `is kept as a skill of its own${nearest ? `, not as ${nearest}` : ""}`);
  }
}

/** The keys that a printed name has in the actor. None, if it is no skill's. */
export function skillKeysOf(name: string, mayBeUnknown: boolean, reading: Reading): string[] {
  const { ruleset } = reading;
  const { ids, isKnown, isOpenChoice } = matchSkills(name, ruleset.rules);
  if (!isKnown) {
    const [base] = splitSpecialty(ids[0] ?? "");
    if (!mayBeUnknown || !SHAPE_OF_A_NAME.test(base) || NO_SKILL.test(base) || PROSE.test(mask(name))) return [];
    warnOfUnknown(name, base, reading);
    return [...ids];
  }
  const keys = ids.flatMap((id) => {
    const [base, detail] = splitSpecialty(id);
    if (!detail || ruleset.skill(base).specialties) return [id];
    return TAKES_A_DETAIL.includes(base) ? [base] : [];
  });
  if (isOpenChoice && ruleset.skill(ids[0] ?? "").specialties) {
    warn(reading, name, "names no specialty, so it counts for any");
  }
  return [...new Set(keys)];
}

function fitsActor({ total, ranks }: Figures): boolean {
  if (total !== undefined && !fitsRange(total, MODIFIER_RANGE)) return false;
  if (ranks === undefined) return total !== undefined;
  return Number.isInteger(2 * ranks) && ranks >= 0 && ranks <= MOST_RANKS;
}

/** Records an entry under each of its keys, unless one has another total already. Gives that total. */
export function recordSkill(text: string, keys: string[], figures: Figures, reading: Reading): number | undefined {
  const { total, ranks, doubt } = figures;
  const hasRoom = Math.max(reading.totals.size, reading.ranks.size) + keys.length <= LONGEST_LIST;
  if (keys.length === 0 || !hasRoom || !fitsActor(figures)) {
    warn(reading, text);
    return undefined;
  }
  if (doubt) warn(reading, text, doubt);
  let kept: number | undefined;
  for (const skill of keys) {
    const earlier = reading.totals.get(skill);
    if (total !== undefined && earlier !== undefined && total !== earlier) {
      kept = earlier;
      continue;
    }
    if (total !== undefined) reading.totals.set(skill, total);
    if (ranks !== undefined) reading.ranks.set(skill, ranks);
    if (earlier !== undefined && ranks === undefined) continue;
    reading.findings.push({
      kind: "skill",
      text,
      skill,
      ...(total !== undefined && { total }),
      ...(ranks !== undefined && { ranks }),
      isDoubtful: doubt !== undefined,
    });
  }
  return kept;
}

/** Notes an entry that has remarks, and classifies each figure in them: "+8 in moss, +6 in reeds" holds two. */
export function recordRemarks(text: string, keys: string[], remarks: readonly string[], reading: Reading): void {
  if (remarks.length > 0) reading.notes.add(text);
  for (const [remark] of remarks.flatMap((each) => splitOutside(each, /[,;]\s?(?:and |or )?(?=[+-]\d)/g))) {
    const [printed, ...more] = remark.match(/(?<![\w/])[+-]\d{1,3}(?![\d/]|d\d)/g) ?? [];
    if (!printed || more.length > 0) continue;
    const condition = oneLine(remark.replace(printed, "").replace(/^or /, ""));
    const isBonus = /\b(bonus|penalty|racial|synergy|extra|more)\b/i.test(condition);
    for (const skill of /\p{L}/u.test(mask(condition)) ? keys : []) {
      reading.findings.push({ kind: "conditional", text, skill, figure: Number(printed) + 0, isBonus, condition });
    }
  }
}
