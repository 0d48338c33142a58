// The DM's opponents: the switches that set one against the party, and the list in which they are edited.
import type { Ruleset } from "@skillwright/core";
import { html, type LitElement, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Form } from "../../form/form.ts";
import type { FormController } from "../../form/form-controller.ts";
import { pickedOpponent } from "../../opponents/pick.ts";
import { opponentList, type StoredOpponent } from "../../opponents/store.ts";
import { plainButton } from "../../parts/buttons.ts";
import { inWords } from "../../party/actor-words.ts";
import { PartyError } from "../../party/format.ts";
import { type EditorView, editor } from "../skill-party/editor.ts";
import { EditorController } from "../skill-party/editor-controller.ts";
import { storageNote, toggleButton } from "./controls.ts";
import type { ScreenView } from "./view.ts";

const MOST_OPPONENTS = 100;

export function opponentSwitches({ entries, chooseOpponent }: ScreenView): unknown {
  if (opponentList.items.length === 0) return "";
  const pickedId = pickedOpponent(entries)?.id;
  const switches = opponentList.items.map(({ id, actor }) =>
    toggleButton(actor.name ?? id, id === pickedId, () => chooseOpponent(id === pickedId ? "" : id)),
  );
  return html`<div class="chip-list against" role="group" aria-label="Against"><small>Against</small>${switches}</div>`;
}

function withinLimit(opponents: readonly StoredOpponent[]): readonly StoredOpponent[] {
  if (opponents.length > MOST_OPPONENTS) throw new PartyError(`There can be at most ${MOST_OPPONENTS} opponents.`);
  return opponents;
}

/** Opponents are pasted or typed in the party's own editor. */
export class OpponentsPanel {
  readonly #host: LitElement;
  readonly #editor: EditorController;
  /** A removed opponent keeps their row, so that a second tap undoes the first and removes no one else. */
  #removed: { readonly opponent: StoredOpponent; readonly place: number } | undefined;

  constructor(host: LitElement, form: FormController) {
    this.#host = host;
    this.#editor = new EditorController(host, form, {
      members: () => opponentList.items,
      save: (edit) => {
        opponentList.change((opponents) => withinLimit(edit(opponents)));
        this.#focusAddButton();
      },
      cancelled: () => this.#focusAddButton(),
    });
    opponentList.follow(host);
  }

  /** Undefined while the editor is closed. */
  editorView(form: Form, ruleset: Ruleset): EditorView | undefined {
    return this.#editor.view(form, ruleset);
  }

  render(view: ScreenView): TemplateResult {
    const { editing } = view;
    return html`
      <section class="stack opponents" part="opponents" aria-label="Opponents">
        <div class="heading">
          <b>Opponents</b>${editing ? "" : plainButton("Add", () => this.#open(view), "Add an opponent")}
        </div>
        ${storageNote(opponentList, "opponents")}
        ${editing ? editor(editing) : this.#list(view)}
      </section>`;
  }

  #list(form: Form): TemplateResult {
    const { items } = opponentList;
    const rows = this.#removed ? items.toSpliced(this.#removed.place, 0, this.#removed.opponent) : items;
    if (rows.length === 0)
      return html`<small>Paste or type a guard once, and roll against them anywhere on this site. Players never get them.</small>`;
    return html`<ul class="list">${repeat(
      rows,
      ({ id }) => id,
      (opponent) => this.#row(form, opponent, rows),
    )}</ul>`;
  }

  #row(form: Form, opponent: StoredOpponent, rows: readonly StoredOpponent[]): TemplateResult {
    const { actor } = opponent;
    const isRemoved = opponent === this.#removed?.opponent;
    const words = isRemoved ? "Undo" : "Remove";
    const summary = isRemoved ? "Removed." : inWords(actor, actor.totals ? "totals" : "ranks");
    return html`
      <li>
        <span><b>${actor.name}</b> <small>${summary}</small></span>
        ${isRemoved ? "" : plainButton("Edit", () => this.#open(form, opponent), `Edit ${actor.name}`)}
        ${plainButton(words, () => (isRemoved ? this.#bringBack(rows) : this.#remove(opponent)), `${words}: ${actor.name}`)}
      </li>`;
  }

  #open(form: Form, opponent?: StoredOpponent): void {
    this.#removed = undefined;
    this.#editor.open(form, opponent);
  }

  #remove(opponent: StoredOpponent): void {
    this.#removed = { opponent, place: opponentList.items.indexOf(opponent) };
    opponentList.change((opponents) => opponents.filter(({ id }) => id !== opponent.id));
  }

  #bringBack(rows: readonly StoredOpponent[]): void {
    this.#removed = undefined;
    opponentList.change(() => rows);
  }

  async #focusAddButton(): Promise<void> {
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>(".opponents .heading button")?.focus();
  }
}
