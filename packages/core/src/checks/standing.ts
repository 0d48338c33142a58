import type { Character } from "../engine/actor.ts";
import type { Line } from "../engine/lines.ts";
import { SHEET, skillName } from "../engine/rules.ts";
import type { Situation, Standing } from "../engine/situation.ts";
import type { Skill } from "../engine/skill.ts";
import { builtLines } from "./built-lines.ts";
import { findEntry } from "./find-entry.ts";

/** Finds the total or the ranks that an actor has for a skill. `note` hears of each guess. */
export function standingIn(
  skill: Skill,
  character: Character,
  wanted: string | undefined,
  note: (text: string) => void,
): Standing {
  const { rules } = skill;
  const [key, specialty] = findEntry(skill, character, wanted, note);
  const skillId = specialty ? `${skill.id}:${specialty}` : skill.id;
  const printed = character.actor.bonus ?? character.totals.get(key);
  const given = character.ranks.get(key);
  const ranks = given === undefined && printed !== undefined ? undefined : Math.floor(given ?? 0);
  const trained = printed !== undefined || Boolean(ranks);
  return { rules, character, skillId, specialty, printed, ranks, trained };
}

/** The lines of a skill's bonus, before any task adds its own. */
export function skillLines(skill: Skill, situation: Situation, note: (text: string) => void): Line[] {
  const { character, printed, skillId, rules } = situation;
  const lines: Line[] =
    printed === undefined
      ? builtLines(skill, situation, note)
      : [{ label: `${skillName(rules, skillId)} total`, value: printed, cite: SHEET }];
  for (const { skill: id, label, value, type } of character.bonuses) {
    if (["all", skill.id, skillId].includes(id)) lines.push({ label, value, cite: SHEET, type });
  }
  return lines;
}
