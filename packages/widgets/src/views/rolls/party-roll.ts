// Several characters trying a check, as the popover, the screen, the sheet and the group all show it.
import { FACES, numeral, percent, signed } from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import type { Told } from "../../stores/log.ts";
import { assumptionsOf, faceShown } from "../check/answer.ts";
import { type Happened, resultOf } from "../check/dice.ts";
import { headline } from "../check/headline.ts";
import type { Check } from "../check/read-check.ts";
import { tellCheck } from "../check/tell-check.ts";
import type { Face } from "../form/answer.ts";
import { type Errors, noteError, textOf } from "../form/entries.ts";
import { type Reader, type Rolled, type Throw, withChanges } from "../form/reader.ts";
import { switchedOn } from "../people/chip.ts";
import type { Facing } from "../people/opponents.ts";
import { bestCheck, byProspects, canTry, chanceOf, type MemberCheck, type Way, withAdvice } from "./member-check.ts";
import { type Refusal, refusalsOf } from "./refusals.ts";

/** One row: a character, and the ways in which they may meet the check. */
export interface Entrant {
  readonly key: string;
  readonly label: string;
  readonly member: Member;
  readonly ways: readonly Way[];
}

export interface PartyCheck {
  /** Tells this check from another. Dice outlast any change that leaves it the same, such as one of DC. */
  readonly key: string;
  readonly entrants: readonly Entrant[];
  readonly opponent?: Facing | undefined;
  /** The opponent has rolled already, once for everyone. */
  readonly standingDie?: number | undefined;
  /** "hidden" gives only totals: there is nothing to beat, or the reader may not know it. */
  readonly target: "shown" | "hidden";
  /** The rows come best first, and not in the entrants' order. */
  readonly isRanked?: boolean;
  /** Set where each row answers "What would help?". None does while the target is hidden. */
  readonly help?: Pick<Reader, "trying">;
}

export interface Take {
  readonly number: 10 | 20;
  readonly isSure: boolean;
}

export interface TryRow extends Entrant {
  /** What a roll now would be made with. */
  readonly next: MemberCheck & { readonly attempt: Check };
  /** What is on show: the character as they were when they rolled, or else as they are. */
  readonly shown: MemberCheck & { readonly attempt: Check };
  readonly thrown: Throw | undefined;
  readonly result: Happened | undefined;
  readonly face: Face | undefined;
  /** The total, or before a roll the chance or the bonus. */
  readonly figure: string;
  readonly words: string;
  readonly assumptions: readonly string[];
  readonly switchedOn: string;
  /** False where no roll is needed, or a character who has rolled can no longer try. */
  readonly canRoll: boolean;
  readonly takes: readonly Take[];
  readonly dieText: string;
  readonly dieError: string | undefined;
}

export interface PartyRoll extends PartyCheck {
  readonly rows: readonly TryRow[];
  /** Those who cannot try, by why not. */
  readonly refusals: readonly Refusal[];
  /** The opponent's latest die, which a character who has not yet rolled is held against. */
  readonly opponentDie: number | undefined;
  readonly rolls: readonly Told[];
}

function takesOf(attempt: Check, { target, standingDie = FACES }: PartyCheck): Take[] {
  return ([10, 20] as const).flatMap((number) => {
    // Against a die that is still to come, only a take that beats its best face is sure.
    const take = attempt.take(number, { opponentDie: standingDie });
    return take.blocked ? [] : { number, isSure: target === "shown" && take.success === true };
  });
}

function beforeDice(
  { way, attempt }: TryRow["shown"],
  takes: readonly Take[],
  { target, standingDie }: PartyCheck,
): [string, string] {
  const bonus = signed(attempt.bonus.total);
  const success = target === "shown" ? chanceOf(attempt, standingDie) : undefined;
  if (success === undefined) return [bonus, way.name ?? ""];
  if (attempt.automatic) return [percent(1), attempt.automatic.reason];
  const sure = success < 1 && takes.find(({ isSure }) => isSure);
  const take = sure && attempt.take(sure.number);
  const time = take && !take.blocked && sure.number === 20 && take.time.rounds ? `, in ${take.time.text}` : "";
  return [
    percent(success),
    `${way.name ?? ""} ${bonus}${sure ? `. Taking ${sure.number} is sure to work${time}.` : ""}`.trim(),
  ];
}

function afterDice({ way, attempt }: TryRow["shown"], result: Happened, { target }: PartyCheck): [string, string] {
  const { title, detail } = headline(attempt, result, target === "hidden");
  const words = target === "hidden" ? detail : `${title} ${detail}`;
  return [numeral(result.total), way.name ? `${way.name}: ${words}` : words];
}

