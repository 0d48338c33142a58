// What has gone wrong with the stored drafts, each with its way out.
import { download } from "@skillwright/widgets/internal/storage";
import { parse } from "jsonc-parser";
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { required } from "../../page.ts";
import { RULES_FILE } from "../../saved-rules.ts";
import type { Bench } from "../bench.ts";
import { DRAFT_FORMAT, type Draft, numberedName } from "../drafts/draft.ts";
import type { Shelf } from "../drafts/shelf.ts";
import type { Unreadable } from "../drafts/slot.ts";
import { cleanText } from "../rules-file.ts";

/** The button goes with its warning, so the focus moves to the list of drafts. */
function mend(bench: Bench, change: (shelf: Shelf) => void): void {
  bench.changeDraft(change);
  required("#draft").focus();
}

function unsavedView(bench: Bench): TemplateResult {
  const { unsaved, drafts } = bench.shelf;
  function tryAgain(): void {
    mend(bench, (shelf) => shelf.save());
    bench.say("start", bench.shelf.hasUnsaved ? "Still not saved." : "Saved.", bench.shelf.hasUnsaved);
  }
  const downloadButton = (draft: Draft): TemplateResult =>
    html`<button class="download" @click=${() => download(RULES_FILE, draft.text)}>Download “${numberedName(draft, drafts)}”</button>`;
  return html`
    <div id="unsaved">
      <p>
        <b class="error">Your changes are not saved,</b> as this browser's storage is full or switched off. Download them
        before you leave, or make room: delete a draft, and then erase it.
      </p>
      <div class="controls">${unsaved.map(downloadButton)} <button class="retry" @click=${tryAgain}>Try again</button></div>
    </div>`;
}

/** Whatever can still be made out, even in JSON that is cut short. */
function remainsOf({ stored }: Unreadable): { name?: string; text?: string; isNewer: boolean } {
  const { name, text, version } = parse(stored) ?? {};
  return {
    ...(typeof name === "string" && { name }),
    ...(typeof text === "string" && { text: cleanText(text) }),
    isNewer: typeof version === "number" && version > DRAFT_FORMAT.version,
  };
}

function unreadableView(bench: Bench, unreadable: Unreadable): TemplateResult {
  const { id, problem, stored } = unreadable;
  const { name, text, isNewer } = remainsOf(unreadable);
  const save = (): void => download(`draft-${id}.json`, stored);
  function saveAndErase(): void {
    save();
    mend(bench, (shelf) => shelf.erase(id));
  }
  return html`
    <div class="unreadable">
      <p>
        <b class="error">${name ? `The draft “${name}”` : "A draft with no name"} cannot be read,</b> and is left as it is.
        ${problem} ${isNewer ? "Reload the page to get that version." : nothing}
      </p>
      <div class="controls">
        ${text ? html`<button class="open" @click=${() => mend(bench, (shelf) => shelf.start(text, name ?? id))}>Open a copy of its text</button>` : nothing}
        <button class="download" @click=${save}>Download</button>
        <button class="erase" @click=${saveAndErase}>Download and erase</button>
      </div>
    </div>`;
}

function otherTabsNews({ copy, open, isOpenGone }: Shelf): string[] {
  return [
    copy && `Another tab changed “${copy.name}” as well. Both texts are kept: this tab's is now a draft of its own.`,
    isOpenGone && "This draft is no longer in the browser's storage. Any change here saves it again.",
    !isOpenGone && open.deleted && "Another tab deleted this draft. Any change here brings it back.",
  ].filter((news) => typeof news === "string");
}

export const warningsView = (bench: Bench): TemplateResult => html`
  <div id="warnings" role="alert">
    ${bench.shelf.hasUnsaved ? unsavedView(bench) : nothing}
    ${otherTabsNews(bench.shelf).map((news) => html`<p class="error">${news}</p>`)}
    ${bench.shelf.unreadable.map((each) => guard([each.id, each.stored], () => unreadableView(bench, each)))}
  </div>`;
