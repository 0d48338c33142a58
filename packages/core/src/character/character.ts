import type { Actor, Character } from "../engine/actor.ts";
import { own } from "../engine/names.ts";
import { fitsRange, isPlainObject, type Range } from "../engine/require.ts";
import type { Rules } from "../engine/rules.ts";
import { ACTOR_RANGES } from "./actor-ranges.ts";
import { builtOnce } from "./latest-actor.ts";

const NONE = new Map<string, number>();

/** The character of whom nothing is known. */
const USUAL: Character = {
  actor: {},
  size: "medium",
  speed: 30,
  slowed: false,
  carriedPounds: 0,
  load: { category: "light", checkPenalty: 0 },
  totals: NONE,
  ranks: NONE,
  classes: NONE,
  classSkills: [],
  bonuses: [],
  notes: [],
  score: () => 10,
  modifier: () => 0,
  level: () => 0,
  hasFeat: () => false,
  ranksIn: () => undefined,
};

function needsNoWork([field, value]: [string, unknown]): boolean {
  const range = field !== "carriedPounds" && own<Range>(ACTOR_RANGES, field);
  return range ? fitsRange(value, range) : field === "npc" && typeof value === "boolean";
}

/** What the rules ask about an actor, which is never changed. Most are only a total, and need no building. */
export function readCharacter(actor: Actor, rules: Rules): Character {
  const isSimple = isPlainObject(actor) && actor.bonus !== undefined && Object.entries(actor).every(needsNoWork);
  return isSimple ? { ...USUAL, actor, speed: actor.speed ?? USUAL.speed } : builtOnce(actor, rules, USUAL);
}
