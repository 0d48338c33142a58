// The editor with no element: its view, and the steps that a reader takes.
import { srd35 } from "@skillwright/core/srd35";
import { savingDraft } from "../views/editor/draft.ts";
import { editingOf } from "../views/editor/editing.ts";
import { listView } from "../views/editor/list-view.ts";
import { withAnswer, withPasteOf } from "../views/editor/pasting.ts";
import { entering, opening } from "../views/form/reader.ts";
import { widget } from "./views.ts";

export function editorOn(editing, ruleset = srd35) {
  const { view: around } = widget((_, context) => context, { ruleset });
  const become = (next) => {
    self.view = listView("party", ruleset, { ...around, reader: { ...around.reader, editing: next } }).editor;
    return self;
  };
  const self = {
    act: (step) => become({ ...self.view.editing, form: step(self.view.editing.form) }),
    enter: (changes) => self.act(entering(changes)),
    open: (panel, isOpen = true) => self.act(opening(panel, isOpen)),
    /** Another tab stores the character that is open here. */
    storeElsewhere(actor) {
      around.stored.party.change((party) => ({ ...party, members: [{ id: editing.opened.id, actor }] }));
      return become(self.view.editing);
    },
    paste: (text) => become(withPasteOf(self.view, text)),
    answer: (id, answer) => become(withAnswer(self.view, id, answer)),
    row: (name) => self.view.grid.groups.flatMap(({ rows }) => rows).find((row) => row.name === name),
    /** Taps a skill's "+", which does nothing at a limit. */
    buy(name, taps = 1) {
      for (let tap = 0; tap < taps; tap++) self.act(self.row(name).more ?? ((form) => form));
      return self;
    },
    /** The edit that Save makes to the list. */
    get saving() {
      const { editing: draft, actor, grid } = self.view;
      return savingDraft(draft, actor ?? grid.after);
    },
  };
  return become(editing);
}

export const adding = (ruleset) => editorOn(editingOf({ id: "new", actor: {} }, "add"), ruleset);
export const changing = (actor, ruleset) => editorOn(editingOf({ id: "old", actor }, "edit"), ruleset);
export const levelling = (actor, ruleset) => editorOn(editingOf({ id: "old", actor }, "level"), ruleset);
