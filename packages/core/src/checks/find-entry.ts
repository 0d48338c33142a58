import type { Actor, Character } from "../engine/actor.ts";
import { BEST_SPECIALTY } from "../engine/general-inputs.ts";
import { isOfSkill, splitSpecialty, toId } from "../engine/names.ts";
import { nearestName } from "../engine/nearest-name.ts";
import { canonicalSkill, skillName } from "../engine/rules.ts";
import type { Skill } from "../engine/skill.ts";

/** One way to read a skill from a character's sheet. */
export interface Entry {
  readonly specialty: string | undefined;
  readonly printed: number | undefined;
  readonly ranks: number | undefined;
  /** What to say if this one is used. */
  readonly notes: readonly string[];
}

/** Each specialty on the sheet, or undefined for the bare skill. Totals come first, and then the most ranks. */
function specialtiesOnSheet(skillId: string, { actor, totals, ranks }: Character): (string | undefined)[] {
  if (actor.bonus !== undefined) return [undefined];
  const listed = [totals, ranks].flatMap((table) =>
    [...table].filter(([id]) => isOfSkill(id, skillId)).sort(([, a], [, b]) => b - a),
  );
  return listed.length > 0 ? [...new Set(listed.map(([id]) => splitSpecialty(id)[1]))] : [undefined];
}

/** A total hides the ranks of its own skill only, so those in another of the skills that were merged still stand. */
function ranksBesideTotal({ mergedFrom = [], rules }: Skill, key: string, actor: Actor): number | undefined {
  if (mergedFrom.length < 2 || actor.bonus !== undefined) return undefined;
  const namesIn = (table: Actor["ranks"] = {}): [string, number][] =>
    Object.entries(table)
      .filter(([name, value]) => value !== undefined && canonicalSkill(rules, toId(name)) === key)
      .map(([name, value]) => [splitSpecialty(toId(name))[0], value]);
  const totalled = namesIn(actor.totals).map(([name]) => name);
  if (totalled.length === 0 || !totalled.every((name) => mergedFrom.includes(name))) return undefined;
  const others = namesIn(actor.ranks).filter(([name]) => mergedFrom.includes(name) && !totalled.includes(name));
  return others.length > 0 ? Math.max(...others.map(([, ranks]) => ranks)) : undefined;
}

function entriesUnder(skill: Skill, character: Character, found: string | undefined, isPicked: boolean): Entry[] {
  const { rules } = skill;
  const { actor, totals, ranks } = character;
  const specialty = skill.specialties && found;
  let key = found ? `${skill.id}:${found}` : skill.id;
  const name = (): string => skillName(rules, specialty ? `${skill.id}:${specialty}` : skill.id);
  const has = (id: string): boolean => totals.has(id) || ranks.has(id);
  const notes = specialty && isPicked ? [`Uses ${name()}, as no specialty was named.`] : [];
  const nearest = specialty && !has(key) && nearestName(specialty, skill.specialties ?? []);
  if (nearest && nearest !== specialty)
    notes.push(`The specialty "${specialty}" is kept as one of its own. Did you mean "${nearest}"?`);
  if (specialty && !has(key) && has(skill.id) && actor.bonus === undefined) {
    key = skill.id;
    notes.push(`Takes the actor's ${skill.name} to be ${name()}.`);
  }
  const entry = { specialty, printed: actor.bonus ?? totals.get(key), ranks: ranks.get(key), notes };
  const otherRanks = ranksBesideTotal(skill, key, actor);
  if (otherRanks === undefined) return [entry];
  notes.push(`${name()} was given a total under one name and ranks under another: the better counts.`);
  return [entry, { ...entry, printed: undefined, ranks: otherRanks }];
}

/** Every way to read the skill from the sheet: one, unless it has several specialties or several merged skills. */
export function findEntries(skill: Skill, character: Character, wanted: string | undefined): Entry[] {
  // A sheet may say "Perform (lute)" or "Ride (horse)" where the edition has only one such skill.
  const isPicked = wanted === BEST_SPECIALTY || !skill.specialties;
  const specialties = isPicked
    ? specialtiesOnSheet(skill.id, character)
    : [wanted && splitSpecialty(canonicalSkill(skill.rules, `${skill.id}:${wanted}`))[1]];
  return specialties.flatMap((found) => entriesUnder(skill, character, found, isPicked));
}
