import type { Rules, RulesetId } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { switchedOnNote } from "../chips/chip-row.ts";
import type { Holder } from "../chips/member-actor.ts";
import { type Form, followToggle } from "../form/form.ts";
import { chevron } from "./icons.ts";

/** What every card of a check shows around its content. */
export interface Frame {
  readonly rules: Rules;
  readonly layout: "card" | "line";
  /** What is amiss with the house rules, although they loaded. */
  readonly warning: string | undefined;
  readonly isRulesetBorrowed: boolean;
  /** Uses another ruleset in this widget, or with none, the page's again. */
  borrowRuleset(rulesetId?: RulesetId): void;
}

type Framed = Form & { readonly frame: Frame; readonly owners?: readonly Holder[] };

export interface Panel {
  readonly part: string;
  readonly title: string;
  /** Drawn only while the panel is open. */
  content(): unknown;
}

export interface Card {
  readonly title: string;
  /** A list under the title, such as that of the tasks. */
  readonly picker?: unknown;
  readonly result: unknown;
  readonly form: unknown;
  readonly panels: readonly Panel[];
  /** The result needs the card's whole width, as a table does. */
  readonly isWide?: boolean;
}

export interface Line {
  readonly title: string;
  readonly answer: unknown;
  readonly roll: unknown;
  /** What is switched on for others than the actor. */
  readonly note?: unknown;
}

const WHOLE_CARD = "card";

export const header = (title: string, rulesetName: string, picker: unknown = ""): TemplateResult =>
  html`<header><b part="title">${title}</b><small part="ruleset">${rulesetName}</small>${picker}</header>`;

export function disclosure(form: Form, { part, title, content }: Panel): TemplateResult {
  const isOpen = form.isOpen(part);
  return html`
    <details part=${part} ?open=${isOpen} @toggle=${followToggle(form, part)}>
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
const isFolded = ({ frame, isOpen }: Framed): boolean => frame.layout === "line" && !isOpen(WHOLE_CARD);

function foldButton(view: Framed): unknown {
  if (view.frame.layout !== "line") return "";
  const folded = isFolded(view);
  return html`
    <button class="fold icon" part="button" aria-expanded=${!folded} aria-label="Details"
      @click=${() => view.setOpen(WHOLE_CARD, folded)}>${chevron}</button>`;
}

const cardBody = (view: Framed, { result, form, panels, isWide }: Card): TemplateResult => html`
  <div class="columns ${isWide ? "single" : ""}">
    <div class="result">${result}</div>
    <div class="form">${form}</div>
  </div>
  <div class="panels">${panels.map((panel) => disclosure(view, panel))}</div>`;

/** A widget as a card, or as the line that opens into it. */
export function card(view: Framed, whole: Card, line?: Line): TemplateResult {
  const shownLine = isFolded(view) ? line : undefined;
  const { title } = shownLine ?? whole;
  return html`
    <div class="card ${shownLine ? "line" : ""}" part="card" role="group" aria-label=${title}
      @input=${heightHolder} @click=${holdHeight}>
      ${header(title, view.frame.rules.name, shownLine ? "" : whole.picker)}
      ${shownLine ? [shownLine.answer, shownLine.roll] : ""}
      ${line ? foldButton(view) : ""}
      ${shownLine ? [switchedOnNote(view.frame.rules, view.owners ?? []), shownLine.note] : cardBody(view, whole)}
    </div>`;
}
