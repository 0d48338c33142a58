// What the reader can do in the rows of a party's roll.
import { randomDice } from "@skillwright/core/internal";
import { newId } from "../../storage/ids.ts";
import type { RowActions } from "../../templates/parts/live.ts";
import { eventDetailOf } from "../../views/check/tell-check.ts";
import type { Form } from "../../views/form/form.ts";
import { inTurn, type Reader, type Step } from "../../views/form/reader.ts";
import type { PartyRoll, TryRow } from "../../views/rolls/party-roll.ts";
import { forgettingThrow, keepingAllThrows, keepingThrows, throwAll, throwOne } from "../../views/rolls/steps.ts";
import type { Host } from "../widget/widget.ts";
import { announce, movingOn } from "./form.ts";
import { logRolls } from "./saving.ts";

const detailOf = ({ shown: { attempt, inputs }, result }: TryRow): object =>
  eventDetailOf({ task: attempt.task, inputs, actor: attempt.actor, attempt, result });

/** `rollOf` finds the rows in the widget's view. */
export function rowActions<View extends Form>(
  host: Host<Reader, View>,
  rollOf: (view: View) => PartyRoll | undefined,
): RowActions {
  /** Every roll of a row passes through here: into the log, and then to the page. */
  const report = (step: Step, keys: readonly string[]): void => {
    host.change(inTurn(movingOn, step));
    const view = host.view();
    const roll = view && rollOf(view);
    if (!view || !roll) return;
    // The worst first, so that the log, which shows the latest on top, is in order of result too.
    const rows = (roll.isRanked ? roll.rows.toReversed() : roll.rows).filter(
      ({ key, result }) => result && keys.includes(key),
    );
    logRolls(
      host,
      view,
      rows.flatMap(({ thrown }) => view.rolls.filter(({ id }) => id === thrown?.rollId)),
    );
    for (const row of rows) host.afterDrawing(() => announce(host, "skill-roll", detailOf(row)));
  };
  return {
    throwFor: (roll, row, how) => report(keepingThrows(throwOne(roll, row, how, randomDice, newId())), [row.key]),
    throwForAll(roll, how) {
      const throws = throwAll(roll, how, randomDice, newId);
      report(keepingAllThrows(roll, throws), [...throws.keys()]);
    },
    typeDieFor: (roll, row, typed) =>
      host.change(typed.trim() ? keepingThrows(throwOne(roll, row, { typed }, randomDice)) : forgettingThrow(row)),
    finishTypingFor({ key }) {
      const view = host.view();
      const { thrown, result } = (view && rollOf(view))?.rows.find((row) => row.key === key) ?? {};
      if (thrown && result && !thrown.rollId)
        report(keepingThrows(new Map([[key, { ...thrown, rollId: newId() }]])), [key]);
    },
  };
}
