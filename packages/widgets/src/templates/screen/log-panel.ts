import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type LogEntry, MOST_ROLLS } from "../../stores/log.ts";
import { plainButton } from "../parts/buttons.ts";
import { bulletList } from "../parts/messages.ts";
import type { LiveScreen } from "./live-screen.ts";

const SHOWN_AT_FIRST = 6;
const WHOLE_LOG = "whole log";

const titleOf = ({ who, what }: LogEntry): string => (who ? `${who}, ${what}` : what);

/** With its date, unless it is today's. */
function timeOf({ time }: LogEntry): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, { timeStyle: "short", ...(!isToday && { dateStyle: "short" }) });
}

const entryText = (entry: LogEntry): string =>
  [`${timeOf(entry)} ${titleOf(entry)}: ${entry.text}`, ...entry.breakdown].join("\n  ");

const entryRow = (entry: LogEntry): TemplateResult => html`
  <li>
    <details>
      <summary><span><b>${titleOf(entry)}</b> <small>${entry.text}</small></span> <small>${timeOf(entry)}</small></summary>
      ${bulletList(entry.breakdown)}
    </details>
  </li>`;

/** One button does both while the log is empty, so that it keeps the focus. */
function clearButtons({ log, canUndoClear, clearLog, undoClearLog }: LiveScreen): unknown {
  const undo = canUndoClear ? plainButton("Undo", undoClearLog, "Undo: bring back the log") : "";
  return log.length > 0 ? [plainButton("Clear", clearLog, "Clear the log"), undo] : [undo];
}

/** The log of every roll on the site, with the ways to copy it and to clear it. */
export function logPanel(view: LiveScreen): TemplateResult {
  const { log } = view;
  const isWhole = view.isOpen(WHOLE_LOG);
  const shown = log.slice(isWhole ? 0 : -SHOWN_AT_FIRST).reverse();
  const showMore = plainButton(isWhole ? "Show the latest" : `Show all ${log.length}`, () =>
    view.setOpen(WHOLE_LOG, !isWhole),
  );
  return html`
    <section class="stack log" part="log" aria-label="Log">
      <div class="heading">
        <b>Log</b>
        ${log.length > 0 ? plainButton("Copy", () => view.copyLog(log.map(entryText).join("\n")), "Copy the log") : ""}
        ${clearButtons(view)}
      </div>
      <small role="status">${view.logNews}</small>
      <ol>${repeat(shown, ({ id }) => id, entryRow)}</ol>
      ${log.length > SHOWN_AT_FIRST ? showMore : ""}
      <small>The last ${MOST_ROLLS} rolls on this site are kept, in this browser only.</small>
    </section>`;
}
