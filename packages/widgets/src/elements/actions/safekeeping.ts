// Getting stored data out of the browser, and giving up what cannot be read.
import { stores } from "../../loading/page-stores.ts";
import { download } from "../../storage/download.ts";
import { fingerprint } from "../../storage/ids.ts";
import { backupFile, partyPrint } from "../../stores/backup.ts";
import type { FormActions } from "../../templates/parts/live.ts";
import type { Unreadable } from "../../views/form/troubles.ts";

/** The party as it stands is in a link or a file. */
export function notePartySent(): void {
  const party = partyPrint(stores().party.value);
  stores().safekeeping.change((kept) => ({ ...kept, party }));
}

export function noteOpponentsBackedUp(): void {
  const opponents = fingerprint(stores().opponents.value);
  stores().safekeeping.change((kept) => ({ ...kept, opponents }));
}

function downloadBackup(): void {
  download(`skillwright-backup-${new Date().toISOString().slice(0, 10)}.json`, backupFile(stores()));
  notePartySent();
  noteOpponentsBackedUp();
}

function saveAgain(): void {
  const { inbox: _, ...all } = stores();
  for (const store of Object.values(all)) store.save();
}

/** A bad item comes in the whole text that holds it, which can be mended by hand. */
const downloadUnreadable = ({ store }: Unreadable): void => download(`${store}.json`, stores()[store].text ?? "");

function discard({ store, item }: Unreadable): void {
  if (!confirm(`Delete ${item?.name ?? `the stored ${store}`} for good? "Download it" keeps a copy.`)) return;
  if (item) stores()[store].change(<Value>(same: Value): Value => same, item.damaged);
  else stores()[store].discard();
}

export const safekeepingActions: Pick<FormActions, "saveAgain" | "downloadBackup" | "download" | "discard"> = {
  saveAgain,
  downloadBackup,
  download: downloadUnreadable,
  discard,
};
