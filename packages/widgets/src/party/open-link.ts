// A party in the page's address. Few visits have one, so this module is loaded on demand.
import { adoptStyles, html, render } from "lit";
import { plainButton } from "../parts/buttons.ts";
import { errorAlert } from "../parts/messages.ts";
import { cardStyles } from "../styles/card.ts";
import { controlStyles } from "../styles/controls.ts";
import { panelStyles } from "../styles/panels.ts";
import { fromLink } from "./link.ts";
import { offer, undoButton } from "./offer.ts";
import { partyStore } from "./store.ts";
import { dialogStyles, partyStyles } from "./styles.ts";
import { receive } from "./update.ts";

const DIALOG_ID = "skill-party-dialog";

/** Shows the offer or the error over a page that has no `<skill-party>` to do so. */
function showDialog(): void {
  if (document.getElementById(DIALOG_ID)) return;
  const store = partyStore();
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { id: DIALOG_ID }));
  const root = holder.attachShadow({ mode: "open" });
  adoptStyles(root, [cardStyles, controlStyles, panelStyles, partyStyles, dialogStyles]);
  const dialog = root.appendChild(Object.assign(document.createElement("dialog"), { ariaLabel: "A party's link" }));
  const close = (): void => dialog.close();
  let news = "";
  const tell = (words: string): void => {
    news = words;
    if (!news) close();
  };
  const draw = (): void => {
    const { offered, error } = store;
    const outcome = html`
      ${news ? html`<p role="status">${news}</p>` : ""}
      <div class="row">${plainButton("Close", close)}${news ? undoButton(close) : ""}</div>`;
    render(
      html`
        <div class="card">
          ${errorAlert(error)}
          ${offered ? offer(offered, tell) : outcome}
        </div>`,
      dialog,
    );
  };
  store.addEventListener("change", draw);
  dialog.addEventListener("close", () => {
    store.removeEventListener("change", draw);
    holder.remove();
    store.act(() => store.closeOffer());
  });
  draw();
  dialog.showModal();
}

export async function openLink(link: string): Promise<void> {
  const store = partyStore();
  try {
    const party = await fromLink(link);
    store.act(() => {
      receive(party);
      // A party that could not be stored stays in the address, for the next visit.
      if (!store.offered && store.isSaved) store.closeOffer();
    });
  } catch (error) {
    store.fail(error);
  }
  if ((store.offered || store.error) && !document.querySelector("skill-party")) showDialog();
}
