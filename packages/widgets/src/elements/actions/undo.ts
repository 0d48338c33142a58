// Changes to a list of characters that can be taken back, and what is said of them.
import { stores } from "../../loading/page-stores.ts";
import type { Member } from "../../party/member.ts";
import { builtUnder } from "../../party/times.ts";
import { undoingMembers, undoingUpdate } from "../../party/undo.ts";
import type { Damaged } from "../../storage/format.ts";
import { isSame } from "../../storage/ids.ts";
import type { Edit } from "../../storage/store.ts";
import { keepingUndo, type ListReader, type Undo } from "../../views/editor/editing.ts";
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
  if (!mended) host.change(keepingUndo({ label, members: { before, after: membersOf(stores(), list) } }));
}

/** Takes a change back. That is a change too, which it gives. */
function takeBack(host: ListHost, list: ListName, change: Undo): Undo {
  const { label } = change;
  if ("members" in change) {
    const before = membersOf(stores(), list);
    editList(host, list, undoingMembers(change.members.before, change.members.after));
    return { label, members: { before, after: membersOf(stores(), list) } };
  }
  const { party, ownMember } = stores();
  const [before, ownId] = [party.value, change.ownId && ownMember.value];
  save(host, "party", undoingUpdate(change.party.before, change.party.after));
  if (change.ownId) chooseOwnMember(host, change.ownId);
  return { label, party: { before, after: party.value }, ownId };
}

const WAYS = {
  undo: { from: "undos", to: "redos", news: "That is undone." },
  redo: { from: "redos", to: "undos", news: "That is done again." },
} as const;

export function retrace(host: ListHost, list: ListName, way: keyof typeof WAYS): void {
  const { from, to, news } = WAYS[way];
  const reader: ListReader | undefined = host.view()?.context.reader;
  const last = reader?.[from]?.at(-1);
  if (!last) return;
  orRefuse(host, () => {
    const back = takeBack(host, list, last);
    const { before, after } = "members" in back ? back.members : back.party;
    host.change((now) => ({ ...now, [from]: now[from]?.slice(0, -1), [to]: [...(now[to] ?? []), back] }));
    tell(host, isSame(before, after) ? `Nothing of that was left to ${way}.` : news);
  });
}
