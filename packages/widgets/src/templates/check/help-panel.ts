// "What would help?", for a calculator and for a character's row. Needs `helpStyles`.
import { html } from "lit";
import type { Check } from "../../views/check/read-check.ts";
import { tryingInCheck } from "../../views/check/steps.ts";
import type { CheckView } from "../../views/check/view.ts";
import { HELP_PANEL, HELP_TITLE, tryingWords } from "../../views/help/trying.ts";
import { plainButton } from "../parts/buttons.ts";
import type { Panel } from "../parts/card.ts";
import type { FormActions, HelpSubject, LiveForm } from "../parts/live.ts";
import { errorAlert, noticeWith } from "../parts/messages.ts";
import { retryButton } from "../parts/status.ts";

type LiveCheck = CheckView & FormActions;

export function helpOnceLoaded(form: LiveForm, subject: HelpSubject): unknown {
  const { content, error } = form.loadedHelp;
  if (content) return content(form, subject);
  return error ? [errorAlert(error.message), retryButton] : html`<small aria-busy="true">Loading…</small>`;
}

/** None under `conceal`, where any of its figures would give the DC away. */
export function helpPanels(view: LiveCheck): Panel[] {
  const { asked, attempt, conceal } = view;
  const content = (): unknown =>
    asked
      ? helpOnceLoaded(view, {
          asked,
          tried: attempt?.tried,
          tryChange: (change) => view.act(tryingInCheck(asked, change)),
        })
      : "Correct the marked field first.";
  return conceal ? [] : [{ part: HELP_PANEL, title: HELP_TITLE, content }];
}

export const tryingNote = (attempt: Check | undefined): unknown =>
  attempt?.tried ? html`<small class="switched-on">${tryingWords(attempt.tried)}</small>` : "";

/** While the panel is open, its own button goes back, and a smaller note moves that less from under the thumb. */
export function tryingNotice(view: LiveCheck): unknown {
  const { asked, attempt } = view;
  if (!asked || !attempt?.tried || view.isOpen(HELP_PANEL)) return tryingNote(attempt);
  const goBack = plainButton("Go back", () => view.act(tryingInCheck(asked)));
  return noticeWith(tryingWords(attempt.tried), goBack);
}
