// How a party comes and goes: links, files, and the browser's storage.
import { html, type TemplateResult } from "lit";
import { copyText } from "../../check/clipboard.ts";
import { loadPartyReader } from "../../loading/library.ts";
import { withinTimeLimit } from "../../loading/load-task.ts";
import { encodingWarning } from "../../loading/page-file.ts";
import { noticeWith } from "../../parts/messages.ts";
import { retryButton } from "../../parts/status.ts";
import { partyButton } from "../../party/party-button.ts";
import { partyStore } from "../../party/store.ts";
import { receive } from "../../party/update.ts";
import type { Share } from "./share-controller.ts";

/** Brings some news into the reader's view. */
type Tell = (news: string) => void;

/** Long enough for the browser to have started the download. */
const FILE_LIFETIME_MS = 60_000;

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "party.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFETIME_MS);
}

export function storageNotice(): unknown {
  const store = partyStore();
  const { text, problem } = store.stored;
  if (!problem) {
    if (store.isSaved) return "";
    return html`<p class="note" part="notice" role="alert">The party is not saved: this browser's storage is full or forbidden. Export it to keep it.</p>`;
  }
  const discard = (): void => {
    if (confirm("Delete the stored party that cannot be read?")) store.discardUnreadable();
  };
  return html`
    <div class="note stack" part="notice">
      <p role="alert">The stored party cannot be read. ${problem} It is kept as it is, so changes are not saved.</p>
      <div class="row">${partyButton("Download it", () => download(text ?? ""))}${partyButton("Delete it", discard)}</div>
    </div>`;
}

async function importFile({ target }: Event, tell: Tell): Promise<void> {
  const input = target as HTMLInputElement;
  const [file] = input.files ?? [];
  if (!file) return;
  input.value = "";
  const store = partyStore();
  try {
    const [{ readPartyFile }, text] = await Promise.all([withinTimeLimit(loadPartyReader()), file.text()]);
    store.act(() => {
      receive(readPartyFile(text));
      store.warning = encodingWarning(text, file.name);
    });
  } catch (error) {
    store.fail(error);
  }
  tell(store.error || store.offered ? "" : `You have the party in ${file.name}.`);
}

function qrPlace({ link, qrCode, hasQrCodeFailed }: Share): unknown {
  if (hasQrCodeFailed) return noticeWith("The QR code did not load.", retryButton);
  return link && qrCode?.(link);
}

const FROM_DISK = html`<p class="note" part="notice">This page is on your disk, so its link and code open only on this device. For the players, export a file, or put the page on a website.</p>`;

export function sharing(widget: Element, share: Share, tell: Tell): TemplateResult {
  const { party, link = "", noteSent } = share;
  const copy = async (): Promise<void> => {
    noteSent();
    const isCopied = await copyText(link, widget);
    tell(isCopied ? "The link is copied." : "The link could not be copied. Select it in its box.");
  };
  const exportFile = (): void => {
    noteSent();
    download(JSON.stringify(party, null, 2));
  };
  return html`
    <div>
      <label for="link">This link carries the whole party</label>
      <div class="box text"><input id="link" name="link" part="input" readonly .value=${link} @focus=${noteSent}></div>
    </div>
    ${location.protocol === "file:" ? FROM_DISK : ""}
    <div class="row">
      <button part="button" ?disabled=${!link} @click=${copy}>Copy link</button>
      ${partyButton("Export", exportFile)}
      ${partyButton("Import", () => widget.shadowRoot?.querySelector<HTMLElement>("[type=file]")?.click())}
    </div>
    ${qrPlace(share)}
    <input type="file" accept=".json,.jsonc,.txt" hidden @change=${(event: Event) => importFile(event, tell)}>`;
}
