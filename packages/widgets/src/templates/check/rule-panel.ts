import type { Task } from "@skillwright/core";
import { html } from "lit";
import type { CheckView } from "../../views/check/view.ts";
import type { Panel } from "../parts/card.ts";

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
