// Adding, editing and removing characters, in the party or among the opponents.
import type { Actor } from "@skillwright/core";
import { replaceName } from "@skillwright/core/internal";
import { stores } from "../../loading/page-stores.ts";
import { type Member, memberWithId, nameOf } from "../../party/member.ts";
import { builtUnder } from "../../party/times.ts";
import { undoingMembers, undoingUpdate } from "../../party/undo.ts";
import { type Damaged, DataError } from "../../storage/format.ts";
import { newId } from "../../storage/ids.ts";
import type { Edit } from "../../storage/store.ts";
import type { EditorActions } from "../../templates/party/editor.ts";
import type { ListActions } from "../../templates/party/list.ts";
import { savingDraft } from "../../views/editor/draft.ts";
import {
  BUILT_PANEL,
  type Editing,
  editingOf,
  type ListReader,
  mendingOf,
  withPasteOf,
} from "../../views/editor/editing.ts";
import type { EditorView } from "../../views/editor/editor-view.ts";
import { type ListName, membersOf, withHeldRows } from "../../views/editor/list-view.ts";
import { opening } from "../../views/form/reader.ts";
import type { Host } from "../widget/widget.ts";
import { formActions, movingOn } from "./form.ts";
import { chooseOwnMember, editList, editMember, editParty, orRefuse, save } from "./saving.ts";

type ListHost = Host<ListReader>;

const ADD_BUTTON = ".add button";

/** Says what came of an action, and lets go of the rows of those who were removed. */
export function tell(host: ListHost, news: string | undefined): void {
  host.change((reader) => ({ ...movingOn(reader), news, heldRows: undefined }));
}

function editWithUndo(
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

function editorActions(host: ListHost, list: ListName, view: EditorView): EditorActions {
  const { editing, actor, errors, ruleset, namesake } = view;
  const change = (step: (now: Editing) => Editing): void =>
    host.change((reader) => ({ ...reader, editing: reader.editing && step(reader.editing) }));
  const close = (news?: string): void => {
    host.change((reader) => ({ ...reader, editing: undefined }));
    tell(host, news);
    host.focus(ADD_BUTTON);
  };
  const refuse = (problem: string | undefined): void => change((now) => ({ ...now, problem }));
  const saveAs = (saved: Actor, id?: string): void => {
    try {
      editWithUndo(host, list, `saving ${saved.name}`, savingDraft(editing, saved, id), editing.mending);
      close(`${saved.name} is in the ${list}.`);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      refuse(error.message);
    }
  };
  // The editor's fields act on its own form.
  const inEditor: Host = { ...host, change: (step) => change((now) => ({ ...now, form: step(now.form) })) };
  return {
    ...formActions(inEditor, view),
    paste: (text) => change((now) => withPasteOf(now, text, ruleset, actor, errors)),
    save() {
      if (errors.size > 0) {
        inEditor.change(opening(BUILT_PANEL, true));
        host.focus('[aria-invalid="true"]');
        return refuse("Correct the marked field first.");
      }
      if (!actor.name) return refuse("Give the character a name.");
      if (!namesake) return saveAs(actor);
      change((now) => ({ ...now, problem: undefined, takenName: actor.name }));
      host.focus(".question");
    },
    saveAs: (name) => saveAs({ ...actor, name }),
    saveOverNamesake: () => saveAs(actor, namesake?.id),
    cancel: () => close(),
  };
}

export function listActions(host: ListHost, list: ListName): ListActions {
  const open = (editing: Editing, focused: string): void => {
    tell(host, undefined);
    host.change((reader) => ({ ...reader, editing }));
    host.focus(focused);
  };
  const stored = (member: Member | undefined): Member | undefined =>
    memberWithId(membersOf(stores(), list), member?.id);
  return {
    edit: (member) => open(editingOf(stored(member) ?? { id: newId(), actor: {} }, !stored(member)), "#paste"),
    mend({ item }) {
      if (!item) return;
      const editing = mendingOf(item.damaged, newId());
      // Its id may be all that is wrong with it.
      open(
        stored(editing.opened) ? { ...editing, opened: { ...editing.opened, id: newId() } } : editing,
        '[aria-invalid="true"], #paste',
      );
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
    undo() {
      undoLast(host, list);
      host.focus(ADD_BUTTON);
    },
    editorActions: (view) => editorActions(host, list, view),
  };
}
