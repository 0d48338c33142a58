// Adding, editing and removing characters, in the party or among the opponents.
import { replaceName } from "@skillwright/core/internal";
import { stores } from "../../loading/page-stores.ts";
import { type Member, memberWithId, nameOf } from "../../party/member.ts";
import { newId } from "../../storage/ids.ts";
import type { ListActions } from "../../templates/party/list.ts";
import { type Editing, editingOf, mendingOf } from "../../views/editor/editing.ts";
import { type ListName, membersOf, withHeldRows } from "../../views/editor/list-view.ts";
import { ADD_BUTTON, editorActions, levelActions, TITLE, WRONG_FIELD } from "./editor.ts";
import { editMember, orRefuse } from "./saving.ts";
import { editWithUndo, type ListHost, retrace, tell } from "./undo.ts";

export function listActions(host: ListHost, list: ListName): ListActions {
  const open = (editing: Editing, focused: string): void => {
    tell(host, undefined);
    host.change((reader) => ({ ...reader, editing }));
    host.focus(focused);
  };
  const stored = (member: Member | undefined): Member | undefined =>
    memberWithId(membersOf(stores(), list), member?.id);
  return {
    edit(member) {
      const found = stored(member);
      // On a phone, a focused box would raise the keyboard over the folds.
      if (found) open(editingOf(found, "edit"), TITLE);
      else open(editingOf({ id: newId(), actor: {} }, "add"), "#paste");
    },
    levelUp(member) {
      const found = stored(member);
      if (found) open(editingOf(found, "level"), TITLE);
    },
    mend({ item }) {
      if (!item) return;
      const editing = mendingOf(item.damaged, newId());
      // Its id may be all that is wrong with it.
      open(stored(editing.opened) ? { ...editing, opened: { ...editing.opened, id: newId() } } : editing, WRONG_FIELD);
    },
    remove(member) {
      if (!stored(member)) return;
      host.change((reader) => ({ ...reader, heldRows: withHeldRows(membersOf(stores(), list), reader) }));
      orRefuse(host, () =>
        editWithUndo(host, list, `removing ${nameOf(member)}`, (all) => all.filter(({ id }) => id !== member.id)),
      );
      host.focus(`${ADD_BUTTON}:last-of-type`, { preventScroll: true });
    },
    replaceName: ({ id }, unknown, replacement) =>
      orRefuse(host, () =>
        editMember(host, list, id, (old) => ({ ...old, actor: replaceName(old.actor, unknown, replacement) })),
      ),
    retrace(way) {
      retrace(host, list, way);
      host.focus(ADD_BUTTON);
    },
    editorActions: (view) => editorActions(host, list, view),
    levelActions: (view) => levelActions(host, list, view),
  };
}
