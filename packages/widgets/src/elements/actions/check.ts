// What the reader can do in a widget about one check.
import { own, randomDice } from "@skillwright/core/internal";
import { newId } from "../../storage/ids.ts";
import type { DiceActions, FormActions } from "../../templates/parts/live.ts";
import { rollDice, takeDice } from "../../views/check/dice.ts";
import { readInputs } from "../../views/check/read-check.ts";
import { enteringInCheck, loggingAs, rolling, typingDie } from "../../views/check/steps.ts";
import { eventDetailOf, rollIdOf } from "../../views/check/tell-check.ts";
import type { CheckView } from "../../views/check/view.ts";
import type { Changes } from "../../views/form/entries.ts";
import { forgetting, inTurn, type Reader, withChanges } from "../../views/form/reader.ts";
import { withPersonalInputs } from "../../views/people/personal.ts";
import type { Host } from "../widget/widget.ts";
import { announce, formActions, movingOn } from "./form.ts";
import { editMember, logRolls, orRefuse } from "./saving.ts";

/** Saves with the member who acts what the reader has just entered, where it is the member's own, as tools are. */
function keepPersonal(host: Host, { task, party, units, context }: CheckView, changes: Changes): void {
  const personal = Object.entries(changes).filter(([name]) => own(task.inputs, name)?.personal);
  const inputs = readInputs(task, withChanges(new Map(), Object.fromEntries(personal), units), new Map());
  const id = party.chosen?.id;
  if (id === undefined || Object.keys(inputs).length === 0) return;
  orRefuse(host, () => editMember(host, "party", id, (member) => withPersonalInputs(member, task, inputs)));
  // From now on the widget follows the party, unless the reader is still typing or the page would speak over it.
  const isSettled = (name: string): boolean => typeof inputs[name] !== "number" && !context.page.entries.has(name);
  host.change(forgetting(Object.keys(inputs).filter(isSettled)));
}

/** `detailOf` gives what an event says of the widget as it then stands. */
export function checkActions<View extends CheckView>(
  host: Host<Reader, View>,
  view: View,
  detailOf: (view: View) => object = eventDetailOf,
  rollDetailOf = detailOf,
): FormActions & DiceActions {
  // Each roll is reported, but one drawing has only one change to report.
  const form = formActions(host, view, () =>
    host.afterDrawing((drawn) => announce(host, "skill-change", detailOf(drawn)), "change"),
  );
  const throwDice = (dice: Changes): void => {
    host.change(inTurn(movingOn, rolling(dice, newId())));
    const rolled = host.view();
    if (!rolled) return;
    logRolls(host, rolled, rolled.rolls);
    host.afterDrawing(() => announce(host, "skill-roll", rollDetailOf(rolled)));
  };
  return {
    ...form,
    enter(changes) {
      if ("member" in changes) return form.enter(changes);
      form.act(enteringInCheck(view, changes));
      keepPersonal(host, view, changes);
    },
    roll: () => view.attempt && throwDice(rollDice(view.attempt, view.entries, randomDice)),
    take: (number) => throwDice(takeDice(number, view.entries)),
    typeDie: (name, text) => form.act(typingDie(name, text)),
    finishTypingDie() {
      const typed = host.view();
      // An opposed check waits for its second die, which a concealed one has no box for.
      if (!typed?.result || !(typed.result.outcome || typed.conceal) || rollIdOf(typed)) return;
      host.change(loggingAs(newId()));
      logRolls(host, typed, host.view()?.rolls ?? []);
    },
  };
}
