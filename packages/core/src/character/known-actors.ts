import type { Actor, Character } from "../engine/actor.ts";
import type { Rules } from "../engine/rules.ts";
import { buildCharacter } from "./build-character.ts";

/** An actor nests no deeper than `bonuses[0].value`. */
const DEPTH = 3;

const known = new WeakMap<Actor, readonly [contents: readonly unknown[], character: Character]>();

/** Adds every key and value within `value` to `contents`. */
function listContents(value: unknown, depth: number, contents: unknown[]): unknown[] {
  contents.push(value);
  if (typeof value !== "object" || depth === 0) return contents;
  if (Array.isArray(value)) for (const item of value) listContents(item, depth - 1, contents);
  else {
    for (const key in value) {
      contents.push(key);
      listContents((value as Record<string, unknown>)[key], depth - 1, contents);
    }
  }
  // Marks the end, so that an entry moved out of a table is seen to have moved.
  contents.push(depth);
  return contents;
}

/** A sheet, a table or a scene checks one actor many times, so it is built again only when something in it has changed. */
export function builtOnce(actor: Actor, rules: Rules, usual: Character): Character {
  const contents = listContents(actor, DEPTH, [rules]);
  const [before, built] = known.get(actor) ?? [];
  if (built && contents.every((item, index) => item === before?.[index])) return built;
  const character = buildCharacter(actor, rules, usual);
  known.set(actor, [contents, character]);
  return character;
}
