// A party in the page's address. Few visits have one, so this module is loaded on demand.
import { define } from "../base/define.ts";
import { receive } from "../elements/actions/offers.ts";
import { PartyDialog } from "../elements/skill-party/party-dialog.ts";
import { stores } from "../loading/page-stores.ts";
import { fromLink } from "../party/link.ts";

export { stores };

const DIALOG = "skill-party-dialog";

export async function openLink(link: string): Promise<void> {
  const { party, inbox } = stores();
  try {
    // A party that could not be stored stays in the address, for the next visit.
    if (receive(await fromLink(link)) && party.isSaved) inbox.close();
  } catch (error) {
    inbox.put({ error: (error as Error).message });
  }
  const { offered, error } = inbox.value;
  if (!(offered || error) || document.querySelector(`skill-party, ${DIALOG}`)) return;
  define(DIALOG, PartyDialog);
  document.body.append(Object.assign(document.createElement(DIALOG), { id: DIALOG }));
}
