import { readCharacter } from "../character/character.ts";
import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { addUp, type Breakdown } from "../engine/lines.ts";
import type { Situation } from "../engine/situation.ts";
import type { Skill } from "../engine/skill.ts";
import { ownLines, standingIn } from "./standing.ts";

/** An actor's total for a skill, with the cited lines that add up to it. */
export interface SkillBonus extends Breakdown {
  /** What was assumed, and what the actor has that this ruleset does not know. */
  readonly notes: readonly string[];
}

/** Checks a caller's skill and actor, and finds how the one stands in the other. */
export function readStanding(skill: Skill, actor: Actor, note: (text: string) => void): Situation {
  if (!skill?.rules) throw new InputError("skill", skill, 'a skill, such as srd30.skill("jump")');
  const character = readCharacter(actor, skill.rules);
  character.notes.forEach(note);
  return { inputs: {}, rows: {}, ...standingIn(skill, character, skill.specialty, note) };
}

/** An actor's total for a skill, with a cited line for each part of it. */
export function skillBonus(skill: Skill, actor: Actor = {}): SkillBonus {
  const notes = new Set<string>();
  const note = (text: string): void => void notes.add(text);
  const standing = readStanding(skill, actor, note);
  const lines = ownLines({ skill, skillId: standing.skillId }, standing, note);
  return { ...addUp(lines), notes: [...notes] };
}
