import type { Attempt } from "../engine/check.ts";
import { InputError } from "../engine/input-error.ts";
import { FACES } from "../engine/odds.ts";
import { capped, chanceOn, diceNeeded, EVERY_FACE, sum } from "./chances.ts";
import { bitOf, buildLadder, chanceAllWin, type Ladder } from "./contest-ladder.ts";

/** A row for each sneaker, with an attempt against each observer. */
export type Pairs = readonly (readonly Attempt[])[];

/** Sneakers who all roll against the same observers. Where players roll all the dice, there can be two such sets. */
export interface Contest {
  readonly sneakers: number[];
  readonly observers: readonly number[];
}

const ALL_FACES = sum(EVERY_FACE.map(bitOf));

const bothRoll = (attempt: Attempt): boolean => attempt.opponent !== undefined && diceNeeded(attempt).own;

/** How far the roller's modifier is ahead of what opposes it. */
const edgeOf = ({ bonus, opponent, dc }: Attempt): number => bonus.total - ((opponent ?? dc)?.total ?? 0);

const pairAt = (pairs: Pairs, sneaker: number, observer: number): Attempt => pairs[sneaker]?.[observer] as Attempt;

/** Refuses pairs that no single ladder can rank, since their exact odds could take exponential time. */
export function findContests(pairs: Pairs): Contest[] {
  const contests: Contest[] = [];
  for (const [sneaker, row] of pairs.entries()) {
    const observers = row.flatMap((attempt, observer) => (bothRoll(attempt) ? observer : []));
    if (observers.length === 0) continue;
    const joined = contests.find((contest) => contest.observers.some((observer) => observers.includes(observer)));
    if (!joined) {
      contests.push({ sneakers: [sneaker], observers });
      continue;
    }
    const first = joined.sneakers[0] as number;
    const gaps = observers.map((each) => edgeOf(pairAt(pairs, sneaker, each)) - edgeOf(pairAt(pairs, first, each)));
    if (String(observers) !== String(joined.observers) || new Set(gaps).size > 1) {
      const allowed = "inputs that change a sneaker's check alike against every observer, or split the scene in two";
      throw new InputError(`sneakers[${sneaker}]`, "unlike the others against only some observers", allowed);
    }
    joined.sneakers.push(sneaker);
  }
  return contests;
}

function ladderOf(pairs: Pairs, { sneakers, observers }: Contest): Ladder {
  const [sneaker, observer] = [sneakers[0] as number, observers[0] as number];
  const origin = edgeOf(pairAt(pairs, sneaker, observer));
  return buildLadder(
    sneakers.map((person) => {
      const attempt = pairAt(pairs, person, observer);
      return { person, attempt, modifier: edgeOf(attempt) };
    }),
    observers.map((person) => {
      const attempt = pairAt(pairs, sneaker, person);
      return { person, attempt, modifier: origin - edgeOf(attempt) };
    }),
  );
}

/** For each pair with at most one die, the faces of that die on which the sneaker goes unnoticed. */
function safeFaces(pairs: Pairs): number[][] {
  const known = new Map<string, number>();
  return pairs.map((row) =>
    row.map((attempt) => {
      if (attempt.blocked) return 0;
      if (attempt.automatic || bothRoll(attempt)) return ALL_FACES;
      const key = `${attempt.roller} ${edgeOf(attempt)}`;
      const faces = known.get(key) ?? sum(EVERY_FACE.filter((die) => chanceOn(attempt, die, die)).map(bitOf));
      known.set(key, faces);
      return faces;
    }),
  );
}

const shareOf = (faces: number): number => EVERY_FACE.filter((die) => faces & bitOf(die)).length / FACES;

type Chosen = (person: number) => boolean;

/** Gives the chance that none of the chosen sneakers is noticed by any of the chosen observers. */
export function unnoticedChances(pairs: Pairs, contests: Contest[]): (sneakers: Chosen, observers: Chosen) => number {
  const ladders = contests.map((contest) => ladderOf(pairs, contest));
  const safe = safeFaces(pairs);
  const onLadder = {
    sneakers: new Set(contests.flatMap(({ sneakers }) => sneakers)),
    observers: new Set(contests.flatMap(({ observers }) => observers)),
  };
  return (hasSneaker, hasObserver) => {
    const sneakers = pairs.map((_, person) => (hasSneaker(person) ? ALL_FACES : undefined));
    const observers = (pairs[0] ?? []).map((_, person) => (hasObserver(person) ? ALL_FACES : undefined));
    safe.forEach((row, sneaker) => {
      if (!hasSneaker(sneaker)) return;
      row.forEach((faces, observer) => {
        if (faces === ALL_FACES || !hasObserver(observer)) return;
        if (pairAt(pairs, sneaker, observer).roller === "actor") sneakers[sneaker] = (sneakers[sneaker] ?? 0) & faces;
        else observers[observer] = (observers[observer] ?? 0) & faces;
      });
    });
    const live = { sneakers, observers };
    const apart = (["sneakers", "observers"] as const).flatMap((side) =>
      live[side].map((faces, person) => (faces === undefined || onLadder[side].has(person) ? 1 : shareOf(faces))),
    );
    const chances = [...apart, ...ladders.map((ladder) => chanceAllWin(ladder, live))];
    return capped(chances.reduce((all, chance) => all * chance, 1));
  };
}
