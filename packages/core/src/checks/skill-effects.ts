import type { Actor } from "../engine/actor.ts";
import type { Skill } from "../engine/skill.ts";
import { readStanding } from "./skill-bonus.ts";

/** Something that a skill gives an actor with no roll, such as a better dodge bonus. */
export interface Effect {
  readonly id: string;
  readonly label: string;
  readonly value: number;
  /** The effect as a sentence. */
  readonly text: string;
  readonly cite: string;
  readonly notes: readonly string[];
}

/** What a skill gives an actor with no roll, such as Tumble's better dodge bonuses. */
export function skillEffects(skill: Skill, actor: Actor = {}): Effect[] {
  const notes = new Set<string>();
  const standing = readStanding(skill, actor, (note) => notes.add(note));
  if (standing.ranks === undefined) {
    notes.add(`A printed total hides its ranks, so this assumes 1 rank in ${skill.name}.`);
  }
  const assumed = { ...standing, ranks: standing.ranks ?? 1 };
  return skill.effects.map((effect) => {
    const value = effect.value(assumed);
    const { id, label, cite = skill.cite } = effect;
    return { id, label, value, text: effect.text(value, assumed), cite, notes: [...notes] };
  });
}
