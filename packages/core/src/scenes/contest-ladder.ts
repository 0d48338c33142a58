// Where everyone rolls once, all sneakers beat all observers when the worst sneaker's roll beats the best observer's.
// So every face of every die goes on one ladder, and one pass up it replaces a count of every combination.
import { compareSides, type Role, rolledSide, type Side, tieRankOf } from "../checks/side.ts";
import { EVERY_FACE, FACES } from "../engine/dice.ts";
import type { Task } from "../engine/task.ts";
import { bitOf, countChances, countFaces, REROLL_CHANCE } from "./chances.ts";

/** For each sneaker and observer, a bit for each face that is still in play. Undefined for someone left out. */
type LiveFaces = Readonly<Record<Role, readonly (number | undefined)[]>>;

/** A sneaker is an actor, and an observer an opponent. `modifier` is on a scale common to both sides. */
export interface Entrant {
  readonly role: Role;
  readonly person: number;
  readonly modifier: number;
}

/** An entrant's faces, as counted during one pass up the ladder. */
interface Counter {
  readonly role: Role;
  readonly person: number;
  live: number;
  /** Those on this rung. */
  level: number;
  /** A sneaker's above this rung, and an observer's below it. */
  clear: number;
}

interface Face {
  readonly counter: Counter;
  readonly bit: number;
  readonly side: Side;
}

/** From the worst roll to the best. A sneaker and an observer on one rung must reroll. */
function rungsOf(faces: Face[]): Face[][] {
  const rungs: Face[][] = [];
  for (const face of faces.sort((a, b) => compareSides(a.side, b.side))) {
    const top = rungs.at(-1);
    if (top && compareSides((top[0] as Face).side, face.side) === 0) top.push(face);
    else rungs.push([face]);
  }
  return rungs;
}

/** Every observer is below this rung, or on it and loses a reroll to each of `tied` sneakers. */
function observersLose(observers: readonly Counter[], tied: number): number {
  const losesAll = REROLL_CHANCE ** tied;
  let chance = 1;
  for (const { clear, level } of observers) chance *= (clear + level * losesAll) / FACES;
  return chance;
}

/** The worst sneaker is on this rung, and still wins. */
function winFromRung(sneakers: readonly Counter[], observers: readonly Counter[], isShared: boolean): number {
  let noneBelow = 1;
  let allAbove = 1;
  for (const { clear, level } of sneakers) {
    noneBelow *= (clear + level) / FACES;
    allAbove *= clear / FACES;
  }
  // Only against an observer on the same rung does it matter how many sneakers are on it.
  if (!isShared || noneBelow === 0) return (noneBelow - allAbove) * observersLose(observers, 0);
  const onRung = sneakers.filter(({ level }) => level > 0).map(({ clear, level }) => level / (clear + level));
  return (
    noneBelow *
    countChances(onRung).reduce((all, chance, tied) => all + (tied && chance * observersLose(observers, tied)), 0)
  );
}

/** Gives the chance that every entrant throws a live face, and that every sneaker beats every observer. */
export function buildLadder({ skill, opposed }: Task, entrants: readonly Entrant[]): (live: LiveFaces) => number {
  const faces: Face[] = [];
  const counters = entrants.map(({ role, person, modifier }): Counter => {
    const counter = { role, person, live: 0, level: 0, clear: 0 };
    const tieRank = tieRankOf(opposed?.ties, role, modifier);
    for (const die of EVERY_FACE)
      faces.push({ counter, bit: bitOf(die), side: rolledSide(modifier, die, skill.rules.naturals, tieRank) });
    return counter;
  });
  const rungs = rungsOf(faces);

  return (live) => {
    const present: Record<Role, Counter[]> = { actor: [], opponent: [] };
    for (const counter of counters) {
      const faces = live[counter.role][counter.person];
      counter.live = faces ?? 0;
      counter.clear = counter.role === "actor" ? countFaces(counter.live) : 0;
      if (faces !== undefined) present[counter.role].push(counter);
    }
    let chance = 0;
    for (const rung of rungs) {
      const met: Counter[] = [];
      for (const { counter, bit } of rung) if (counter.live & bit && counter.level++ === 0) met.push(counter);
      let sneakers = 0;
      let isLast = false;
      for (const counter of met) {
        if (counter.role === "opponent") continue;
        counter.clear -= counter.level;
        sneakers++;
        isLast ||= counter.clear === 0;
      }
      if (sneakers > 0) chance += winFromRung(present.actor, present.opponent, met.length > sneakers);
      for (const counter of met) {
        if (counter.role === "opponent") counter.clear += counter.level;
        counter.level = 0;
      }
      // The worst sneaker cannot be above any sneaker's best roll.
      if (isLast) break;
    }
    return present.actor.length > 0 ? chance : observersLose(present.opponent, 0);
  };
}
