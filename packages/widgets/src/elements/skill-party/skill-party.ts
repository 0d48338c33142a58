import type { Ruleset } from "@skillwright/core";
import { count } from "@skillwright/core/internal";
import { type CSSResultGroup, html } from "lit";
import { LoadError } from "../../base/errors.ts";
import { type Described, PARTY_CAVEAT } from "../../describe/description.ts";
import type { Form } from "../../form/form.ts";
import { FormElement } from "../../form/form-element.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { disclosure, header } from "../../parts/card.ts";
import { errorAlert, smallNotice } from "../../parts/messages.ts";
import { retryButton } from "../../parts/status.ts";
import type { Member, Party } from "../../party/format.ts";
import { offer, undoButton } from "../../party/offer.ts";
import { partyButton } from "../../party/party-button.ts";
import { PartyController, pagePartySource } from "../../party/party-controller.ts";
import { forSending } from "../../party/revisions.ts";
import { partyStore } from "../../party/store.ts";
import { partyStyles } from "../../party/styles.ts";
import { changeWithUndo } from "../../party/undo.ts";
import { hasAllOf, memberWithId, receive } from "../../party/update.ts";
import { type EditorView, editor } from "./editor.ts";
import { EditorController } from "./editor-controller.ts";
import { roster } from "./roster.ts";
import { type Share, ShareController } from "./share-controller.ts";
import { sharing, storageNotice } from "./sharing.ts";
import { editorStyles, rosterStyles } from "./styles.ts";

interface PartyForm extends Form {
  readonly ruleset: Ruleset;
  readonly party: Party;
  readonly editing: EditorView | undefined;
  /** Undefined while its panel is closed. */
  readonly share: Share | undefined;
  /** A mistake in the tag. */
  readonly pageError: string | undefined;
}

const SHARE_PANEL = "options";

/** The reader's characters, which every other widget on the site then offers. */
export class SkillParty extends FormElement<Ruleset, PartyForm> {
  static override styles: CSSResultGroup = [FormElement.styles, partyStyles, editorStyles, rosterStyles];
  /** @internal */
  static override entryNames: readonly string[] = ["party"];

