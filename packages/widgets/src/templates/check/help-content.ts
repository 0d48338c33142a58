// What "What would help?" holds. It is loaded, with the core's advice, when a reader first opens it.
import type { HelpfulChange } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { helpView, type Offer } from "../../views/help/help-view.ts";
import { plainButton } from "../parts/buttons.ts";
import type { HelpContent } from "../parts/live.ts";

export const helpContent: HelpContent = (form, { asked, tried, tryChange }) => {
  const everything = `all the advice for ${asked.who}`;
  const showsAll = form.isOpen(everything);
  const { summary, groups, more } = helpView(asked, form, showsAll, tried?.id);
  const isTried = ({ id }: HelpfulChange): boolean => id === tried?.id;

  function offerButton(offer: Offer): TemplateResult {
    const name = `${asked.who} ${offer.id}`;
    const toggle = (): void => {
      tryChange(isTried(offer) ? undefined : offer);
      // One who could not try gets a row of their own, with new buttons.
      form.focus(`[data-offer="${CSS.escape(name)}"]`);
    };
    return html`
      <button part="button" data-offer=${name} aria-pressed=${isTried(offer)} @click=${toggle}>
        <span>${offer.label}</span> <b>${offer.figures}</b>
        <small>${isTried(offer) ? "Trying it. Tap again to go back." : offer.note}</small>
      </button>`;
  }

  const group = ({ title, offers }: (typeof groups)[number]): TemplateResult =>
    html`<fieldset class="offers"><legend>${title}</legend>${repeat(offers, ({ id }) => id, offerButton)}</fieldset>`;
  const noLongerHelps = tried && !groups.some(({ offers }) => offers.some(isTried));
  return html`
    <p class="needed">${summary}</p>
    ${noLongerHelps ? plainButton(`Stop trying: ${tried.label}`, tryChange) : ""}
    ${repeat(groups, ({ title }) => title, group)}
    ${more > 0 ? plainButton(showsAll ? "Show the best few" : `Show ${more} more`, () => form.setOpen(everything, !showsAll)) : ""}`;
};
