import type { Attempt } from "../checks/check.ts";
import { meetsDc, rolledSide } from "../checks/side.ts";
import { EVERY_FACE, FACES } from "../engine/dice.ts";
import { InputError } from "../engine/input-error.ts";
import { sum } from "../engine/sum.ts";
import { bitOf, capped, countFaces, diceNeeded } from "./chances.ts";
import { buildLadder, type Entrant } from "./contest-ladder.ts";

/** A row for each sneaker's die, with an attempt against each observer's die that it meets. */
export type Pairs = readonly (readonly (Attempt | undefined)[])[];

/** Sneakers who all roll against the same observers. Where players roll all the dice, there can be two such sets. */
interface Contest {
  readonly sneakers: number[];
  readonly observers: readonly number[];
}

const ALL_FACES = 2 ** FACES - 1;

const bothRoll = (attempt: Attempt | undefined): boolean => attempt?.opponent !== undefined && diceNeeded(attempt).own;

/** How far the roller's modifier is ahead of what opposes it. */
const edgeOf = ({ bonus, opponent, dc }: Attempt): number => bonus.total - ((opponent ?? dc)?.total ?? 0);

const pairAt = (pairs: Pairs, sneaker: number, observer: number): Attempt => pairs[sneaker]?.[observer] as Attempt;

/** Refuses pairs that no single ladder can rank, since their exact odds could take exponential time. */
export function findContests(pairs: Pairs, placeOf: (row: number) => string): Contest[] {
  const contests: Contest[] = [];
  for (const [sneaker, row] of pairs.entries()) {
    const observers = [...row.keys()].filter((observer) => bothRoll(row[observer]));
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
      throw new InputError(placeOf(sneaker), "unlike the others against only some observers", allowed);
    }
    joined.sneakers.push(sneaker);
  }
  return contests;
}

function ladderOf(pairs: Pairs, { sneakers, observers }: Contest): ReturnType<typeof buildLadder> {
  const [sneaker, observer] = [sneakers[0] as number, observers[0] as number];
  const edge = (row: number, column: number): number => edgeOf(pairAt(pairs, row, column));
  return buildLadder(pairAt(pairs, sneaker, observer).task, [
    ...sneakers.map((person): Entrant => ({ role: "actor", person, modifier: edge(person, observer) })),
    ...observers.map(
      (person): Entrant => ({ role: "opponent", person, modifier: edge(sneaker, observer) - edge(sneaker, person) }),
    ),
  ]);
}

/** Where a pair throws at most one die, the faces on which the sneaker goes unnoticed. */
function safeFaces(attempt: Attempt | undefined): number {
  if (!attempt) return ALL_FACES;
  if (attempt.blocked) return 0;
  if (attempt.automatic || bothRoll(attempt)) return ALL_FACES;
  const { naturals } = attempt.task.skill.rules;
  const edge = edgeOf(attempt);
  const rollerWins = sum(EVERY_FACE.filter((die) => meetsDc(rolledSide(edge, die, naturals), 0)).map(bitOf));
  return attempt.roller === "actor" ? rollerWins : ALL_FACES - rollerWins;
}

/** Of two checks that the same dice decide, the one that the sneaker passes only by passing both. */
export function harder(one: Attempt, other: Attempt): Attempt {
  const ease = (attempt: Attempt): number => {
    if (attempt.blocked) return -Infinity;
    if (attempt.automatic) return Infinity;
    return attempt.roller === "actor" ? edgeOf(attempt) : -edgeOf(attempt);
  };
  return ease(other) < ease(one) ? other : one;
}

export type Chosen = (person: number) => boolean;

/** Gives the chance that none of the chosen sneakers is noticed by any of the chosen observers. */
export function unnoticedChances(pairs: Pairs, contests: Contest[]): (sneakers: Chosen, observers: Chosen) => number {
  const ladders = contests.map((contest) => ladderOf(pairs, contest));
  const safe = pairs.map((row) => row.map(safeFaces));
  const onLadder = {
    actor: new Set(contests.flatMap(({ sneakers }) => sneakers)),
    opponent: new Set(contests.flatMap(({ observers }) => observers)),
  };
  return (hasSneaker, hasObserver) => {
    const live = {
      actor: pairs.map((_, person) => (hasSneaker(person) ? ALL_FACES : undefined)),
      opponent: (pairs[0] ?? []).map((_, person) => (hasObserver(person) ? ALL_FACES : undefined)),
    };
    safe.forEach((row, sneaker) => {
      if (!hasSneaker(sneaker)) return;
      row.forEach((faces, observer) => {
        if (faces === ALL_FACES || !hasObserver(observer)) return;
        const { roller } = pairAt(pairs, sneaker, observer);
        const person = roller === "actor" ? sneaker : observer;
        live[roller][person] = (live[roller][person] ?? 0) & faces;
      });
    });
    let chance = 1;
    for (const role of ["actor", "opponent"] as const) {
      live[role].forEach((faces, person) => {
        if (faces !== undefined && !onLadder[role].has(person)) chance *= countFaces(faces) / FACES;
      });
    }
    for (const allWin of ladders) chance *= allWin(live);
    return capped(chance);
  };
}
