// How a party comes and goes: links, files, and the one that a page's author supplies.
import { html, type TemplateResult } from "lit";
import { PageError } from "../../base/choose.ts";
import { pageFile } from "../../base/page-file.ts";
import type { View } from "../../base/view.ts";
import { type Party, PartyError, readParty, toFragment } from "../../party/format.ts";
import { forgetLink } from "../../party/hooks.ts";
import {
  act,
  addMembers,
  change,
  discardUnreadable,
  isSaved,
  notices,
  party,
  readStorage,
  receive,
} from "../../party/store.ts";
import { button, focusSoon } from "./controls.ts";

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "party.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The author's party: an object, an inline script's id, or a URL. */
export function pageParty({ element, entries }: View): Party | undefined {
  const entry = entries.get("party");
  const source = entry?.text?.trim() ?? entry?.value;
  if (!source) return undefined;
  const json = typeof source === "string" ? pageFile(element, source, "The party") : JSON.stringify(source);
  try {
    return readParty(json);
  } catch (error) {
    throw error instanceof PartyError ? new PageError(`This page's party cannot be read. ${error.message}`) : error;
  }
}

export function offer({ element }: View): unknown {
  const { offered } = notices;
  if (!offered) return "";
  const choice = (words: string, action?: () => void): TemplateResult =>
    button(words, () => {
      action?.();
      notices.offered = undefined;
      forgetLink();
      focusSoon(element, "#partyName");
    });
  return html`
    <div class="note stack" part="notice">
      <p role="alert">Take <b>${offered.name || "this party"}</b>? It has ${offered.members.map(({ actor }) => actor.name).join(", ") || "no one"}.</p>
      <div class="row">
        ${choice("Add those I lack", () => addMembers(offered.members))}
        ${choice("Replace my party", () => change(() => offered))}
        ${choice("Keep mine")}
      </div>
    </div>`;
}

export function storageNotice(): unknown {
  const { text, problem } = readStorage();
  if (!problem)
    return isSaved()
      ? ""
      : html`<p class="note" part="notice" role="alert">The party is not saved: this browser's storage is full or forbidden. Export it to keep it.</p>`;
  const discard = (): void => {
    if (confirm("Delete the stored party that cannot be read?")) discardUnreadable();
  };
  return html`
    <div class="note stack" part="notice">
      <p role="alert">The stored party cannot be read. ${problem} It is kept as it is, so changes are not saved.</p>
      <div class="row">${button("Download it", () => download(text as string))}${button("Delete it", discard)}</div>
    </div>`;
}

export function sharing({ element }: View, tell: (news: string) => void): TemplateResult {
  const link = location.href.split("#")[0] + toFragment(party());
  const copy = (): void => {
    element.shadowRoot?.querySelector<HTMLInputElement>("#link")?.select();
    // Pages on plain http have no navigator.clipboard.
    tell(document.execCommand("copy") ? "The link is copied." : "The link is selected. Copy it from its box.");
  };
  const importFile = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const json = await input.files?.[0]?.text();
    input.value = "";
    if (json !== undefined) act(() => receive(json));
  };
  return html`
    <div class="stack">
      <div>
        <label for="link">This link carries the whole party</label>
        <div class="box"><input id="link" name="link" part="input" readonly .value=${link}></div>
      </div>
      <div class="row">
        ${button("Copy link", copy)}
        ${button("Export", () => download(JSON.stringify(party(), null, 2)))}
        ${button("Import", () => element.shadowRoot?.querySelector<HTMLElement>("[type=file]")?.click())}
      </div>
      <input type="file" accept=".json" hidden @change=${importFile}>
    </div>`;
}
