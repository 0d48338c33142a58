// A party that comes from a link, a file or the page, to a reader who may have one already.
import { asFirst } from "../../loading/page-party.ts";
import { stores } from "../../loading/page-stores.ts";
import { taking } from "../../party/differences.ts";
import type { Party } from "../../party/format.ts";
import { namesakesOf } from "../../party/names.ts";
import type { Edit } from "../../storage/store.ts";
import { partyPrint } from "../../stores/backup.ts";
import { hasNoPartyYet } from "../../stores/stores.ts";
import type { OfferActions } from "../../templates/party/offer.ts";
import { keepingUndo } from "../../views/editor/editing.ts";
import { type OfferReader, ticking, updating } from "../../views/roster/offer-view.ts";
import type { Host } from "../widget/widget.ts";
import { notePartySent } from "./safekeeping.ts";
import { chooseOwnMember, orRefuse, save } from "./saving.ts";
import { tell } from "./undo.ts";

/** The two are alike, but perhaps for a ruleset that the reader's has taken from the page. */
const hasAllOf = (mine: Party, other: Party): boolean =>
  partyPrint(mine) === partyPrint(other) && mine.ruleset === (other.ruleset ?? mine.ruleset);

/** Takes a party at once where that can lose nothing, and gives true. Otherwise offers it. */
export function receive(party: Party, warning?: string): boolean {
  const { party: store, inbox } = stores();
  if (hasNoPartyYet(stores())) store.change(asFirst(party));
  // Only its times can be news.
  else if (hasAllOf(store.value, party)) store.change(taking([], party, Date.now()));
  const isTaken = hasAllOf(store.value, party);
  if (isTaken) notePartySent();
  inbox.put({ offered: isTaken ? undefined : party, warning });
  return isTaken;
}

export function offerActions(host: Host<OfferReader>, onDone: () => void): OfferActions {
  const take = (label: string, news: string, offered: Party, edit: Edit<Party>, newOwnId?: string): void =>
    orRefuse(host, () => {
      const { party, ownMember, inbox } = stores();
      const [before, ownId] = [party.value, newOwnId && ownMember.value];
      save(host, "party", edit);
      if (newOwnId) chooseOwnMember(host, newOwnId);
      if (hasAllOf(party.value, offered)) notePartySent();
      host.change(keepingUndo({ label, party: { before, after: party.value }, ownId }));
      inbox.close();
      tell(host, news);
      onDone();
    });
  return {
    tick: (offer, lines, isOn) => host.change(ticking(offer, lines, isOn)),
    update(offer, about) {
      const { party, ownMember } = stores();
      const own = about === "join" ? namesakesOf(party.value, offer.offered).get(ownMember.value ?? "") : undefined;
      take(
        "the update",
        "The party is updated.",
        offer.offered,
        updating(offer, party.value, about, Date.now()),
        own?.id,
      );
    },
    replace: ({ offered }) => take("the replacement", "The party is replaced.", offered, () => offered),
    keepMine() {
      stores().inbox.close();
      tell(host, undefined);
      onDone();
    },
  };
}
