import type { Task } from "@skillwright/core";
import { RULESETS } from "@skillwright/core/internal";
import { html } from "lit";
import type { CheckView } from "../check/view.ts";
import { plainButton } from "./buttons.ts";
import type { Panel } from "./card.ts";
import { noticeWith } from "./messages.ts";

function ruleText(view: CheckView, tasks: readonly Task[]): unknown {
  const { attempt, conceal } = view;
  // A summary states the book's DCs.
  const summaries = (conceal ? [] : tasks).map(
    ({ name, summary = "" }) => html`<p>${tasks.length > 1 ? html`<b>${name}.</b> ` : ""}${view.inUnits(summary)}</p>`,
  );
  if (!attempt || tasks.length > 1) return summaries;
  const [time, retry] = [attempt.time.text, attempt.retry.text].map(view.inUnits);
  return html`${summaries}<p><b>Time:</b> ${time}. <b>Try again:</b> ${retry}</p>`;
}

/** The rule in plain words, for a player who has no book. */
export const rulePanel = (view: CheckView, tasks: readonly Task[] = [view.task]): Panel => ({
  part: "rule",
  title: "The rule",
  content: () => ruleText(view, tasks),
});

/** Says where the edition's text is missing, with the way to the later rule and the way back. */
export function otherRulesetNote({ skill, frame }: CheckView): unknown {
  if (frame.isRulesetBorrowed) {
    const goBack = plainButton("Go back", () => frame.borrowRuleset());
    return noticeWith(`This uses ${frame.rules.name}, in place of the page's rules.`, goBack);
  }
  if (!skill.lacksText) return "";
  const later = RULESETS.find(({ id }) => id === frame.rules.id)?.later ?? "srd35";
  const useLater = plainButton("Use the 3.5 rule", () => frame.borrowRuleset(later));
  return noticeWith("The 3.0 text is missing.", useLater);
}
