// The rolls that a card shows, each held against every step of a ladder.
import { check } from "@skillwright/core";
import { atDc, canStateDc } from "@skillwright/core/internal";
import type { LadderRoll } from "../../base/ladder-roll.ts";
import type { Happened } from "../check/dice.ts";
import type { Check } from "../check/read-check.ts";
import { eventDetailOf, rollIdOf } from "../check/tell-check.ts";
import type { InputValues } from "../form/read-entries.ts";
import { baseChoiceOf } from "./page-dc.ts";
import type { SentenceView } from "./sentence-view.ts";

/**
 * Whether the die that was rolled would have met each DC. Each is worked out as a check of its own, so a limit holds:
 * whatever the total, the untrained recall nothing above DC 10.
 */
function dcsMet(attempt: Check, given: InputValues, result: Happened, dcs: readonly number[]): boolean[] {
  const tried = { task: attempt.task, inputs: given, actor: attempt.actor, attempt, result };
  const { dc: _, ...inputs } = eventDetailOf(tried).inputs;
  const inBook = attempt.task.skill.tasks.find(({ id }) => id === attempt.task.id);
  if (!inBook || !canStateDc(inBook)) return dcs.map(() => false);
  // As in the popover, the page's DC takes the place of the book's row.
  const baseChoice = baseChoiceOf(inBook);
  const held = Object.fromEntries(Object.entries(inputs).filter(([name]) => name === baseChoice));
  const opposing = "opponentDie" in result ? { opponentDie: result.opponentDie } : {};
  return dcs.map((dc) => {
    const atThisDc = check(atDc(inBook, dc, held), inputs, attempt.actor);
    if (atThisDc.blocked) return false;
    const there =
      "taken" in result ? atThisDc.take(result.taken, opposing) : atThisDc.resolve({ die: result.die, ...opposing });
    return "success" in there && there.success === true;
  });
}

export function stepsReached(view: SentenceView, dcs: readonly number[]): LadderRoll[] {
  const { partyRoll, attempt, inputs, result } = view;
  if (partyRoll)
    return partyRoll.rows.flatMap(({ key, label, thrown, shown, result: own }) =>
      own && thrown?.rollId
        ? { who: key, name: label, rollId: thrown.rollId, reached: dcsMet(shown.attempt, shown.inputs, own, dcs) }
        : [],
    );
  if (!attempt || !result) return [];
  return [{ who: "", name: "", rollId: rollIdOf(view), reached: dcsMet(attempt, inputs, result, dcs) }];
}
