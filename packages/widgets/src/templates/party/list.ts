// A list of characters, with the ways to add, edit and remove one.
import { toName, type UnknownName } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type Member, nameOf } from "../../party/member.ts";
import type { EditorView } from "../../views/editor/editor-view.ts";
import { unknownWords } from "../../views/editor/folds.ts";
import type { LevelView } from "../../views/editor/level-view.ts";
import type { ListRow, ListView } from "../../views/editor/list-view.ts";
import type { Unreadable } from "../../views/form/troubles.ts";
import { plainButton } from "../parts/buttons.ts";
import { storedChips } from "../parts/chip-row.ts";
import { chevron } from "../parts/icons.ts";
import type { LiveForm } from "../parts/live.ts";
import { noticeWith } from "../parts/messages.ts";
import { type EditorActions, editor } from "./editor.ts";
import { type LevelActions, levelUp } from "./level-up.ts";

export interface ListActions {
  /** With no member, starts a new one. */
  edit(member?: Member): void;
  levelUp(member: Member): void;
  mend(unreadable: Unreadable): void;
  remove(member: Member): void;
  replaceName(member: Member, unknown: UnknownName, replacement: string): void;
  retrace(way: "undo" | "redo"): void;
  editorActions(view: EditorView): EditorActions;
  levelActions(view: LevelView): LevelActions;
}

type LiveList = LiveForm & ListActions;

/** Shown in place of a member's chips, when their name is tapped. */
type Sheet = (member: Member) => unknown;

function nameFlag(form: LiveList, member: Member, unknown: UnknownName): unknown {
  const { nearest } = unknown;
  const button = nearest ? plainButton(`Use ${toName(nearest)}`, () => form.replaceName(member, unknown, nearest)) : "";
  return noticeWith(unknownWords(unknown), button);
}

/** The row of someone just removed keeps its size, so that a double tap cannot land on the next. */
function listRow(form: LiveList, { ruleset }: ListView, row: ListRow, sheet: Sheet | undefined): TemplateResult {
  const { owner, about, isRemoved } = row;
  const name = nameOf(owner);
  const sheetPanel = `sheet of ${owner.id}`;
  const showsSheet = sheet !== undefined && form.isOpen(sheetPanel) && !isRemoved;
  const who = sheet
    ? html`
      <button class="who" aria-expanded=${showsSheet} title="Show the sheet" @click=${() => form.setOpen(sheetPanel, !showsSheet)}>
        <b>${name}${chevron}</b><small>${about}</small>
        ${row.hasIllegalRanks ? html`<small class="error">Has illegal ranks</small>` : ""}
      </button>`
    : html`<span class="who"><b>${name}</b> <small>${about}</small></span>`;
  return html`
    <li class="member" part=${isRemoved || !sheet ? "" : "row"} ?inert=${isRemoved}>
      ${who}
      ${plainButton("Edit", () => form.edit(owner), `Edit ${name}`)}
      ${row.canLevelUp ? plainButton("Level up", () => form.levelUp(owner), `Level up ${name}`) : ""}
      ${plainButton("Remove", () => form.remove(owner), `Remove ${name}`)}
      ${row.unknownNames.map((unknown) => nameFlag(form, owner, unknown))}
      ${showsSheet ? sheet(owner) : storedChips(form, ruleset.rules, owner)}
    </li>`;
}

const undoButtons = ({ retrace }: LiveList, { undoLabel, redoLabel }: ListView): unknown => [
  undoLabel ? plainButton(`Undo ${undoLabel}`, () => retrace("undo")) : "",
  redoLabel ? plainButton(`Redo ${redoLabel}`, () => retrace("redo")) : "",
];

export const mendButton =
  (form: LiveList, { name, editor: isEditing }: ListView) =>
  (unreadable: Unreadable): unknown =>
    unreadable.item && unreadable.store === name && !isEditing
      ? plainButton("Mend it", () => form.mend(unreadable), `Mend it: ${unreadable.item.name}`)
      : "";

/** The editor takes the list's place while it is open. Needs `partyStyles` and `editorStyles`. */
export function listOrEditor(form: LiveList, list: ListView, addWords: string, sheet?: Sheet): TemplateResult {
  if (list.editor?.is === "level") return levelUp({ ...list.editor, ...form.levelActions(list.editor) });
  if (list.editor) return editor({ ...list.editor, ...form.editorActions(list.editor) });
  const rows = repeat(
    list.rows,
    ({ owner }) => owner.id,
    (row) => listRow(form, list, row, sheet),
  );
  return html`
    ${list.rows.length > 0 ? html`<ul class="list">${rows}</ul>` : ""}
    <div class="row add">${plainButton(addWords, form.edit)}${undoButtons(form, list)}</div>`;
}
