import { listOf } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Answer, Face } from "../../views/form/answer.ts";
import type { Form } from "../../views/form/form.ts";
import { cross, tick } from "./icons.ts";

interface Placing {
  /** The fields in view. Their errors stand with them. */
  readonly shownFields?: readonly string[];
  readonly action?: unknown;
}

/** A title longer than this is a sentence, and is set smaller. */
const LONGEST_TITLE = 34;

export function verdictClass(success: boolean | undefined): string {
  if (success === undefined) return "";
  return success ? "good" : "bad";
}

/** The words beside it say the same, so a screen reader skips it. */
export function dieFace({ die, success, key }: Face): unknown {
  const mark = success === undefined ? "" : html`<span class="mark">${success ? tick : cross}</span>`;
  return keyed(
    key,
    html`
      <span class="face ${verdictClass(success)}" aria-hidden="true">
        <svg viewBox="0 0 48 48">
          <path class="body" d="M24 2l19 11v22L24 46 5 35V13z"></path>
          <path class="edges" d="M24 8l15 26H9zM24 2v6M43 35l-4-1M5 35l4-1M5 13l19-5 19 5-4 21-15 12L9 34z"></path>
          <text x="24" y="31">${die}</text>
        </svg>${mark}
      </span>`,
  );
}

export const assumptionsNote = (form: Form, assumptions: readonly string[] = []): unknown =>
  assumptions.length > 0
    ? html`<small class="assumed">Assumes ${form.inUnits(listOf([...new Set(assumptions)]))}.</small>`
    : "";

function words(form: Form, { headline, assumptions }: Answer, { shownFields = [] }: Placing): unknown {
  if (headline) {
    const title = form.inUnits(headline.title);
    return html`
      <p part="answer"><strong class=${title.length > LONGEST_TITLE ? "long" : ""}>${title}</strong> <span>${form.inUnits(headline.detail)}</span></p>
      ${assumptionsNote(form, assumptions)}`;
  }
  const homeless = [...form.errors].filter(([name]) => !shownFields.includes(name));
  if (homeless.length === 0) return "Correct the marked field to see the answer.";
  return homeless.map(([, message]) => html`<p class="error" part="error">${message}</p>`);
}

/** The headline, or else each error that has no field in view. */
export const answer = (form: Form, given: Answer, placing: Placing = {}): TemplateResult => html`
  <div class="answer ${verdictClass(given.face?.success)}">
    ${given.face ? dieFace(given.face) : ""}
    <div role="status">${words(form, given, placing)}</div>
    ${placing.action ?? ""}
  </div>`;