  readonly #party = new PartyController(this, this.formController, () => {
    const given = this.formController.entry("party")?.value as string | object | undefined;
    return given ?? pagePartySource(this);
  });

  readonly #editor = new EditorController(this, this.formController, {
    members: () => partyStore().party.members,
    save: (edit, name) => {
      changeWithUndo(`saving ${name}`, (party) => this.#withRuleset({ ...party, members: edit(party.members) }));
      this.#tell(`${name} is in the party.`, ".add button");
    },
    cancelled: () => this.#tell("", ".add button"),
  });

  readonly #share = new ShareController(this, () =>
    this.currentView?.isOpen(SHARE_PANEL) ? forSending(this.#withRuleset(partyStore().party)) : undefined,
  );

  #news = "";
  /** The rows as they stood before a run of removals. */
  #heldRows: readonly Member[] = [];
  /** Where the keyboard goes after the next drawing, since the button just pressed is about to go. */
  #nextFocus: string | undefined;
  /** The offer or the error that was last brought into view. */
  #lastAsked: Party | string | undefined;

  protected loadRules(source: RuleSource): Promise<Ruleset> {
    return source.ruleset();
  }

  protected override preferredRuleset(): string | undefined {
    return this.#party.ruleset;
  }

  protected prepareView(ruleset: Ruleset): PartyForm {
    const form = this.plainForm();
    const [pageError] = form.errors.values();
    const { party } = partyStore();
    const share = this.#share.view();
    return { ...form, ruleset, party, editing: this.#editor.view(form, ruleset), share, pageError };
  }

  /** @internal */
  protected describeView(): Described {
    return { caveats: [PARTY_CAVEAT] };
  }

  protected override updated(): void {
    if (!this.currentView) return;
    const asked = partyStore().error ?? partyStore().offered;
    if (asked && asked !== this.#lastAsked) this.#tell("", ".answers");
    this.#lastAsked = asked;
    const preventScroll = this.#nextFocus !== ".answers" && this.#heldRows.length > 0;
    if (this.#nextFocus) this.renderRoot.querySelector<HTMLElement>(this.#nextFocus)?.focus({ preventScroll });
    this.#nextFocus = undefined;
  }

  /** A party that has no ruleset takes the one that it is built or sent under. */
  #withRuleset(party: Party): Party {
    const ruleset = party.ruleset ?? this.builtInRuleset;
    return ruleset ? { ...party, ruleset } : party;
  }

  #tell(news: string, nextFocus?: string): void {
    this.#news = news;
    this.#heldRows = [];
    this.#nextFocus = nextFocus;
    this.requestUpdate();
  }

  #rows(party: Party): Member[] {
    const held = this.#heldRows.map((member) => memberWithId(party, member.id) ?? member);
    return [...held, ...party.members.filter((member) => !held.includes(member))];
  }

  /** Nothing above the row may change its height, so the Undo button is all the news. */
  #remove(party: Party, { id, actor }: Member): void {
    if (!memberWithId(party, id)) return;
    this.#heldRows = this.#rows(party);
    changeWithUndo(`removing ${actor.name}`, (now) => ({
      ...now,
      members: now.members.filter((each) => each.id !== id),
    }));
    this.#nextFocus = ".add button:last-of-type";
  }

  #renderRoster(form: PartyForm): unknown {
    return roster({
      form,
      party: form.party,
      ruleset: form.ruleset,
      rulesetId: this.#withRuleset(form.party).ruleset,
      rows: this.#rows(form.party),
      undoButton: undoButton((news) => this.#tell(news, ".add button")),
      sheet: ({ id }) =>
        html`<skill-sheet member=${id} locked="member" .ruleset=${this.ruleset} .houseRules=${this.houseRules} .units=${this.units}></skill-sheet>`,
      edit: (member) => {
        this.#tell("");
        this.#editor.open(form, member);
      },
      remove: (member) => this.#remove(form.party, member),
    });
  }

  /** The way to the author's party, or why there is none. */
  #renderPageParty(party: Party): unknown {
    const { pageParty, pagePartyError } = this.#party;
    if (pagePartyError) {
      return html`
        ${errorAlert(pagePartyError.message)}
        ${pagePartyError instanceof LoadError ? retryButton : ""}`;
    }
    if (!pageParty || hasAllOf(party, pageParty)) return "";
    return partyButton("Use this page's party", () => receive(pageParty));
  }

  /** All that answers the reader, in one place that can be brought into view. */
  #renderAnswers({ party, pageError }: PartyForm): unknown {
    const { offered, error = pageError, warning = this.#party.pagePartyWarning } = partyStore();
    const size = party.members.length > 0 ? count(party.members.length, "character") : "No characters";
    const isNew = this.#rows(party).length === 0;
    const news = this.#news || (isNew ? "Add one, and every calculator and table on this site can use it." : "");
    const isNewsOld = this.#heldRows.length > 0;
    return html`
      <div class="stack answers" tabindex="-1">
        <p part="answer" role="status"><strong>${size}</strong> <span class=${isNewsOld ? "old" : ""}>${news}</span></p>
        ${errorAlert(error)}
        ${storageNotice()}
        ${smallNotice(warning)}
        ${smallNotice(this.#party.otherRuleset)}
        ${offered ? offer(offered, (words) => this.#tell(words, ".answers")) : ""}
      </div>`;
  }

  protected renderView(form: PartyForm): unknown {
    const title = form.party.name || "The party";
    const share = () => form.share && sharing(this, form.share, (news) => this.#tell(news, ".answers"));
    return html`
      <div class="card plain" part="card" role="group" aria-label=${title}>
        ${header(title, form.ruleset.name)}
        ${this.#renderAnswers(form)}
        ${form.editing ? editor(form.editing) : this.#renderRoster(form)}
        ${this.#renderPageParty(form.party)}
        ${disclosure(form, { part: SHARE_PANEL, title: "Share, export and import", content: share })}
      </div>`;
  }
}
