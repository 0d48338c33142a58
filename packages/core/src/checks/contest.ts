import type { Breakdown } from "../engine/lines.ts";
import type { Setup } from "../engine/situation.ts";
import type { Task } from "../engine/task.ts";

/** What a side that does not roll counts as. */
export const IN_PLACE_OF_A_ROLL = 10;

/** Who resists the actor, and who rolls. Where only one side rolls, `cite` is the rule that says so. */
export type Contest =
  | { readonly kind: "unopposed" }
  | { readonly kind: "both-roll"; readonly opponent: Breakdown }
  /** The opponent takes 10, or is an NPC where players roll all the dice. */
  | { readonly kind: "actor-rolls"; readonly opponent: Breakdown; readonly cite: string }
  /** The actor is an NPC where players roll all the dice. */
  | { readonly kind: "opponent-rolls"; readonly opponent: Breakdown; readonly cite: string };

export function contestOf(task: Task, setup: Setup, opponent: Breakdown | undefined): Contest {
  if (!opponent) return { kind: "unopposed" };
  const { playersRoll } = setup.rules;
  const actorIsNpc = Boolean(setup.character.actor.npc);
  if (playersRoll && actorIsNpc !== setup.inputs.opponentNpc) {
    return { kind: actorIsNpc ? "opponent-rolls" : "actor-rolls", opponent, cite: playersRoll };
  }
  if (task.opposed?.takes10?.(setup)) return { kind: "actor-rolls", opponent, cite: task.cite };
  return { kind: "both-roll", opponent };
}
