// Stored data that was not saved or cannot be read, each with its way out.
import { html } from "lit";
import type { Unreadable } from "../../views/form/troubles.ts";
import { plainButton } from "./buttons.ts";
import type { LiveForm } from "./live.ts";
import { errorAlert } from "./messages.ts";

const trouble = (words: string, buttons: readonly unknown[]): unknown =>
  html`<div class="note trouble" part="notice"><small role="alert">${words}</small><div>${buttons}</div></div>`;

function unreadableNotice(form: LiveForm, unreadable: Unreadable, mend: unknown): unknown {
  const { words, item, store, isKeptHere } = unreadable;
  const what = item?.name ?? `the stored ${store}`;
  const download = plainButton("Download it", () => form.download(unreadable), `Download it: ${what}`);
  if (!isKeptHere) return trouble(words, [download]);
  const kept = item ? "It is kept, and left out for now." : "It is kept as it is, so changes are not saved.";
  return trouble(`${words} ${kept}`, [
    mend,
    download,
    plainButton("Delete it", () => form.discard(unreadable), `Delete it: ${what}`),
  ]);
}

/** `mendButton` gives the way to mend an item, where the widget has an editor for it. */
export function troubleNotices(form: LiveForm, mendButton?: (unreadable: Unreadable) => unknown): unknown {
  const { unsaved, unreadable } = form.troubles;
  return [
    errorAlert(form.context.reader.refusal),
    unsaved
      ? trouble(unsaved, [
          plainButton("Try again", form.saveAgain, "Try again to save"),
          plainButton("Download a backup", form.downloadBackup),
        ])
      : "",
    unreadable.map((each) => unreadableNotice(form, each, mendButton?.(each))),
  ];
}