function checkFor(
  { key, ways }: Entrant,
  member: Member,
  opponent: Facing | undefined,
  check: PartyCheck,
): MemberCheck {
  const best = bestCheck(ways, member, opponent);
  if (!check.help || check.target === "hidden" || !best.attempt) return best;
  const asked = { who: key, task: best.way.task, inputs: best.inputs, actor: member.actor, opponent };
  return withAdvice(best, asked, check.help.trying);
}

/** The opponent is as they were too, unless the reader has picked another. */
function checkAsThrown(entrant: Entrant, thrown: Throw, check: PartyCheck): MemberCheck {
  const { opponent } = check;
  const asTheyWere = opponent && thrown.opponent?.id === opponent.id ? { ...opponent, ...thrown.opponent } : opponent;
  return checkFor(entrant, thrown.member, asTheyWere, check);
}

/** A correction to the opponent's die holds for those who have rolled. */
const againstStandingDie = (thrown: Throw, { standingDie }: PartyCheck): Throw =>
  standingDie ? { ...thrown, dice: withChanges(thrown.dice, { opponentDie: standingDie }) } : thrown;

type Able = TryRow["shown"];

const ifAble = (checked: MemberCheck | undefined): Able | undefined =>
  canTry(checked?.attempt) ? (checked as Able) : undefined;

function rowOf(entrant: Entrant, now: MemberCheck, rolled: Rolled, check: PartyCheck): TryRow | undefined {
  const kept = rolled.throws?.get(entrant.key);
  const asThrown = kept?.checkKey === check.key ? ifAble(checkAsThrown(entrant, kept, check)) : undefined;
  const shown = asThrown ?? ifAble(now);
  if (!shown) return undefined;

  const { attempt } = shown;
  const thrown = asThrown && kept && againstStandingDie(kept, check);
  const isHidden = check.target === "hidden";
  const needsRoll = ({ automatic }: Check): boolean => isHidden || !automatic;
  const errors: Errors = new Map();
  const result =
    thrown && needsRoll(attempt)
      ? noteError(thrown.dice, errors, undefined, () => resultOf(attempt, thrown.dice))
      : undefined;
  const canRoll = canTry(now.attempt) && needsRoll(now.attempt);
  const next = ifAble(now) ?? shown;
  const takes = canRoll ? takesOf(next.attempt, check) : [];
  const [figure, words] = result ? afterDice(shown, result, check) : beforeDice(shown, takes, check);
  return {
    ...entrant,
    next,
    shown,
    thrown,
    result,
    face: faceShown(attempt, result, isHidden, thrown?.rollId),
    figure,
    words,
    assumptions: assumptionsOf(attempt, isHidden),
    switchedOn: switchedOn(attempt.task.skill.rules, [thrown?.member ?? entrant.member]),
    canRoll,
    takes,
    dieText: textOf(thrown?.dice.get("die")),
    dieError: [...errors.values()][0],
  };
}

/** No row moves when one character rolls or tries some advice, or it would leave the reader's thumb. */
function ranked(rows: readonly TryRow[], { order = [] }: Rolled): TryRow[] {
  const placeOf = ({ key, thrown }: TryRow): number =>
    thrown && order.includes(key) ? order.indexOf(key) : order.length;
  return rows.toSorted(
    (a, b) => placeOf(a) - placeOf(b) || byProspects(a.next.untried ?? a.next, b.next.untried ?? b.next),
  );
}

export function partyRoll(check: PartyCheck, rolled: Rolled): PartyRoll {
  const all = check.entrants.map((entrant) => {
    const now = checkFor(entrant, entrant.member, check.opponent, check);
    return { entrant, now, row: rowOf(entrant, now, rolled, check) };
  });
  const rows = all.flatMap(({ row }) => row ?? []);
  const latest = [...(rolled.throws?.values() ?? [])].findLast(({ checkKey }) => checkKey === check.key);
  const opponentDie = latest?.dice.get("opponentDie")?.value;
  return {
    ...check,
    rows: check.isRanked ? ranked(rows, rolled) : rows,
    refusals: refusalsOf(all.filter(({ row }) => !row)),
    opponentDie: typeof opponentDie === "number" ? opponentDie : undefined,
    rolls: rows.flatMap(({ thrown, shown, result }) =>
      thrown?.rollId && result ? tellCheck(thrown.rollId, shown.attempt, result, check.target === "hidden") : [],
    ),
  };
}

/** "2 of 3 succeed.", of all who have a result. Empty before any has. */
export function tallyOf({ rows, entrants }: PartyRoll): string {
  if (rows.every(({ face }) => face?.success === undefined)) return "";
  const waiting = rows.filter(({ result, canRoll }) => canRoll && !result).length;
  const successes = rows.filter(({ face, shown }) => face?.success ?? shown.attempt.automatic).length;
  const tally = `${successes} of ${entrants.length - waiting} ${successes === 1 ? "succeeds" : "succeed"}`;
  return waiting > 0 ? `${tally}, with ${waiting} still to roll.` : `${tally}.`;
}
