// How a party comes and goes: links and files.
import { listOf } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { plainButton } from "../parts/buttons.ts";
import { typedValue } from "../parts/controls.ts";
import type { LiveForm } from "../parts/live.ts";
import { noticeWith } from "../parts/messages.ts";
import { retryButton } from "../parts/status.ts";

/** What takes a moment, or a request, to make. */
export interface Share {
  /** Undefined while it is being compressed. */
  readonly link: string | undefined;
  readonly qrCode: ((link: string) => unknown) | undefined;
  readonly hasQrCodeFailed: boolean;
}

export interface SharingActions {
  copyLink(link: string): void;
  /** The reader takes the link away by hand. */
  noteSent(): void;
  exportParty(): void;
  importFile(file: File): void;
  openPastedLink(text: string): void;
}

type LiveSharing = LiveForm & SharingActions;

const FROM_DISK = html`<p class="note" part="notice">This page is on your disk, so its link and code open only on this device. For the players, export a file, or put the page on a website.</p>`;

function qrPlace({ link, qrCode, hasQrCodeFailed }: Share): unknown {
  if (hasQrCodeFailed) return noticeWith("The QR code did not load.", retryButton);
  return link && qrCode?.(link);
}

/** A browser may clear its storage, so the reader hears, quietly, of what is nowhere else. */
export const backupReminder = (form: LiveForm, stores: readonly string[]): unknown =>
  stores.length > 0
    ? html`<p class="offer reminder"><small>No file or link has your latest changes to the ${listOf(stores)}.</small>${plainButton("Back up", form.downloadBackup)}</p>`
    : "";

/** A paste opens the link at once. One that is typed waits for Enter. */
export function linkBox({ openPastedLink }: LiveSharing): TemplateResult {
  const open = (event: Event): void => {
    const text = typedValue(event);
    (event.target as HTMLInputElement).value = "";
    if (text.trim()) openPastedLink(text);
  };
  const openIfPasted = (event: InputEvent): void => {
    if ((event.data?.length ?? Infinity) > 1 && !event.inputType?.startsWith("delete") && !event.isComposing)
      open(event);
  };
  return html`
    <div>
      <label for="pastedLink">Were you sent a party's link? Paste it here</label>
      <div class="box text"><input id="pastedLink" name="pastedLink" part="input" inputmode="url" placeholder="https://…" autocomplete="off" @input=${openIfPasted} @change=${open}></div>
    </div>`;
}

export function sharing(form: LiveSharing, share: Share, hasLinkBox: boolean): TemplateResult {
  const { link = "" } = share;
  const chooseFile = ({ target }: Event): void =>
    (target as Element).closest(".panel")?.querySelector<HTMLElement>("[type=file]")?.click();
  const importChosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) form.importFile(file);
    input.value = "";
  };
  return html`
    <div>
      <label for="link">This link carries the whole party</label>
      <div class="box text"><input id="link" name="link" part="input" readonly .value=${link} @copy=${form.noteSent}></div>
    </div>
    ${location.protocol === "file:" ? FROM_DISK : ""}
    <div class="row">
      <button part="button" ?disabled=${!link} @click=${() => form.copyLink(link)}>Copy link</button>
      ${plainButton("Export", form.exportParty)}
      ${plainButton("Download a backup", form.downloadBackup)}
      <button part="button" @click=${chooseFile}>Import</button>
    </div>
    <small>Export gives the party alone, for your players. A backup also has your opponents and log. Import takes either.</small>
    ${qrPlace(share)}
    ${hasLinkBox ? linkBox(form) : ""}
    <input type="file" accept=".json,.jsonc,.txt" hidden @change=${importChosen}>`;
}
