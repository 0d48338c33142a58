import { type Ability, type Actor, type Character, SIZES, type Size, type WornArmor } from "../engine/actor.ts";
import type { ActiveInfluence } from "../engine/influence.ts";
import type { Race, Rules } from "../engine/rules.ts";
import { weightFactor } from "./armor.ts";
import { inForce } from "./influences.ts";
import { loadLimits, loadOf } from "./load.ts";
import { modifierOf, scoreChange, USUAL_SCORE } from "./scores.ts";
import { isSlowed, landSpeed, type Mover, otherSpeed } from "./speed.ts";

/** A character's make and gear, which no condition or spell changes. */
export interface Frame extends Pick<Character, "level" | "armor" | "shield"> {
  readonly actor: Actor;
  readonly race: Race | undefined;
  readonly size: Size;
}

/** The parts of a character that conditions, spells and items can change. */
type Body = Pick<
  Character,
  | "influences"
  | "size"
  | "heightInches"
  | "speed"
  | "climbSpeed"
  | "swimSpeed"
  | "slowed"
  | "armor"
  | "carriedPounds"
  | "load"
  | "score"
  | "scoreChange"
  | "modifier"
>;

function sizeUnder(size: Size, active: readonly ActiveInfluence[]): Size {
  const index = active.reduce((sum, { entry }) => sum + (entry.size ?? 0), SIZES.indexOf(size));
  return SIZES[index] ?? size;
}

function armorUnder(worn: WornArmor | undefined, active: readonly ActiveInfluence[]): WornArmor | undefined {
  let armor = worn;
  for (const { label, entry } of active) {
    const { checkPenalty = 0 } = entry;
    if (checkPenalty >= (armor?.checkPenalty ?? 0)) continue;
    armor = { category: "light", pounds: 0, ...worn, name: label, checkPenalty, proficient: true };
  }
  return armor;
}

/** The body under some influences. `sheet` is the same body under its magic items alone, where that differs. */
export function bodyOf(frame: Frame, influences: readonly ActiveInfluence[], rules: Rules, sheet?: Body): Body {
  const { actor, race, level, armor, shield } = frame;
  const active = inForce(influences);
  const change = (ability: Ability): number => scoreChange(actor.abilities?.[ability], active, ability);
  const score = (ability: Ability): number =>
    Math.max(0, (actor.abilities?.[ability] ?? USUAL_SCORE) + change(ability));
  const size = sizeUnder(frame.size, active);
  // Gear grows and shrinks with its wearer.
  const gearScale = weightFactor(size) / weightFactor(frame.size);
  const carriedPounds = (actor.carriedPounds ?? (armor?.pounds ?? 0) + (shield?.pounds ?? 0)) * gearScale;
  // With neither a Strength nor a weight given, an assumed 10 should not weigh anyone down.
  const loadKnown = actor.carriedPounds !== undefined || actor.abilities?.str !== undefined;
  const load = loadOf(loadKnown ? carriedPounds : 0, loadLimits(score("str"), size, actor.quadruped ?? false));
  const now: Mover = { race, level, armor, shield, load, influences: active };
  const onSheet: Mover = sheet ? { ...now, load: sheet.load, influences: inForce(sheet.influences) } : now;
  const bestSpeed = (kind: "climbSpeed" | "swimSpeed"): number =>
    otherSpeed(Math.max(actor[kind] ?? 0, ...active.map(({ entry }) => entry[kind] ?? 0)), now);
  return {
    influences,
    size,
    heightInches: actor.heightInches && actor.heightInches * 2 ** (SIZES.indexOf(size) - SIZES.indexOf(frame.size)),
    speed: landSpeed(actor.speed, now, onSheet, rules),
    climbSpeed: bestSpeed("climbSpeed"),
    swimSpeed: bestSpeed("swimSpeed"),
    slowed: isSlowed(now, rules),
    armor: armorUnder(armor, active),
    carriedPounds,
    load,
    score,
    scoreChange: change,
    modifier: (ability) => modifierOf(score(ability)),
  };
}
