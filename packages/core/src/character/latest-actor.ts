import type { Actor, Character } from "../engine/actor.ts";
import type { Rules } from "../engine/rules.ts";
import { buildCharacter } from "./build-character.ts";

/** An actor nests no deeper than `bonuses[0].value`. */
const DEPTH = 3;

/** The latest character, and every key and value that it was built from. */
let latest: Character | undefined;
const contents: unknown[] = [];
let place = 0;

/** Writes an item over the next of `contents`, and forgets the character if that changes it. */
function meet(item: unknown): void {
  if (contents[place] !== item) {
    contents[place] = item;
    latest = undefined;
  }
  place++;
}

function meetAll(value: unknown, depth: number): void {
  meet(value);
  if (typeof value !== "object" || depth === 0) return;
  if (Array.isArray(value)) for (const item of value) meetAll(item, depth - 1);
  else {
    for (const key in value) {
      meet(key);
      meetAll((value as Record<string, unknown>)[key], depth - 1);
    }
  }
  // Marks the end, so that an entry moved out of a table is seen to have moved.
  meet(contents);
}

/** A sheet, a table or a scene checks one actor many times in a row, so it is built again only when it has changed. */
export function builtOnce(actor: Actor, rules: Rules, usual: Character): Character {
  place = 0;
  meet(rules);
  meetAll(actor, DEPTH);
  latest ??= buildCharacter(actor, rules, usual);
  return latest;
}
