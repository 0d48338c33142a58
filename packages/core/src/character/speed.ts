import type { Character } from "../engine/actor.ts";
import type { ActiveInfluence } from "../engine/influence.ts";
import type { Race, Rules } from "../engine/rules.ts";
import { reducedSpeed } from "./load.ts";

const STAGGERING_SPEED = 5;
const USUAL_SPEED = 30;
/** Every base speed that a given speed could have come from. */
const BASE_SPEEDS = Array.from({ length: 200 }, (_, index) => 5 * (index + 1));

/** All that a speed depends on. */
export interface Mover extends Pick<Character, "level" | "armor" | "shield" | "load"> {
  readonly race: Race | undefined;
  /** Only those in force. */
  readonly influences: readonly ActiveInfluence[];
}

export const isOverloaded = ({ load }: Pick<Character, "load">): boolean =>
  load.category === "overloaded" || load.category === "immovable";

function burdened(speed: number, { armor, load, race }: Mover): number {
  if (load.category === "immovable") return 0;
  if (load.category === "overloaded") return STAGGERING_SPEED;
  const weighed = load.category !== "light" || (armor !== undefined && armor.category !== "light");
  return weighed && !race?.unslowed ? reducedSpeed(speed) : speed;
}

/** `plain` is a speed without any enhancement, and `normal` the same with its best one. */
function hastened(plain: number, normal: number, { influences }: Mover): number {
  const gain = Math.max(0, ...influences.map(({ entry }) => entry.everySpeed ?? 0));
  return Math.max(normal, Math.min(plain + gain, 2 * normal));
}

function halved(speed: number, { influences }: Mover): number {
  const halvings = influences.flatMap(({ entry }) => entry.halfSpeed ?? []);
  const exact = speed / 2 ** halvings.length;
  return halvings.includes("rounded-down") ? Math.floor(exact / 5) * 5 : exact;
}

/** Land speed before anything halves it, and whether armor or load has cut it. */
function stride(mover: Mover, rules: Rules, base = mover.race?.speed ?? USUAL_SPEED): [speed: number, slowed: boolean] {
  const { untyped = 0, enhancement = 0 } = rules.classSpeed?.(mover, base) ?? {};
  const plain = base + untyped;
  const gains = mover.influences.map(({ entry: { landSpeed = 0 } }) => (landSpeed === "doubled" ? plain : landSpeed));
  const full = plain + Math.max(enhancement, ...gains);
  const normal = burdened(full, mover);
  return [isOverloaded(mover) ? normal : hastened(burdened(plain, mover), normal, mover), normal < full];
}

export const isSlowed = (mover: Mover, rules: Rules): boolean => stride(mover, rules)[1];

/** Land speed now. A given speed holds all that is on the `sheet`, so only the difference is added to it. */
export function landSpeed(given: number | undefined, now: Mover, sheet: Mover, rules: Rules): number {
  if (given === undefined) return halved(stride(now, rules)[0], now);
  if (now === sheet) return given;
  const speedOf = (mover: Mover, base: number): number => stride(mover, rules, base)[0];
  const base =
    [sheet.race?.speed ?? USUAL_SPEED, ...BASE_SPEEDS].find((each) => speedOf(sheet, each) === given) ?? given;
  const speed = Math.max(0, given + speedOf(now, base) - speedOf(sheet, base));
  return halved(speed, now);
}

/** A climb or a swim speed now, or 0 for none. */
export function otherSpeed(speed: number, now: Mover): number {
  const influences = now.influences.filter(({ entry }) => entry.halfSpeed !== "land");
  return halved(hastened(speed, speed, now), { ...now, influences });
}
