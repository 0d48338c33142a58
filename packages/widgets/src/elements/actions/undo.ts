// Changes to a list of characters that can be taken back, and what is said of them.
import { stores } from "../../loading/page-stores.ts";
import type { Member } from "../../party/member.ts";
import { builtUnder } from "../../party/times.ts";
import { undoingMembers, undoingUpdate } from "../../party/undo.ts";
import type { Damaged } from "../../storage/format.ts";
import type { Edit } from "../../storage/store.ts";
import type { ListReader } from "../../views/editor/editing.ts";
import { type ListName, membersOf } from "../../views/editor/list-view.ts";
import type { Host } from "../widget/widget.ts";
import { movingOn } from "./form.ts";
import { chooseOwnMember, editList, editParty, orRefuse, save } from "./saving.ts";

export type ListHost = Host<ListReader>;

/** Says what came of an action, and lets go of the rows of those who were removed. */
export function tell(host: ListHost, news: string | undefined): void {
  host.change((reader) => ({ ...movingOn(reader), news, heldRows: undefined }));
}

export function editWithUndo(
  host: ListHost,
  list: ListName,
  label: string,
  edit: Edit<readonly Member[]>,
  mended?: Damaged,
): void {
  const before = membersOf(stores(), list);
  const rulesetId = host.view()?.context.settings.rulesetId;
  if (list === "party")
    editParty(host, (party) => builtUnder({ ...party, members: edit(party.members) }, rulesetId), mended);
  else editList(host, list, edit, mended);
  // What was damaged has no way back, and needs none.
  const undo = mended ? [] : [{ label, members: { before, after: membersOf(stores(), list) } }];
  host.change((reader) => ({ ...reader, undos: [...(reader.undos ?? []), ...undo] }));
}

export function undoLast(host: ListHost, list: ListName): void {
  const reader: ListReader | undefined = host.view()?.context.reader;
  const undos = reader?.undos ?? [];
  const last = undos.at(-1);
  if (!last) return;
  orRefuse(host, () => {
    if ("members" in last) editList(host, list, undoingMembers(last.members.before, last.members.after));
    else save(host, "party", undoingUpdate(last.party.before, last.party.after));
    if ("party" in last && last.ownId) chooseOwnMember(host, last.ownId);
    host.change((now) => ({ ...now, undos: undos.slice(0, -1) }));
    tell(host, "That is undone.");
  });
}
