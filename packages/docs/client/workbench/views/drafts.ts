import { count } from "@skillwright/core/internal";
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { required } from "../../page.ts";
import type { Bench } from "../bench.ts";
import { startBlank, startFromFile, startFromLostLists } from "../drafts/start.ts";
import { type Draft, numberedName, type Unreadable } from "../drafts/stored.ts";
import { messageAt } from "./message.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });

const titleOf = (draft: Draft, all: readonly Draft[]): string =>
  `${numberedName(draft, all)} · ${WHEN.format(draft.time)}`;

const UNREADABLE: Readonly<Record<Unreadable, string>> = {
  newer:
    "A draft was saved by a newer version of this site, and is left as it is. Reload the page to get that version.",
  damaged: "A draft in this browser's storage is damaged, and is left as it is.",
};

function warningsOf({ shelf }: Bench): string[] {
  return [
    shelf.hasUnsaved &&
      "This browser's storage is full or switched off, so your changes are not saved. Download them before you leave.",
    shelf.wasCopied &&
      "Another tab changed this draft at the same moment. Both texts are in the list, and this tab has its own open.",
    shelf.open.deleted && "Another tab deleted this draft. Any change here brings it back.",
    ...[...new Set(shelf.unreadable)].map((why) => UNREADABLE[why]),
  ].filter((warning) => typeof warning === "string");
}

function deletedView(bench: Bench, deleted: readonly Draft[]): TemplateResult {
  function restore({ id }: Draft): void {
    bench.changeDraft((shelf) => shelf.setDeleted(id, false));
    required("#draft").focus();
  }
  function erase({ id, name }: Draft): void {
    if (!confirm(`Erase “${name}” for good? It cannot be brought back.`)) return;
    bench.changeDraft((shelf) => shelf.erase(id));
    required("#draft").focus();
  }
  const draftView = (draft: Draft): TemplateResult => html`
    <li class="controls">
      <span>${titleOf(draft, deleted)}</span>
      <button class="restore" @click=${() => restore(draft)}>Bring back</button>
      <button class="erase" @click=${() => erase(draft)}>Erase for good</button>
    </li>`;
  return html`
    <details id="deleted" ?open=${bench.message?.at === "deleted"}>
      <summary>${count(deleted.length, "deleted draft")}</summary>
      <ul>${deleted.map(draftView)}</ul>
    </details>`;
}

export function draftsView(bench: Bench): TemplateResult {
  const { open, drafts } = bench.shelf;
  const deleted = drafts.filter((draft) => draft.deleted);
  const offered = [open, ...drafts.filter(({ id, deleted }) => id !== open.id && !deleted)];
  offered.sort((a, b) => a.id.localeCompare(b.id));
  const isKept = drafts.some(({ id }) => id === open.id);

  function deleteOpen(): void {
    bench.changeDraft((shelf) => shelf.setDeleted(open.id, true));
    bench.say("deleted", `“${open.name}” is deleted. You can bring it back below.`);
  }
  async function openFile({ target }: { target: HTMLInputElement }): Promise<void> {
    const [file] = target.files ?? [];
    if (file) await startFromFile(bench, file);
    // The same file may be chosen again.
    target.value = "";
  }

  return html`
    <section id="drafts" aria-label="Drafts">
      <div class="controls">
        <label>Draft<select id="draft" @change=${({ target }: { target: HTMLSelectElement }) => bench.changeDraft((shelf) => shelf.switchTo(target.value))}>
          ${offered.map((draft) => html`<option value=${draft.id} .selected=${live(draft === open)}>${titleOf(draft, offered)}</option>`)}
        </select></label>
        <button id="delete" ?disabled=${!isKept} @click=${deleteOpen}>Delete</button>
        <button id="blank" @click=${() => startBlank(bench)}>New draft</button>
        <button @click=${() => required("#open").click()}>Open a file</button>
        <input id="open" type="file" accept=".json,.jsonc,.txt" hidden @change=${openFile}>
        <button id="lost-lists" @click=${() => startFromLostLists(bench)}>Start from the lost lists</button>
      </div>
      <div id="warnings" role="alert">${warningsOf(bench).map((warning) => html`<p class="error">${warning}</p>`)}</div>
      ${messageAt(bench, "start")} ${messageAt(bench, "deleted")}
      ${deleted.length > 0 ? deletedView(bench, deleted) : nothing}
    </section>`;
}
