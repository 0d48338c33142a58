// The ways in which an action changes what is stored.
import { PARTY_KEY } from "../../base/names.ts";
import { stores } from "../../loading/page-stores.ts";
import { placeOnThisPage } from "../../loading/party-signs.ts";
import type { Party } from "../../party/format.ts";
import { type Member, memberWithId, withEdited } from "../../party/member.ts";
import { timed } from "../../party/times.ts";
import { type Damaged, DataError } from "../../storage/format.ts";
import { askToPersist } from "../../storage/place.ts";
import type { Edit, Store } from "../../storage/store.ts";
import { adding, shortened, type Told } from "../../stores/log.ts";
import type { StoredValues, StoreName, Stores } from "../../stores/stores.ts";
import type { ListName } from "../../views/editor/list-view.ts";
import type { Form } from "../../views/form/form.ts";
import { setting } from "../../views/form/reader.ts";
import type { Host } from "../widget/widget.ts";

/** From now on, this widget says when that store is not saved. */
function noteChanged(host: Host, name: keyof Stores): void {
  host.change((reader) => ({ ...reader, changed: [...new Set([...reader.changed, name])] }));
}

/** Throws a DataError, and changes nothing, for a result that could not be read back. */
export function save<Name extends StoreName>(
  host: Host,
  name: Name,
  edit: Edit<StoredValues[Name]>,
  mended?: Damaged,
): void {
  (stores()[name] as unknown as Store<StoredValues[Name]>).change(edit, mended);
  noteChanged(host, name);
}

/** Some browsers put the question to the reader, so it is asked once. */
function onFirstOwnSave(): void {
  const { safekeeping } = stores();
  if (safekeeping.value.hasAskedToPersist) return;
  askToPersist();
  // Version 2 of the party kept up to sixteen earlier copies here.
  placeOnThisPage(`${PARTY_KEY}-revisions`).write(null);
  safekeeping.change((kept) => ({ ...kept, hasAskedToPersist: true }));
}

/** The reader's own edit of the party, which others can be sent. */
export function editParty(host: Host, edit: Edit<Party>, mended?: Damaged): void {
  onFirstOwnSave();
  save(host, "party", timed(edit, Date.now()), mended);
}

export function editList(host: Host, list: ListName, edit: Edit<readonly Member[]>, mended?: Damaged): void {
  onFirstOwnSave();
  if (list === "party") editParty(host, (party) => ({ ...party, members: edit(party.members) }), mended);
  else save(host, "opponents", ({ items }) => ({ items: edit(items) }), mended);
}

/** The widget's own change to the member who acts in it does not take its roll away, as another's would. */
export function editMember(host: Host, list: ListName, id: string, edit: (member: Member) => Member): void {
  editList(host, list, (members) => withEdited(members, id, edit));
  const edited = list === "party" ? memberWithId(stores().party.value.members, id) : undefined;
  host.change((reader) => (edited && reader.actedAs?.id === id ? { ...reader, actedAs: edited } : reader));
}

export function chooseOwnMember(host: Host, id: string): void {
  stores().ownMember.choose(id);
  noteChanged(host, "ownMember");
}

export function logRolls(host: Host, { inUnits }: Form, rolls: readonly Told[]): void {
  const time = Date.now();
  if (rolls.length > 0) save(host, "log", adding(rolls.map((told) => ({ ...shortened(told, inUnits), time }))));
}

/** Runs an action, and shows the reader why the store refused it. */
export function orRefuse(host: Host, action: () => void): void {
  host.change(setting({ refusal: undefined }));
  try {
    action();
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    host.change(setting({ refusal: error.message }));
  }
}
