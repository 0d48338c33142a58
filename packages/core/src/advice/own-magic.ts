// Whether a character has a spell or a class feature as their own.
import type { Boon } from "../common/influences/boons.ts";
import type { Ability, Character } from "../engine/actor.ts";

interface Caster {
  readonly ability: Ability;
  /** The table gives 0 spells of each new level at first, so only a bonus spell can fill it. */
  readonly startsAtZero?: boolean;
}

const CASTERS: Readonly<Record<string, Caster>> = {
  bard: { ability: "cha", startsAtZero: true },
  cleric: { ability: "wis" },
  druid: { ability: "wis" },
  ranger: { ability: "wis", startsAtZero: true },
  sorcerer: { ability: "cha" },
  wizard: { ability: "int" },
};

/** A spell takes a score of 10 + its level, and a bonus spell a modifier of its level. A missing score is enough. */
function hasScoreFor({ spellLevel, ownFrom }: Boon, classId: string, character: Character): boolean {
  const caster = CASTERS[classId];
  if (!caster || spellLevel === undefined || character.actor.abilities?.[caster.ability] === undefined) return true;
  const needsBonusSpell = caster.startsAtZero && character.level(classId) === ownFrom?.[classId];
  return character.score(caster.ability) >= 10 + spellLevel * (needsBonusSpell ? 2 : 1);
}

/** The class level at which the character has it, or 0. */
export function ownLevel(boon: Boon, character: Character): number {
  const levels = Object.entries(boon.ownFrom ?? {})
    .filter(([id, from]) => character.level(id) >= from && hasScoreFor(boon, id, character))
    .map(([id]) => character.level(id));
  return Math.max(0, ...levels);
}
