import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { stores } from "../../loading/page-stores.ts";
import { plainButton } from "../../templates/parts/buttons.ts";
import { errorAlert } from "../../templates/parts/messages.ts";
import { troubleNotices } from "../../templates/parts/troubles.ts";
import { offerNotice, offerStyles } from "../../templates/party/offer.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import { dialogStyles, partyStyles } from "../../templates/styles/party.ts";
import { type Form, formOf } from "../../views/form/form.ts";
import { type OfferReader, type OfferView, offerView } from "../../views/roster/offer-view.ts";
import { formActions } from "../actions/form.ts";
import { offerActions } from "../actions/offers.ts";
import { retrace } from "../actions/undo.ts";
import type { Host, Loop, Widget } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

interface DialogView extends Form {
  readonly offer: OfferView | undefined;
  readonly undoLabel: string | undefined;
}

/** Lit gives an element before it is in the page. */
function showOnArrival(dialog: Element | undefined): void {
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());
}

function draw(view: DialogView, host: Host<OfferReader, DialogView>): unknown {
  const { offer, undoLabel, context } = view;
  const { news } = context.reader;
  const close = (): void => host.element.shadowRoot?.querySelector("dialog")?.close();
  const leave = (): void => {
    host.element.remove();
    stores().inbox.close();
  };
  const undo = (): void => {
    retrace(host, "party", "undo");
    close();
  };
  const onDone = (): void => host.afterDrawing((drawn) => drawn.undoLabel ?? close());
  const live = { ...view, ...formActions(host, view), ...offerActions(host, onDone) };
  const outcome = html`
    ${news ? html`<p role="status">${news}</p>` : ""}
    <div class="row">${plainButton("Close", close)}${undoLabel ? plainButton(`Undo ${undoLabel}`, undo) : ""}</div>`;
  return html`
    <dialog aria-label="A party's link" ${ref(showOnArrival)} @close=${leave}>
      <div class="card">
        ${errorAlert(context.stored.inbox.value.error)}
        ${troubleNotices(live)}
        ${offer ? offerNotice(live, offer) : outcome}
      </div>
    </dialog>`;
}

const dialogWidget: Widget<true, OfferReader, DialogView> = {
  styles: [...widgetStyles, partyStyles, offerStyles, dialogStyles],
  load: async () => true,
  view: (_, context) => ({
    ...formOf(context, { reads: ["party"] }),
    offer: offerView(context),
    undoLabel: context.reader.undos?.at(-1)?.label,
  }),
  draw,
};

/** Shows a link's offer or its error over a page that has no `<skill-party>` to do so. Its tag is not promised. */
export class PartyDialog extends WidgetElement {
  protected readonly loop: Loop = new WidgetLoop(this, dialogWidget);
}
