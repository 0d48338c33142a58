import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import { required } from "../../page.ts";
import type { Bench } from "../bench.ts";
import { titleOf } from "../drafts/draft.ts";
import { EXAMPLES, startBlank, startFromExample, startFromFile } from "../drafts/start.ts";
import { deletedView } from "./deleted.ts";
import { messageAt } from "./message.ts";
import { warningsView } from "./warnings.ts";

export function draftsView(bench: Bench): TemplateResult {
  const { open, drafts } = bench.shelf;
  const offered = [open, ...drafts.filter(({ id, deleted }) => id !== open.id && !deleted)];
  offered.sort((a, b) => a.id.localeCompare(b.id));
  const isKept = drafts.some(({ id }) => id === open.id);

  function deleteOpen(): void {
    bench.changeDraft((shelf) => shelf.delete(open.id));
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
        ${EXAMPLES.map((example) => html`<button id=${example.id} @click=${() => startFromExample(bench, example)}>Start from ${example.name}</button>`)}
      </div>
      ${warningsView(bench)}
      ${messageAt(bench, "start")} ${messageAt(bench, "deleted")}
      ${deletedView(bench)}
    </section>`;
}
