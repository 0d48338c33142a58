// Asks before another party touches the reader's own.
import { listOf } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { bulletList } from "../parts/messages.ts";
import { listChanges } from "./changes.ts";
import type { Member, Party } from "./format.ts";
import { partyButton } from "./party-button.ts";
import { baseOf } from "./revisions.ts";
import { partyStore } from "./store.ts";
import { memberWithId, namesakesOf, takeInstead, takeUpdate, updated, withNewcomersIds } from "./update.ts";

const namesOf = (members: readonly Member[]): string => listOf(members.map(({ actor }) => actor.name ?? ""));

/** `done` is told what came of the offer. */
export function offer(offered: Party, done: (news: string) => void): TemplateResult {
  const store = partyStore();
  const { party } = store;
  const base = baseOf(offered);
  const choice = (words: string, news: string, action?: () => void): TemplateResult =>
    partyButton(words, () => {
      action?.();
      store.closeOffer();
      done(news);
    });
  const namesakes = namesakesOf(party, offered, base);
  const mine = withNewcomersIds(party, namesakes);
  const changes = listChanges(mine, updated(party, offered, base, "join"));
  const onlyMine = mine.members.filter(({ id }) => !memberWithId(offered, id));
  const twins = namesOf([...namesakes.values()]);
  const update = choice(twins ? "Update, as the same" : "Update my party", "The party is updated.", () =>
    takeUpdate(offered, "join"),
  );
  const keepBoth = choice("Update, and keep both", "The party is updated.", () => takeUpdate(offered, "keep both"));
  return html`
    <div class="note stack" part="notice">
      <p role="alert">
        Take <b>${offered.name || "this party"}</b>? It has ${namesOf(offered.members) || "no one"}.
        ${changes.length > 0 ? "An update changes this, and keeps the rest:" : "Nothing in it is new to you."}
      </p>
      ${bulletList(changes)}
      ${twins ? html`<p>You have ${twins} already. Is it the same character?</p>` : ""}
      <div class="row">
        ${changes.length > 0 || twins ? update : ""}
        ${twins ? keepBoth : ""}
        ${choice("Replace my party", "The party is replaced.", () => takeInstead(offered))}
        ${choice("Keep mine", "")}
      </div>
      <small>Replacing drops your own edits${onlyMine.length > 0 ? `, and ${namesOf(onlyMine)}` : ""}. You can undo either.</small>
    </div>`;
}

/** Takes back the reader's last change. */
export function undoButton(done: (news: string) => void): unknown {
  const { undos } = partyStore();
  const last = undos.at(-1);
  if (!last) return "";
  return partyButton(`Undo ${last.label}`, () => {
    last.run();
    undos.pop();
    done("That is undone.");
  });
}
