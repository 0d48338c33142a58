// Where everyone rolls once, all sneakers beat all observers when the worst sneaker's roll beats the best observer's.
// So every face of every die goes on one ladder, and one pass up it replaces a count of every combination.
import type { Attempt } from "../engine/check.ts";
import { FACES } from "../engine/odds.ts";
import { countChances, EVERY_FACE, REROLL_CHANCE } from "./chances.ts";

/** One face of one person's die. */
interface Face {
  readonly side: "sneakers" | "observers";
  readonly person: number;
  readonly die: number;
  /** What a contest compares, in order: a decisive natural roll, the total, and what breaks a tie. */
  readonly rank: readonly [number, number, number];
}

/** From the worst roll to the best. A sneaker and an observer on one rung must reroll. */
export type Ladder = readonly (readonly Face[])[];

/** For each person, a bit for each face that is still in play. Undefined for someone left out. */
export type LiveFaces = Readonly<Record<Face["side"], readonly (number | undefined)[]>>;

/** One person, with a contest that they are in and their modifier on a scale common to both sides. */
export interface Entrant {
  readonly person: number;
  readonly attempt: Attempt;
  readonly modifier: number;
}

export const bitOf = (die: number): number => 1 << (die - 1);

const compare = ({ rank: a }: Face, { rank: b }: Face): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

function facesOf(side: Face["side"], { person, attempt, modifier }: Entrant): Face[] {
  const { task, bonus, opponent } = attempt;
  const { naturals } = task.skill.rules;
  const sneaks = side === "sneakers";
  const ties = task.opposed?.ties;
  const tieBreak = ties ? Number(sneaks === (ties === "actor")) : modifier;
  return EVERY_FACE.map((die) => {
    const { total, opponentTotal = 0 } = attempt.resolve({ die, opponentDie: die });
    const thrown = sneaks ? total - bonus.total : opponentTotal - (opponent?.total ?? 0);
    const luck =
      Number(die === FACES && naturals?.twenty === "succeeds") - Number(die === 1 && naturals?.one === "fails");
    return { side, person, die, rank: [luck, modifier + thrown, tieBreak] };
  });
}

export function buildLadder(sneakers: readonly Entrant[], observers: readonly Entrant[]): Ladder {
  const faces = [
    ...sneakers.flatMap((each) => facesOf("sneakers", each)),
    ...observers.flatMap((each) => facesOf("observers", each)),
  ];
  const rungs: Face[][] = [];
  for (const face of faces.sort(compare)) {
    const top = rungs.at(-1);
    if (top && compare(top[0] as Face, face) === 0) top.push(face);
    else rungs.push([face]);
  }
  return rungs;
}

/** The chance that everyone on the ladder throws a live face, and that every sneaker beats every observer. */
export function chanceAllWin(ladder: Ladder, live: LiveFaces): number {
  const counters = (side: Face["side"]) => live[side].map(() => ({ present: false, clear: 0, level: 0 }));
  // `level` counts a person's faces on this rung. `clear` counts a sneaker's above it, and an observer's below.
  const all = { sneakers: counters("sneakers"), observers: counters("observers") };
  type Counter = (typeof all.sneakers)[number];
  const counterOf = ({ side, person }: Face): Counter => all[side][person] as Counter;
  const isLive = ({ side, person, die }: Face): boolean => ((live[side][person] ?? 0) & bitOf(die)) !== 0;
  for (const rung of ladder) {
    for (const face of rung) {
      counterOf(face).present = live[face.side][face.person] !== undefined;
      if (face.side === "sneakers" && isLive(face)) counterOf(face).clear++;
    }
  }
  const sneakers = all.sneakers.filter(({ present }) => present);
  const observers = all.observers.filter(({ present }) => present);

  /** Every observer is below this rung, or on it and loses a reroll to each of `tied` sneakers. */
  const observersLose = (tied: number): number => {
    const losesAll = REROLL_CHANCE ** tied;
    return observers.reduce((chance, { clear, level }) => (chance * (clear + level * losesAll)) / FACES, 1);
  };

  /** The worst sneaker is on this rung, and still wins. */
  function winFromRung(): number {
    const noneBelow = sneakers.reduce((chance, { clear, level }) => (chance * (clear + level)) / FACES, 1);
    if (noneBelow === 0) return 0;
    const onRung = sneakers.filter(({ level }) => level > 0).map(({ clear, level }) => level / (clear + level));
    return (
      noneBelow * countChances(onRung).reduce((all, chance, tied) => all + (tied && chance * observersLose(tied)), 0)
    );
  }

  let chance = 0;
  for (const rung of ladder) {
    let hasSneaker = false;
    for (const face of rung) {
      if (!isLive(face)) continue;
      counterOf(face).level++;
      if (face.side === "observers") continue;
      counterOf(face).clear--;
      hasSneaker = true;
    }
    if (hasSneaker) chance += winFromRung();
    for (const face of rung) {
      const counter = counterOf(face);
      if (face.side === "observers") counter.clear += counter.level;
      counter.level = 0;
    }
  }
  return sneakers.length > 0 ? chance : observersLose(0);
}
