import type { Ruleset } from "@skillwright/core";
import { RULESET_IDS } from "@skillwright/core/internal";
import { html } from "lit";
import { stores } from "../../loading/page-stores.ts";
import type { Party } from "../../party/format.ts";
import type { Member } from "../../party/member.ts";
import { builtUnder } from "../../party/times.ts";
import { rosterCard } from "../../templates/cards/roster.ts";
import { offerStyles } from "../../templates/party/offer.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import { editorStyles } from "../../templates/styles/editor.ts";
import { partyStyles } from "../../templates/styles/party.ts";
import type { Changes } from "../../views/form/entries.ts";
import type { OfferReader } from "../../views/roster/offer-view.ts";
import { type RosterView, rosterView, SHARE_PANEL } from "../../views/roster/roster-view.ts";
import { formActions } from "../actions/form.ts";
import { listActions } from "../actions/list.ts";
import { offerActions, receive } from "../actions/offers.ts";
import { editParty, orRefuse } from "../actions/saving.ts";
import { sharingActions } from "../actions/sharing.ts";
import { keepUnsavedInView } from "../widget/unsaved-in-view.ts";
import type { Host, Loop, Widget } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";
import { ShareTasks } from "./share-tasks.ts";

/** The widget's two fields are the party's own. */
function enterInParty(host: Host, { partyName, partyRuleset }: Changes): void {
  const ruleset = RULESET_IDS.find((id) => id === partyRuleset);
  const changes = { ...(typeof partyName === "string" && { name: partyName }), ...(ruleset && { ruleset }) };
  orRefuse(host, () => editParty(host, (party) => ({ ...party, ...changes })));
}

/** The reader's characters, which every other widget on the site then offers. */
export class SkillParty extends WidgetElement {
  /** @internal */
  static override entryNames: readonly string[] = ["party"];

  readonly #sharing = new ShareTasks(this, () => this.#sharedParty);
  /** The offer or the error that was last brought into view. */
  #lastAsked: unknown;

  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(this, {
    styles: [...widgetStyles, partyStyles, editorStyles, offerStyles],
    followsPartyRuleset: () => true,
    load: (source) => source.ruleset(),
    view: rosterView,
    draw: (view, host) => this.#draw(view, host),
  } satisfies Widget<Ruleset, OfferReader, RosterView>);

  constructor() {
    super();
    keepUnsavedInView(this);
    this.loadTasks.add(this.#sharing.link).add(this.#sharing.qrCode);
  }

  /** @internal */
  override partySource(): string | object | undefined {
    return (this.given.page.entries.get("party")?.value as string | object | undefined) ?? super.partySource();
  }

  protected override updated(): void {
    const { error, offered } = stores().inbox.value;
    if (!this.view) return;
    const asked = error ?? offered;
    if (asked && asked !== this.#lastAsked) this.renderRoot.querySelector<HTMLElement>(".answers")?.focus();
    this.#lastAsked = asked;
  }

  get #sharedParty(): Party | undefined {
    return this.given.reader.openPanels.has(SHARE_PANEL)
      ? builtUnder(stores().party.value, this.builtInRuleset)
      : undefined;
  }

  #draw(view: RosterView, host: Host<OfferReader, RosterView>): unknown {
    const live = {
      ...view,
      ...formActions(host, view),
      ...listActions(host, "party"),
      ...offerActions(host, () => host.focus(".answers")),
      ...sharingActions(host, view.party),
      enter: (changes: Changes) => enterInParty(host, changes),
      receive: (party: Party) => orRefuse(host, () => receive(party)),
    };
    const sheet = ({ id }: Member): unknown =>
      html`<skill-sheet member=${id} locked="member" .ruleset=${this.ruleset} .houseRules=${this.houseRules} .units=${this.units}></skill-sheet>`;
    return rosterCard(live, this.#sharing.share, sheet);
  }
}
