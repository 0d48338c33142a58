// Asks before another party touches the reader's own.
import { count } from "@skillwright/core/internal";
import { css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { AboutNamesakes, OfferLine, OfferView } from "../../views/roster/offer-view.ts";
import { plainButton } from "../parts/buttons.ts";
import type { LiveForm } from "../parts/live.ts";

export interface OfferActions {
  tick(offer: OfferView, lines: readonly OfferLine[], isOn: boolean): void;
  update(offer: OfferView, about: AboutNamesakes): void;
  replace(offer: OfferView): void;
  keepMine(): void;
}

type LiveOffer = LiveForm & OfferActions;

export const offerStyles = css`
  .changes { padding: 0; list-style: none; }
  .changes label { display: flex; gap: .6em; align-items: center; min-height: 44px; font-size: 1em; line-height: 1.2; }
  .whose { display: flex; justify-content: space-between; align-items: center; border-bottom: 1px solid var(--line); }
  .quiet { justify-self: start; margin-left: -.4em; text-align: left; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;

const OLDER_PANEL = "older values";

function changeLine(form: LiveOffer, offer: OfferView, line: OfferLine): TemplateResult {
  const { who, words, doubt, isTicked } = line;
  const tick = ({ target }: Event): void => form.tick(offer, [line], (target as HTMLInputElement).checked);
  return html`<li><label><input type="checkbox" part="input" .checked=${live(isTicked)} @change=${tick}><span>${
    who ? html`<span class="unseen">${who}, </span>` : ""
  }${words}${doubt && html`<span class="unseen">. </span><small>${doubt}</small>`}</span></label></li>`;
}

/** The changes to one character stand under their name, with one button for them all. */
function changeLists(form: LiveOffer, offer: OfferView, all: readonly OfferLine[]): unknown {
  return [...new Set(all.map(({ who }) => who))].map((who) => {
    const lines = all.filter((line) => line.who === who);
    const hasTicks = lines.some(({ isTicked }) => isTicked);
    const words = hasTicks ? "Leave all" : "Take all";
    const button = html`<button class="quiet" aria-label="${words}: ${who}" @click=${() => form.tick(offer, lines, !hasTicks)}>${words}</button>`;
    return html`
      <div>
        ${who ? html`<div class="whose"><b>${who}</b>${lines.length > 1 ? button : ""}</div>` : ""}
        <ul class="changes">${lines.map((line) => changeLine(form, offer, line))}</ul>
      </div>`;
  });
}

function olderValues(form: LiveOffer, offer: OfferView): unknown {
  if (offer.older.length === 0) return "";
  const isOpen = form.isOpen(OLDER_PANEL);
  return html`
    <button class="quiet" aria-expanded=${isOpen} @click=${() => form.setOpen(OLDER_PANEL, !isOpen)}>${
      isOpen ? "Hide" : "Show"
    } ${count(offer.older.length, "older value")} that you have changed since</button>
    ${isOpen ? changeLists(form, offer, offer.older) : ""}`;
}

export function offerNotice(form: LiveOffer, offer: OfferView): TemplateResult {
  const { offered, names, lines, older, namesakes, onlyMine } = offer;
  const canUpdate = lines.length > 0 || namesakes || older.some(({ isTicked }) => isTicked);
  return html`
    <div class="note stack" part="notice">
      <p role="alert">
        Take <b>${offered.name || "this party"}</b>? It has ${names || "no one"}.
        ${lines.length > 0 ? "An update makes the ticked changes, and keeps the rest." : "Nothing in it is new to you."}
      </p>
      ${changeLists(form, offer, lines)}
      ${olderValues(form, offer)}
      ${namesakes ? html`<p>You have ${namesakes} already. Is it the same character?</p>` : ""}
      <div class="row">
        ${canUpdate ? plainButton(namesakes ? "Update, as the same" : "Update my party", () => form.update(offer, "join")) : ""}
        ${namesakes ? plainButton("Update, and keep both", () => form.update(offer, "keep both")) : ""}
        ${plainButton("Replace my party", () => form.replace(offer))}
        ${plainButton("Keep mine", form.keepMine)}
      </div>
      <small>Replacing drops your own edits${onlyMine && `, and ${onlyMine}`}. You can undo either.</small>
    </div>`;
}
