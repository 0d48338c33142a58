// The way into the actor's totals and ranks. Whatever comes here is recorded or reported.
import { nearestKnown } from "../../character/unknown-names.ts";
import { MODIFIER_RANGE } from "../../engine/inputs.ts";
import { splitSpecialty } from "../../engine/names.ts";
import { fitsRange } from "../../engine/require.ts";
import { mask } from "../../reading/brackets.ts";
import { skillIdsOf } from "../../reading/match-name.ts";
import { matchSkills } from "../../reading/match-skills.ts";
import { countTaken, LONGEST_LIST, PROSE, type Reading, take, totalOf, warn, warnOfRival } from "../reading.ts";
import type { Figures } from "./terms.ts";

const SHAPE_OF_A_NAME = /^\p{L}+(-\p{L}+){0,3}$/u;
/** A mount, a form of art or a language names no other skill. Anything else in brackets is a condition. */
const TAKES_A_DETAIL = ["ride", "perform", "speak-language"];
const MOST_RANKS = 100;

/** Words of the rules that no skill has in its name, as in "Racial Bonus" or "Skill points left". */
const BOOKKEEPING =
  /\b(totals?|sum|bonus(es)?|penalty|acp|modifiers?|mods?|points|pts|ranks?|max|maximum|synerg\w+|racial|skills?|level|attack|damage|saves?|sense$)\b/i;

export const isBookkeeping = (name: string, { ruleset }: Reading): boolean =>
  BOOKKEEPING.test(mask(name).trim()) && !matchSkills(name, ruleset.rules).isKnown;

/** The keys that a printed name has in the actor, and why they may be wrong. */
export interface Named {
  /** Empty if the name is no skill's. */
  readonly keys: readonly string[];
  readonly doubt?: string | undefined;
}

function unknownSkill(name: string, ids: readonly string[], { ruleset }: Reading): Named {
  const [base] = splitSpecialty(ids[0] ?? "");
  if (!SHAPE_OF_A_NAME.test(base) || base.includes("-and-") || PROSE.test(mask(name))) return { keys: [] };
  const nearest = nearestKnown(base, skillIdsOf(ruleset.rules));
  return { keys: ids, doubt: `is kept as a skill of its own${nearest ? `, not as ${nearest}` : ""}` };
}

export function skillsNamed(name: string, mayBeUnknown: boolean, reading: Reading): Named {
  const { ruleset } = reading;
  const { ids, isKnown, isOpenChoice } = matchSkills(name, ruleset.rules);
  if (!isKnown) return mayBeUnknown ? unknownSkill(name, ids, reading) : { keys: [] };
  const keys = ids.flatMap((id) => {
    const [base, detail] = splitSpecialty(id);
    if (!detail || ruleset.skill(base).specialties) return [id];
    return TAKES_A_DETAIL.includes(base) ? [base] : [];
  });
  const isOpen = isOpenChoice && ruleset.skill(ids[0] ?? "").specialties;
  return { keys: [...new Set(keys)], doubt: isOpen ? "names no specialty, so it counts for any" : undefined };
}

function fitsActor({ total, ranks }: Figures): boolean {
  if (total !== undefined && !fitsRange(total, MODIFIER_RANGE)) return false;
  if (ranks === undefined) return total !== undefined;
  return Number.isInteger(2 * ranks) && ranks >= 0 && ranks <= MOST_RANKS;
}

/** Records an entry under each of its keys, unless one has another total already. */
export function recordSkill(text: string, named: Named, figures: Figures, reading: Reading): void {
  const { keys } = named;
  const { total, ranks } = figures;
  const hasRoom = Math.max(countTaken(reading, "totals"), countTaken(reading, "ranks")) + keys.length <= LONGEST_LIST;
  if (keys.length === 0 || !hasRoom || !fitsActor(figures)) {
    warn(reading, text);
    return;
  }
  const doubt = figures.doubt ?? named.doubt;
  for (const key of keys) {
    const earlier = totalOf(reading, key);
    if (total !== undefined && earlier !== undefined && total !== earlier) {
      warnOfRival(reading, text, earlier);
      continue;
    }
    if (total !== undefined) take(reading, { field: "totals", key, value: total, text }, doubt);
    if (ranks !== undefined) take(reading, { field: "ranks", key, value: ranks, text }, doubt);
  }
}
