import type { Actor, Character } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { readCharacter } from "./character.ts";

export function requireWholeRuleset(ruleset: Ruleset): void {
  if (!ruleset?.skills) throw new InputError("ruleset", ruleset, "a ruleset, such as srd30");
}

/** Reads an actor for a public function that takes a whole ruleset, and checks both. */
export function characterIn(ruleset: Ruleset, actor: Actor): Character {
  requireWholeRuleset(ruleset);
  return readCharacter(actor, ruleset.rules);
}
