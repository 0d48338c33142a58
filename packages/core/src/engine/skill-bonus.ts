import { ABILITY_NAMES, type Ability, type Actor, type Character } from "./actor.ts";
import { BEST_SPECIALTY } from "./general-inputs.ts";
import { InputError } from "./input-error.ts";
import { addUp, type Breakdown, type Line } from "./lines.ts";
import { nearestName, splitSpecialty, toName } from "./names.ts";
import { canonicalSkill, skillName } from "./rules.ts";
import type { Standing } from "./situation.ts";
import type { Skill } from "./skill.ts";
import { evaluateTerms, withoutZeros } from "./terms.ts";

const SHEET = "Character sheet";

function bestSpecialty(skillId: string, { actor, totals, ranks }: Character): string | undefined {
  if (actor.bonus !== undefined) return undefined;
  for (const table of [totals, ranks]) {
    const [best] = [...table].filter(([id]) => splitSpecialty(id)[0] === skillId).sort((a, b) => b[1] - a[1]);
    if (best) return splitSpecialty(best[0])[1];
  }
  return undefined;
}

/** Finds the total or the ranks that an actor has for a skill. `note` hears of each guess. */
export function standingIn(
  skill: Skill,
  character: Character,
  wanted: string | undefined,
  note: (text: string) => void,
): Standing {
  const { rules } = skill;
  // A sheet may say "Perform (lute)" or "Ride (horse)" where the edition has only one such skill.
  const pickBest = wanted === BEST_SPECIALTY || !skill.specialties;
  const found = pickBest
    ? bestSpecialty(skill.id, character)
    : wanted && splitSpecialty(canonicalSkill(rules, `${skill.id}:${wanted}`))[1];
  const specialty = skill.specialties && found;
  const skillId = specialty ? `${skill.id}:${specialty}` : skill.id;
  let key = found ? `${skill.id}:${found}` : skill.id;
  const has = (id: string): boolean => character.totals.has(id) || character.ranks.has(id);
  if (specialty && pickBest) note(`Uses ${skillName(rules, skillId)}, as no specialty was named.`);
  const nearest = specialty && !has(key) && nearestName(specialty, skill.specialties ?? []);
  if (nearest && nearest !== specialty)
    note(`The specialty "${specialty}" is kept as one of its own. Did you mean "${nearest}"?`);
  if (specialty && !has(key) && has(skill.id) && character.actor.bonus === undefined) {
    key = skill.id;
    note(`Takes the actor's ${skill.name} to be ${skillName(rules, skillId)}.`);
  }
  const printed = character.actor.bonus ?? character.totals.get(key);
  const given = character.ranks.get(key);
  const ranks = given === undefined && printed !== undefined ? undefined : Math.floor(given ?? 0);
  return { rules, character, skillId, specialty, printed, ranks, trained: printed !== undefined || Boolean(ranks) };
}

export const abilityLine = ({ character, rules }: Standing, ability: Ability): Line => ({
  label: `${ABILITY_NAMES[ability]} ${character.score(ability)}`,
  value: character.modifier(ability),
  cite: `${rules.source}, Abilities`,
});

/** Armor and shield add up. Between them and the load, only the worse counts. */
export function burdenLines({ character, rules }: Standing, times: number, ability: Ability | undefined): Line[] {
  const physical = ability === "str" || ability === "dex";
  const suffix = times > 1 ? ` (×${times})` : "";
  const worn = withoutZeros(
    [character.armor, character.shield].flatMap((piece) =>
      piece
        ? {
            label: piece.name + (times ? suffix : " (not proficient)"),
            value: piece.checkPenalty * (times || Number(physical && !piece.proficient)),
            cite: `${rules.source}, Armor`,
          }
        : [],
    ),
  );
  const { category, checkPenalty } = character.load;
  const load: Line = {
    label: `${toName(category)} load${suffix}`,
    value: checkPenalty * times,
    cite: `${rules.source}, Carrying Capacity`,
  };
  if (load.value === 0) return worn;
  return load.value < addUp(worn).total
    ? [...worn.map((line) => ({ ...line, suppressedBy: load.label })), load]
    : [...worn, { ...load, suppressedBy: (worn[0] as Line).label }];
}

/** The lines of a skill's bonus, before any task adds its own. */
export function skillLines(skill: Skill, standing: Standing, note: (text: string) => void): Line[] {
  const { character, printed, skillId, rules } = standing;
  const name = skillName(rules, skillId);
  const extras = character.bonuses
    .filter((bonus) => ["all", skill.id, skillId].includes(bonus.skill))
    .map(({ label, value, type }) => ({ label, value, cite: SHEET, type }));
  if (printed !== undefined) return [{ label: `${name} total`, value: printed, cite: SHEET }, ...extras];
  return [
    { label: `${name} ranks`, value: standing.ranks ?? 0, cite: SHEET },
    ...(skill.ability ? [abilityLine(standing, skill.ability)] : []),
    ...withoutZeros(evaluateTerms(skill.modifiers, {}, { ...standing, inputs: {}, rows: {} }, note)),
    ...burdenLines(standing, skill.armorPenalty, skill.ability),
    ...extras,
  ];
}

export interface SkillBonus extends Breakdown {
  /** What was assumed, and what the actor has that this ruleset does not know. */
  readonly notes: readonly string[];
}

/** Checks a caller's skill and actor, and finds how the one stands in the other. */
export function readStanding(skill: Skill, actor: Actor, notes: Set<string>): Standing {
  if (!skill?.rules) throw new InputError("skill", skill, 'a skill, such as srd30.skill("jump")');
  const character = skill.rules.readCharacter(actor, skill.rules);
  for (const note of character.notes) notes.add(note);
  return standingIn(skill, character, skill.specialty, (note) => notes.add(note));
}

/** An actor's total for a skill, with a cited line for each part of it. */
export function skillBonus(skill: Skill, actor: Actor = {}): SkillBonus {
  const notes = new Set<string>();
  const lines = skillLines(skill, readStanding(skill, actor, notes), (note) => notes.add(note));
  return { ...addUp(lines), notes: [...notes] };
}
