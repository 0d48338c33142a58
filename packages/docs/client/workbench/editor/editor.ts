import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { bracketMatching, indentOnInput, StreamLanguage } from "@codemirror/language";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { type Diagnostic, linter } from "@codemirror/lint";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Ruleset } from "@skillwright/core";
import type { Problem } from "@skillwright/core/house-rules";
import { siteLook } from "./look.ts";
import { otherTabsStep, ownStep } from "./steps.ts";

export interface EditorOwner {
  /** The text was changed in this tab. */
  edited(text: string): void;
  problems(): readonly Problem[];
  /** The rules whose names are offered for completion. */
  ruleset(): Ruleset;
}

const PAUSE_BEFORE_UNDERLINING = 300;
/** Keeps the cursor clear of the bar that stays at the top of the window. */
const CURSOR_MARGIN = { x: 5, y: 64 };

const underline = ({ offset, length, message }: Problem): Diagnostic => ({
  from: offset,
  to: offset + length,
  severity: "error",
  message,
});

/** The file's text. Its history is the workbench's only one. */
export class Editor {
  readonly #view = new EditorView();
  readonly #extensions: Extension;

  constructor(owner: EditorOwner) {
    this.#extensions = [
      history(),
      // Tab is left alone, so that it moves on.
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      // This mode knows comments, which the newer JSON grammar does not.
      StreamLanguage.define({ ...json, tokenTable: { property: tags.propertyName } }),
      indentOnInput(),
      closeBrackets(),
      bracketMatching(),
      lineNumbers(),
      highlightSpecialChars(),
      EditorView.lineWrapping,
      EditorView.cursorScrollMargin.of(CURSOR_MARGIN),
      siteLook,
      autocompletion({
        icons: false,
        override: [async (context) => (await import("./completion.ts")).complete(context, owner.ruleset())],
      }),
      linter(() => owner.problems().map(underline), { delay: PAUSE_BEFORE_UNDERLINING }),
      EditorView.contentAttributes.of({
        "aria-labelledby": "file-heading",
        "aria-describedby": "problems",
        tabindex: "0",
      }),
      // Undoing a form's change must not drag the page down to the editor.
      EditorView.scrollHandler.of((view) => !view.hasFocus),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) owner.edited(this.text);
      }),
    ];
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** The text with its history, to come back to. */
  get state(): EditorState {
    return this.#view.state;
  }

  get canUndo(): boolean {
    return undoDepth(this.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.state) > 0;
  }

  open(text: string, earlier?: EditorState): void {
    this.#view.setState(earlier ?? EditorState.create({ doc: text, extensions: this.#extensions }));
    this.follow(text);
  }

  /** Changes the text as one step of the history. */
  step(text: string): void {
    if (text !== this.text) this.#view.dispatch(ownStep(this.text, text));
  }

  /** Takes in another tab's change. */
  follow(text: string): void {
    if (text !== this.text) this.#view.dispatch(otherTabsStep(this.text, text));
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  select({ offset, length }: Problem): void {
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: offset, head: offset + length }, scrollIntoView: true });
  }
}
