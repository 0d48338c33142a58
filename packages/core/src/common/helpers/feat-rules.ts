import type { Character } from "../../engine/actor.ts";

/** A character of any class gains a feat at each multiple of this level. */
export const LEVELS_PER_FEAT = 3;

/** Of the feats that touch a skill, those that not everyone may take. */
export const PREREQUISITES: Readonly<Record<string, (character: Character) => boolean>> = {
  "improved-feint": (character) =>
    (character.sheet ?? character).score("int") >= 13 && character.hasFeat("combat-expertise"),
  // A printed total counts as trained.
  "mounted-combat": (character) => (character.ranksIn("ride") ?? 1) >= 1,
  "quick-draw": ({ actor }) => (actor.baseAttack ?? 0) >= 1,
};
