import type { EditorState } from "@codemirror/state";
import type { Task } from "@skillwright/core";
import type { Problem } from "@skillwright/core/house-rules";
import { taskIndex } from "@skillwright/core/internal/editing";
import type { Shelf } from "./drafts/shelf.ts";
import { Editor } from "./editor/editor.ts";
import { tryChange } from "./forms/form.ts";
import { entriesOf, nodeAt, treeOf } from "./forms/json-edits.ts";
import { blankText, loadFile, type RulesFile, readText } from "./rules-file.ts";

const USUAL_TASK = "tumble.past";

/** The first task that a file speaks of. */
function firstTaskIn({ text }: RulesFile): string | undefined {
  const root = treeOf(text);
  return ["tasks", "newTasks"].flatMap((key) => entriesOf(nodeAt(root, [key])))[0]?.[0];
}

/** All that the page draws from: the open draft, its editor and what its text makes. */
export class Bench {
  readonly shelf: Shelf;
  readonly editor: Editor;
  readonly #draw: () => void;
  /** The history of each draft that has been open. */
  readonly #histories = new Map<string, EditorState>();
  #taskName = USUAL_TASK;
  /** The last text that loaded. A draft that never did has a blank one. */
  file = loadFile(blankText());
  problems: readonly Problem[] = [];
  /** The answer to the last thing done, and the id of the control that it sits beside. */
  message: { readonly at: string; readonly text: string; readonly isFault: boolean } | undefined;

  constructor(shelf: Shelf, draw: () => void) {
    this.shelf = shelf;
    this.#draw = draw;
    this.editor = new Editor({
      edited: (text) => this.#edited(text),
      problems: () => this.problems,
      ruleset: () => this.file.ruleset,
    });
    this.#open();
    shelf.watch(() => this.#catchUp());
  }

  get isBroken(): boolean {
    return this.problems.length > 0;
  }

  /** A file may have removed every skill. */
  get task(): Task | undefined {
    const { ruleset } = this.file;
    return taskIndex(ruleset)(this.#taskName) ?? ruleset.skills.flatMap(({ tasks }) => tasks)[0];
  }

  #read(): void {
    const { text, good = "" } = this.shelf.open;
    const { file, problems } = readText(text);
    this.file = file ?? readText(good).file ?? loadFile(blankText());
    this.problems = problems;
  }

  #open(): void {
    const { id, text } = this.shelf.open;
    this.#read();
    this.#taskName = firstTaskIn(this.file) ?? USUAL_TASK;
    this.editor.open(text, this.#histories.get(id));
  }

  #edited(text: string): void {
    const { file, problems } = readText(text);
    this.file = file ?? this.file;
    this.problems = problems;
    this.message = undefined;
    this.shelf.edit(text, file);
    this.#draw();
  }

  say(at: string, text: string, isFault = false): void {
    this.message = { at, text, isFault };
    this.#draw();
  }

  chooseTask(id: string): void {
    this.#taskName = id;
    this.message = undefined;
    this.#draw();
  }

  /** Does something to the shelf that may open another draft. */
  changeDraft(change: (shelf: Shelf) => void): void {
    this.#histories.set(this.shelf.open.id, this.editor.state);
    change(this.shelf);
    this.message = undefined;
    this.#open();
    this.#draw();
  }

  /** Takes in what other tabs have saved. */
  #catchUp(): void {
    if (this.shelf.open.text !== this.editor.text) {
      this.#read();
      this.editor.follow(this.shelf.open.text);
    }
    this.#draw();
  }

  /** Makes a form's change, or says beside the form why not. Returns whether it was made. */
  apply(formId: string, change: () => string): boolean {
    // A form writes on the last text that loaded, and would undo whatever was typed since.
    const verdict = this.isBroken ? { refusal: "Mend the file first." } : tryChange(change);
    if ("refusal" in verdict) {
      this.say(formId, `Not applied. ${verdict.refusal}`, true);
      return false;
    }
    this.message = undefined;
    this.editor.step(verdict.text);
    this.#draw();
    return true;
  }
}
