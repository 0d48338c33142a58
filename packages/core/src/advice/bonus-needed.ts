import { requireTask } from "../checks/check.ts";
import { judge } from "../checks/judge.ts";
import { countOdds } from "../checks/odds.ts";
import type { Opponent } from "../checks/opponent.ts";
import { type Prepared, prepare } from "../checks/prepare.ts";
import { whyNoTake } from "../checks/takes.ts";
import type { Actor } from "../engine/actor.ts";
import { FACES } from "../engine/dice.ts";
import { InputError } from "../engine/input-error.ts";
import type { Inputs, Values } from "../engine/inputs.ts";
import { requireEntries, requireNumber } from "../engine/require.ts";
import type { Situation } from "../engine/situation.ts";
import type { Fields, Task } from "../engine/task.ts";
import { defineTerm } from "../engine/terms.ts";

/** To succeed for sure by taking 10 or 20, or to have at least some chance on a roll, from 0 to 1. */
export type Aim =
  { readonly take: 10 | 20; readonly chance?: never } | { readonly chance: number; readonly take?: never };

/** How far from the actor's own bonus to look: as far as most answers lie, then beyond any DC. Each halves down to 1. */
const SPANS = [32, 2 ** 30];

/** Keeps an aim such as 0.1 + 0.2, which floats hold a hair over, from asking for one more face. */
const HAIR = 1e-12;

function testOf(aim: Aim): (check: Prepared) => boolean {
  if (requireEntries("the aim", aim ?? {}, ["take", "chance"]).length !== 1)
    throw new InputError("aim", aim, "one of take and chance, as in { take: 10 } or { chance: 0.75 }");
  const { take } = aim;
  if (take === undefined) {
    const wanted = requireNumber("chance", aim.chance, { min: 0, max: 1, fractions: true });
    return (check) => !check.blocked && (countOdds(check).success ?? -1) >= wanted - HAIR;
  }
  if (take !== 10 && take !== 20) throw new InputError("take", take, "10 or 20");
  // A take is sure only if it beats the opponent's best roll, and only whoever rolls can take.
  return (check) =>
    check.contest.kind !== "opponent-rolls" &&
    !whyNoTake(check, take) &&
    judge(check, { die: take, opponentDie: FACES, taken: true, winsTie: false }).success === true;
}

/** The least whole number that is enough, given that every greater one is too. */
function leastWhere(isEnough: (number: number) => boolean): number | undefined {
  const isZeroEnough = isEnough(0);
  const edge = SPANS.map((span) => (isZeroEnough ? -span : span)).find((each) => isEnough(each) !== isZeroEnough);
  if (edge === undefined) return isZeroEnough ? -Infinity : undefined;
  let [tooLittle, enough] = [Math.min(0, edge), Math.max(0, edge)];
  while (enough - tooLittle > 1) {
    const between = (tooLittle + enough) / 2;
    if (isEnough(between)) enough = between;
    else tooLittle = between;
  }
  return enough;
}

/**
 * The least total bonus that meets the aim. It is the whole of what is added to the die, tools and aid included, for
 * an actor who is trained. Undefined where no bonus can meet it, and -Infinity where every bonus does.
 */
export function bonusNeeded<I extends Inputs, F extends Fields>(
  task: Task<I, F>,
  inputs: Partial<Values<NoInfer<I>>> = {},
  actor: Actor = {},
  aim: Aim,
  opponent?: Opponent,
): number | undefined {
  const meetsAim = testOf(aim);
  const given = requireTask(task);
  const isTrained = prepare(given, inputs, actor, opponent).setup.trained;
  const trained = { ...actor, ...(!isTrained && { bonus: 0 }) };
  // A rival may act in this same task, and must not get the bonus too.
  const when = ({ character }: Situation): boolean => character.actor === trained;
  const withMore = (value: number): Prepared => {
    const bonus = [defineTerm({ label: "More", value, when }, given.cite), ...given.bonus];
    return prepare({ ...given, bonus }, inputs, trained, opponent);
  };

  const least = leastWhere((more) => meetsAim(withMore(more)));
  return least === undefined || least === -Infinity ? least : withMore(least).bonus.total;
}
