import { html, type ReactiveElement, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { copyText } from "../../check/clipboard.ts";
import type { Form } from "../../form/form.ts";
import { type LogEntry, MOST_ROLLS, rollLog } from "../../log/log.ts";
import { plainButton } from "../../parts/buttons.ts";
import { bulletList } from "../../parts/messages.ts";
import { storageNote } from "./controls.ts";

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

/** The log of every roll on the site, with the ways to copy it and to clear it. */
export class LogPanel {
  readonly #host: ReactiveElement;
  #cleared: readonly LogEntry[] = [];
  #copyStatus = "";

  constructor(host: ReactiveElement) {
    this.#host = host;
    rollLog.follow(host);
  }

  render(form: Form): TemplateResult {
    const entries = rollLog.items;
    const isWhole = form.isOpen(WHOLE_LOG);
    const shown = entries.slice(isWhole ? 0 : -SHOWN_AT_FIRST).reverse();
    const canUndo = entries.length === 0 && this.#cleared.length > 0;
    const showMore = plainButton(isWhole ? "Show the latest" : `Show all ${entries.length}`, () =>
      form.setOpen(WHOLE_LOG, !isWhole),
    );
    return html`
      <section class="stack log" part="log" aria-label="Log">
        <div class="heading">
          <b>Log</b>
          ${entries.length > 0 ? plainButton("Copy", () => this.#copy(), "Copy the log") : ""}
          ${entries.length > 0 || canUndo ? this.#clearButton(canUndo) : ""}
        </div>
        ${storageNote(rollLog, "log")}
        <small role="status">${entries.length > 0 ? this.#copyStatus : ""}</small>
        <ol>${repeat(shown, (entry) => `${entry.time} ${entryText(entry)}`, entryRow)}</ol>
        ${entries.length > SHOWN_AT_FIRST ? showMore : ""}
        <small>The last ${MOST_ROLLS} rolls on this site are kept, in this browser only.</small>
      </section>`;
  }

  /** One button for both, so that it keeps the focus. */
  #clearButton(canUndo: boolean): TemplateResult {
    if (canUndo) return plainButton("Undo", () => rollLog.change(() => this.#cleared), "Undo: bring back the log");
    return plainButton("Clear", () => this.#clear(), "Clear the log");
  }

  #clear(): void {
    this.#cleared = rollLog.items;
    this.#copyStatus = "";
    rollLog.change(() => []);
  }

  async #copy(): Promise<void> {
    const isCopied = await copyText(rollLog.items.map(entryText).join("\n"), this.#host);
    this.#copyStatus = isCopied ? "Copied." : "This browser would not copy it.";
    this.#host.requestUpdate();
  }
}
