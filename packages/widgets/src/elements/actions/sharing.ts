// Sending the party, and taking in a link, a party's file or a backup.
import { count, listOf } from "@skillwright/core/internal";
import { loadPartyReader } from "../../loading/library.ts";
import { withinTimeLimit } from "../../loading/load-task.ts";
import { encodingWarning } from "../../loading/page-file.ts";
import { stores } from "../../loading/page-stores.ts";
import { linksInPaste } from "../../party/address.ts";
import type { Party } from "../../party/format.ts";
import { fromLink } from "../../party/link.ts";
import { memberWithId } from "../../party/member.ts";
import { download } from "../../storage/download.ts";
import { DataError } from "../../storage/format.ts";
import { isSame } from "../../storage/ids.ts";
import { partyFile } from "../../stores/backup.ts";
import { restoring } from "../../stores/log.ts";
import { type Backup, readBackup, restoringOpponents } from "../../stores/read-backup.ts";
import type { SharingActions } from "../../templates/party/sharing.ts";
import { nameIn } from "../../views/form/troubles.ts";
import type { OfferReader } from "../../views/roster/offer-view.ts";
import type { Host } from "../widget/widget.ts";
import { copyText } from "./clipboard.ts";
import { receive } from "./offers.ts";
import { noteOpponentsBackedUp, notePartySent } from "./safekeeping.ts";
import { editList, save } from "./saving.ts";
import { tell } from "./undo.ts";

/** More than a browser stores for one site. */
const MOST_FILE_BYTES = 20 * 1024 * 1024;

/** Adds the opponents and the rolls that this browser lacks, and says what it did. */
function restore(host: Host, { opponents, log }: Backup): string {
  const [mine, myRolls] = [stores().opponents.value.items, stores().log.value.items];
  const added = opponents.items.filter(({ id }) => !memberWithId(mine, id));
  const changedHere = opponents.items.filter(
    (each) => !added.includes(each) && !isSame(each, memberWithId(mine, each.id)),
  );
  editList(host, "opponents", restoringOpponents(added));
  save(host, "log", restoring(log.items));
  if (isSame(stores().opponents.value, opponents)) noteOpponentsBackedUp();
  const rolls = stores().log.value.items.filter(({ id }) => !myRolls.some((each) => each.id === id));
  const kept =
    changedHere.length > 0
      ? ` Your own ${listOf(changedHere.map(({ actor }) => actor.name ?? ""))} stayed as you have them. For the backup's, remove yours and import again.`
      : "";
  return `The backup added ${count(added.length, "opponent")} and ${count(rolls.length, "roll")}.${kept}`;
}

function leftOutWarning(damaged: Backup["damaged"]): string | undefined {
  const [first] = damaged;
  if (!first) return undefined;
  const others = damaged.length > 1 ? ` ${damaged.length - 1} more cannot be read either.` : "";
  return `${nameIn(first.item)} cannot be read, and is left out: ${first.problem}${others} Correct the file, and import it again.`;
}

async function readFile(host: Host, file: File): Promise<string> {
  if (file.size > MOST_FILE_BYTES) throw new DataError(`${file.name} is too large to be a party or a backup.`);
  const text = await file.text();
  const backup = readBackup(text);
  const party = backup?.party ?? (await withinTimeLimit(loadPartyReader())).readPartyFile(text);
  const restored = backup ? restore(host, backup) : [];
  const warning = leftOutWarning(backup?.damaged ?? []) ?? encodingWarning(text, file.name);
  // A backup of opponents alone is no offer to empty the party.
  const hasParty = !backup || party.members.length > 0;
  if (!hasParty) stores().inbox.put({ warning });
  const taken = hasParty && receive(party, warning) ? `You have the party in ${file.name}.` : [];
  return [taken, restored].flat().join(" ");
}

async function readPastedLink(text: string): Promise<string> {
  const [link, joined = link] = linksInPaste(text);
  if (!link || !joined)
    throw new DataError('That is not a party\'s link, which has "skill-party=" in it. Copy all of it.');
  return receive(await fromLink(link).catch(() => fromLink(joined))) ? "You have the party in that link." : "";
}

export function sharingActions(host: Host<OfferReader>, party: Party): SharingActions {
  const report = async (reading: Promise<string>): Promise<void> => {
    try {
      tell(host, await reading);
    } catch (error) {
      tell(host, undefined);
      stores().inbox.put({ error: (error as Error).message });
    }
    host.focus(".answers");
  };
  return {
    async copyLink(link) {
      const isCopied = await copyText(link, host.element);
      if (isCopied) notePartySent();
      tell(host, isCopied ? "The link is copied." : "The link could not be copied. Select it in its box.");
      host.focus(".answers");
    },
    noteSent: notePartySent,
    exportParty() {
      download("party.json", partyFile(party));
      notePartySent();
    },
    importFile: (file) => report(readFile(host, file)),
    openPastedLink: (text) => report(readPastedLink(text)),
  };
}
