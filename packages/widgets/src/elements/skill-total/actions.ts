// What the reader can do with a creature's total.
import { InputError } from "@skillwright/core";
import { LoadError } from "../../base/errors.ts";
import { loadModule } from "../../loading/library.ts";
import { retryLoads } from "../../loading/load-once.ts";
import { withinTimeLimit } from "../../loading/load-task.ts";
import { stores } from "../../loading/page-stores.ts";
import type { TotalActions } from "../../templates/cards/total.ts";
import { forgettingRolls, type Reader, setting } from "../../views/form/reader.ts";
import { keeping, keptAs, newsOfKeeping } from "../../views/total/keeping.ts";
import type { TotalView } from "../../views/total/total-view.ts";
import { checkActions } from "../actions/check.ts";
import { movingOn } from "../actions/form.ts";
import { rowActions } from "../actions/rows.ts";
import { editList, orRefuse } from "../actions/saving.ts";
import type { Host } from "../widget/widget.ts";
import type * as PageCreature from "./page-creature.ts";

async function addToOpponents(host: Host): Promise<void> {
  // What did not load at the last tap is asked for again.
  if (host.view()?.context.reader.refusal) retryLoads();
  host.change(movingOn);
  try {
    const [{ creatureAround }, ruleset] = await withinTimeLimit(
      Promise.all([loadModule<typeof PageCreature>("page-creature"), host.ruleSource().ruleset()]),
    );
    const creature = creatureAround(host.element, ruleset);
    const { opponents } = stores();
    const wasKept = keptAs(opponents.value.items, creature.member) !== undefined;
    orRefuse(host, () => {
      editList(host, "opponents", keeping(creature.member));
      host.change(setting({ news: newsOfKeeping(opponents, creature, wasKept) }));
    });
  } catch (error) {
    if (!(error instanceof LoadError || error instanceof InputError)) throw error;
    host.change(setting({ news: undefined, refusal: `Not added. ${error.message}` }));
  }
}

export function totalActions(host: Host<Reader, TotalView>, view: TotalView): TotalActions {
  const own = checkActions(host, view);
  const rows = rowActions(host, ({ contest }) => contest?.roll);
  /** The party's dice were thrown against the creature's last one. */
  const afresh = (throwDie: () => void): void => {
    host.change(forgettingRolls);
    throwDie();
  };
  /** No one can roll against a die that is not there. */
  const afterCreature = (throwDice: () => void): void => {
    if (view.rollsItself && !view.result) own.roll();
    throwDice();
  };
  return {
    ...own,
    ...rows,
    roll: () => afresh(own.roll),
    take: (number) => afresh(() => own.take(number)),
    throwFor: (...how) => afterCreature(() => rows.throwFor(...how)),
    throwForAll: (...how) => afterCreature(() => rows.throwForAll(...how)),
    typeDieFor: (...how) => afterCreature(() => rows.typeDieFor(...how)),
    addToOpponents: () => addToOpponents(host),
  };
}
