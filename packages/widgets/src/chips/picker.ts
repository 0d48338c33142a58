// The search that adds a chip.
import type { InfluenceDescription } from "@skillwright/core";
import { influencesIn, type Rules, toId } from "@skillwright/core/internal";
import { html } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { ref } from "lit/directives/ref.js";
import { typedValue } from "../parts/controls.ts";
import type { Edit } from "./edits.ts";
import { addInfluence, focusOnArrival, ownBonusForm, parameterForm } from "./picker-forms.ts";

export interface Picking {
  readonly rules: Rules;
  /** The skill that a new chip is for, until the reader says otherwise. */
  readonly skillId: string | undefined;
  /** With an edit, a chip was picked. */
  close(event: Event, edit?: Edit): void;
}

/** The entries that have every word: first those whose name starts so, and last those that only do such a thing. */
function search(rules: Rules, query: string): InfluenceDescription[] {
  const wanted = toId(query);
  if (!wanted) return [];
  const hasWords = (text: string): boolean => wanted.split("-").every((word) => `-${toId(text)}`.includes(`-${word}`));
  const all = influencesIn(rules);
  return [
    ...new Set([
      ...all.filter(({ id }) => id.startsWith(wanted)).sort((a, b) => a.id.length - b.id.length),
      ...all.filter(({ name }) => hasWords(name)),
      ...all.filter(({ name, summary }) => hasWords(`${name} ${summary}`)),
    ]),
  ];
}

/** What is half typed here concerns no one else, so it lasts only as long as the search is open. */
class ChipPicker extends AsyncDirective {
  #query = "";
  #step: "search" | "own-bonus" | InfluenceDescription = "search";

  render(picking: Picking): unknown {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // A popover around the search stays open.
      event.preventDefault();
      picking.close(event);
    };
    return html`<div class="picker" @keydown=${onKey}>${this.#content(picking)}</div>`;
  }

  #content(picking: Picking): unknown {
    const step = this.#step;
    if (step === "search") return this.#search(picking);
    return step === "own-bonus" ? ownBonusForm(picking, this.#query) : parameterForm(picking, step);
  }

  #search(picking: Picking): unknown {
    const found = search(picking.rules, this.#query);
    const go = (step: "own-bonus" | InfluenceDescription): void => {
      this.#step = step;
      this.setValue(this.render(picking));
    };
    const pick = (event: Event, entry: InfluenceDescription): void => {
      if (entry.parameter) go(entry);
      else picking.close(event, addInfluence(picking.rules, entry, entry.id));
    };
    const type = (event: Event): void => {
      this.#query = typedValue(event);
      this.setValue(this.render(picking));
    };
    const pickFirst = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !found[0]) return;
      // The same key would go on to press whatever takes the focus.
      event.preventDefault();
      pick(event, found[0]);
    };
    const results = found.map(
      (entry) =>
        html`<button class="found" @click=${(event: Event) => pick(event, entry)}><b>${entry.name}</b> <small>${entry.summary}</small></button>`,
    );
    return html`
      <label>Find a condition, spell or item
        <input type="search" name="chipSearch" autocomplete="off" placeholder="shaken, rage, Hide…"
          ${ref(focusOnArrival)} @input=${type} @keydown=${pickFirst}>
      </label>
      <div class="all-found">${results}</div>
      <small role="status">${this.#query.trim() && `${found.length || "None"} found.`}</small>
      <button @click=${() => go("own-bonus")}>A bonus of your own</button>`;
  }
}

export const chipPicker: (picking: Picking) => unknown = directive(ChipPicker);
