import { html, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";

/** A disclosure whose content is neither fetched nor drawn until it opens. */
export function panel(view: View, part: string, title: string, content: () => unknown): TemplateResult {
  const toggle = ({ target }: Event): void => {
    view.open[(target as HTMLDetailsElement).open ? "add" : "delete"](part);
    view.redraw();
  };
  return html`
    <details part=${part} @toggle=${toggle}>
      <summary>${title}</summary>
      ${view.open.has(part) ? view.later(content) : ""}
    </details>`;
}

/** The headline, or else each error that has no field of its own to stand at. Draw the fields first. */
export function answer(view: View, headline: string | false | undefined, detail?: string): TemplateResult {
  const errors = [...view.errors].filter(([name]) => !view.drawn.has(name));
  return html`
    <div role="status">${
      headline
        ? html`<p part="answer"><strong class=${headline.length > 44 ? "long" : ""}>${view.say(headline)}</strong> ${view.say(detail ?? "")}</p>`
        : errors.length > 0
          ? errors.map(([, message]) => html`<p class="error" part="error">${message}</p>`)
          : "Correct the marked field to see the answer."
    }</div>`;
}

/**
 * Stops the form from jumping under the reader's thumb when a half-typed value takes the answer away. It lets go after
 * a click and not on blur, which would move the button between the press and the release.
 */
function holdHeight({ currentTarget, target, type }: Event): void {
  const result = (currentTarget as Element).querySelector<HTMLElement>(".result");
  const isTyping = type === "input" && (target as HTMLInputElement).type === "text";
  if (result) result.style.minHeight = isTyping ? `${result.offsetHeight}px` : "";
}

// The field's own listener redraws before the event could bubble, and by then the height is gone.
const holder = { handleEvent: holdHeight, capture: true };

export const card = (view: View, title: string, content: unknown): TemplateResult => html`
  <div class="card" part="card" role="group" aria-label=${title} @input=${holder} @click=${holdHeight}>
    <header><b part="title">${title}</b><small part="ruleset">${view.skill.rules.name}</small></header>
    ${content}
  </div>`;
