// What the reader can do in the editor of a character, and in "Level up".
import type { Actor } from "@skillwright/core";
import { possessive } from "../../base/format.ts";
import { nameOf } from "../../party/member.ts";
import { DataError } from "../../storage/format.ts";
import type { EditorActions } from "../../templates/party/editor.ts";
import type { LevelActions } from "../../templates/party/level-up.ts";
import { savingDraft } from "../../views/editor/draft.ts";
import type { Editing } from "../../views/editor/editing.ts";
import { type EditorView, type Obstacle, obstacleIn } from "../../views/editor/editor-view.ts";
import { unfolding } from "../../views/editor/folds.ts";
import { type LevelView, REVIEW_PANEL } from "../../views/editor/level-view.ts";
import type { ListName } from "../../views/editor/list-view.ts";
import { withAnswer, withPasteOf } from "../../views/editor/pasting.ts";
import { opening } from "../../views/form/reader.ts";
import type { Host } from "../widget/widget.ts";
import { formActions } from "./form.ts";
import { editWithUndo, type ListHost, tell } from "./undo.ts";

export const ADD_BUTTON = ".add button";

/** What the editor and "Level up" both do. */
function editingActions(host: ListHost, list: ListName, view: EditorView | LevelView) {
  const { editing } = view;
  const change = (step: (now: Editing) => Editing): void =>
    host.change((reader) => ({ ...reader, editing: reader.editing && step(reader.editing) }));
  const close = (news?: string): void => {
    host.change((reader) => ({ ...reader, editing: undefined }));
    tell(host, news);
    host.focus(ADD_BUTTON);
  };
  const refuse = (problem: string | undefined): void => change((now) => ({ ...now, problem }));
  const store = (saved: Actor, { undo, news }: Readonly<Record<"undo" | "news", string>>, id?: string): void => {
    try {
      editWithUndo(host, list, undo, savingDraft(editing, saved, id), editing.mending);
      close(news);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      refuse(error.message);
    }
  };
  // The editor's fields act on its own form.
  const inEditor: Host = { ...host, change: (step) => change((now) => ({ ...now, form: step(now.form) })) };
  const form = { ...formActions(inEditor, view, () => refuse(undefined)), cancel: () => close() };
  return { form, change, refuse, store };
}

export const WRONG_FIELD = '.editor [aria-invalid="true"]';
export const TITLE = ".editor-title";
const PLACES: Readonly<Record<Obstacle["at"], string>> = { error: WRONG_FIELD, question: ".waiting", name: "#name" };

export function editorActions(host: ListHost, list: ListName, view: EditorView): EditorActions {
  const { actor, namesake } = view;
  const { form, change, refuse, store } = editingActions(host, list, view);
  const saveAs = (saved: Actor, id?: string): void =>
    store(saved, { undo: `saving ${saved.name}`, news: `${saved.name} is in the ${list}.` }, id);
  return {
    ...form,
    paste: (text) => change(() => withPasteOf(view, text)),
    answer: (questionId, reply) => change(() => withAnswer(view, questionId, reply)),
    unfold(names) {
      form.show(unfolding(names));
      host.focus(names.map((name) => `#${name}`).join());
    },
    save() {
      const obstacle = obstacleIn(view);
      if (!obstacle && !namesake) return saveAs(actor);
      refuse(obstacle?.words);
      if (!obstacle) change((now) => ({ ...now, takenName: actor.name }));
      host.focus(obstacle ? PLACES[obstacle.at] : ".question");
    },
    saveAs: (name) => saveAs({ ...actor, name }),
    saveOverNamesake: () => saveAs(actor, namesake?.id),
  };
}

export function levelActions(host: ListHost, list: ListName, view: LevelView): LevelActions {
  const { grid, obstacle, editing } = view;
  const { form, refuse, store } = editingActions(host, list, view);
  const name = nameOf(editing.opened);
  const showReview = (isShown: boolean): void => {
    form.act(opening(REVIEW_PANEL, isShown));
    host.focus(TITLE);
  };
  return {
    ...form,
    review() {
      if (!obstacle) return showReview(true);
      refuse(obstacle);
      host.focus(WRONG_FIELD);
    },
    back: () => showReview(false),
    save: () =>
      grid && store(grid.after, { undo: `${possessive(name)} new level`, news: `${name} has gained a level.` }),
  };
}
