import { html, type TemplateResult } from "lit";
import { chevron } from "./icons.ts";
import { followToggle, type LiveForm } from "./live.ts";
import { troubleNotices } from "./troubles.ts";

export interface Panel {
  readonly part: string;
  /** What the reader's state calls it, where several share a part. */
  readonly name?: string;
  readonly title: string;
  /** Drawn only while the panel is open. */
  content(): unknown;
}

export interface Card {
  readonly title: string;
  readonly rulesetName: string;
  /** A list under the title, such as that of the tasks. */
  readonly picker?: unknown;
  /** Drawn only for a card, and not for its line. */
  result(): unknown;
  readonly form: unknown;
  readonly panels: readonly Panel[];
  /** The result needs the card's whole width, as a table does. */
  readonly isWide?: boolean;
}

export interface Line {
  readonly title: string;
  readonly answer: unknown;
  readonly roll: unknown;
  /** What is switched on. */
  readonly note?: unknown;
}

const WHOLE_CARD = "card";

export const header = (title: string, rulesetName: string, picker: unknown = ""): TemplateResult =>
  html`<header><b part="title">${title}</b><small part="ruleset">${rulesetName}</small>${picker}</header>`;

export function disclosure(form: LiveForm, { part, name = part, title, content }: Panel): TemplateResult {
  const isOpen = form.isOpen(name);
  return html`
    <details part=${part} ?open=${isOpen} @toggle=${followToggle(form, name)}>
      <summary>${title}</summary>
      ${isOpen ? html`<div class="panel">${content()}</div>` : ""}
    </details>`;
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
const heightHolder = { handleEvent: holdHeight, capture: true };

/** The widget shows only its line, so no field is there to hold an error. */
const isFolded = ({ context, isOpen }: LiveForm): boolean => context.settings.layout === "line" && !isOpen(WHOLE_CARD);

function foldButton(view: LiveForm): unknown {
  if (view.context.settings.layout !== "line") return "";
  const folded = isFolded(view);
  return html`
    <button class="fold icon" part="button" aria-expanded=${!folded} aria-label="Details"
      @click=${() => view.setOpen(WHOLE_CARD, folded)}>${chevron}</button>`;
}

const cardBody = (view: LiveForm, { result, form, panels, isWide }: Card): TemplateResult => html`
  <div class="columns ${isWide ? "single" : ""}">
    <div class="result">${result()}${troubleNotices(view)}</div>
    <div class="form">${form}</div>
  </div>
  <div class="panels">${panels.map((panel) => disclosure(view, panel))}</div>`;

/** A widget as a card, or as the line that opens into it. Its button comes first, so that Tab goes on to all it opens. */
export function card(view: LiveForm, whole: Card, line?: Line): TemplateResult {
  const shownLine = isFolded(view) ? line : undefined;
  const { title } = shownLine ?? whole;
  return html`
    <div class="card ${shownLine ? "line" : ""}" part="card" role="group" aria-label=${title}
      @input=${heightHolder} @click=${holdHeight}>
      ${line ? foldButton(view) : ""}
      ${header(title, whole.rulesetName, shownLine ? "" : whole.picker)}
      ${shownLine ? [shownLine.answer, shownLine.roll] : ""}
      ${shownLine ? [shownLine.note, troubleNotices(view)] : cardBody(view, whole)}
    </div>`;
}
