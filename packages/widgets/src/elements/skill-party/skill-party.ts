import type { Actor, Ruleset } from "@skillwright/core";
import { ACTOR_FIELD_NAMES, count } from "@skillwright/core/internal";
import { type CSSResultGroup, html } from "lit";
import { LoadError } from "../../base/errors.ts";
import type { Form } from "../../form/form.ts";
import { FormElement } from "../../form/form-element.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { disclosure, header } from "../../parts/card.ts";
import { retryButton } from "../../parts/status.ts";
import { type Member, type Party, PartyError } from "../../party/format.ts";
import { PartyController, pagePartySource } from "../../party/party-controller.ts";
import { partyStore } from "../../party/store.ts";
import { partyStyles } from "../../party/styles.ts";
import { button } from "./controls.ts";
import { type Draft, draftActor, rankFaults, readPaste, saveDraft } from "./draft.ts";
import { BUILT_PANEL, editor } from "./editor.ts";
import { roster } from "./roster.ts";
import { offer, sharing, storageNotice } from "./sharing.ts";

interface PartyForm extends Form {
  readonly ruleset: Ruleset;
  readonly party: Party;
  /** The character in the editor, as typed so far. */
  readonly actor: Actor;
  /** A mistake in the tag. */
  readonly pageError: string | undefined;
}

/** The reader's characters, which every other widget on the site then offers. */
export class SkillParty extends FormElement<Ruleset, PartyForm> {
  static override styles: CSSResultGroup = [FormElement.styles, partyStyles];
  /** @internal */
  static override entryNames: readonly string[] = ["party"];

  readonly #party = new PartyController(this, this.formController, () => {
    const given = this.formController.entry("party")?.value as string | object | undefined;
    return given ?? pagePartySource(this);
  });

  #draft: Draft | undefined;
  #news = "";
  /** The characters removed, with their places, the latest last. */
  readonly #removed: { readonly member: Member; readonly place: number }[] = [];
  /** Where the keyboard goes after the next drawing, since the button just pressed is about to go. */
  #nextFocus: string | undefined;

  protected loadRules(source: RuleSource): Promise<Ruleset> {
    return source.ruleset();
  }

  protected prepareView(ruleset: Ruleset): PartyForm {
    const form = this.plainForm();
    const [pageError] = form.errors.values();
    const entries = this.formController.readerEntries;
    const errors = new Map<string, string>();
    const actor = this.#draft ? draftActor(this.#draft, entries, errors, this.#draft.member?.actor) : {};
    return { ...form, entries, errors, ruleset, party: partyStore().party, actor, pageError };
  }

  protected override updated(): void {
    if (this.#nextFocus) this.renderRoot.querySelector<HTMLElement>(this.#nextFocus)?.focus();
    this.#nextFocus = undefined;
  }

  #tell(news: string, nextFocus?: string): void {
    this.#news = news;
    this.#nextFocus = nextFocus;
    this.requestUpdate();
  }

  #edit(form: PartyForm, member: Member | undefined): void {
    this.#draft = { rules: form.ruleset.rules, member };
    this.formController.forget(ACTOR_FIELD_NAMES);
    form.setOpen(BUILT_PANEL, member?.actor.ranks !== undefined);
    this.#tell("", "#paste");
  }

  #closeEditor(news: string): void {
    this.#draft = undefined;
    this.#tell(news, ".add button");
  }

  #paste(form: PartyForm, text: string): void {
    this.#draft = { rules: form.ruleset.rules, member: this.#draft?.member };
    const pasted = readPaste(text, form.ruleset);
    if (!pasted) return;
    this.#draft = { ...this.#draft, pasted };
    this.formController.forget(ACTOR_FIELD_NAMES);
    form.setOpen(BUILT_PANEL, true);
  }

  #save(form: PartyForm, draft: Draft): void {
    if (form.errors.size > 0) {
      form.setOpen(BUILT_PANEL, true);
      this.#tell("", '[aria-invalid="true"]');
      throw new PartyError("Correct the marked field first.");
    }
    if (!form.actor.name) throw new PartyError("Give the character a name.");
    // A copy, since an edit that could not be stored is applied again later.
    saveDraft(draft, new Map(form.entries));
    this.#closeEditor(`${form.actor.name} is in the party.`);
  }

  #remove({ members }: Party, member: Member): void {
    partyStore().changeMembers((all) => all.filter(({ id }) => id !== member.id));
    this.#removed.push({ member, place: members.indexOf(member) });
    this.#tell(`${member.actor.name} is removed.`, ".add button:last-of-type");
  }

  #undo(): void {
    const last = this.#removed.at(-1);
    if (!last) return;
    partyStore().addMembers([last.member], last.place);
    this.#removed.pop();
    this.#tell(`${last.member.actor.name} is back.`, ".add button");
  }

  #renderEditor(form: PartyForm, draft: Draft): unknown {
    return editor(form, {
      actor: form.actor,
      pasted: draft.pasted,
      faults: form.errors.size > 0 ? [] : rankFaults(form.ruleset, form.actor),
      paste: (text) => this.#paste(form, text),
      save: () => this.#save(form, draft),
      cancel: () => this.#closeEditor(""),
    });
  }

  #renderRoster(form: PartyForm): unknown {
    return roster({
      form,
      party: form.party,
      ruleset: form.ruleset,
      lastRemoved: this.#removed.at(-1)?.member,
      edit: (member) => this.#edit(form, member),
      remove: (member) => this.#remove(form.party, member),
      undo: () => this.#undo(),
    });
  }

  /** The way to the author's party, or why there is none. */
  #renderPageParty(party: Party): unknown {
    const { pageParty, pagePartyError } = this.#party;
    if (pagePartyError) {
      return html`
        <p class="error" part="error" role="alert">${pagePartyError.message}</p>
        ${pagePartyError instanceof LoadError ? retryButton : ""}`;
    }
    if (!pageParty || JSON.stringify(pageParty) === JSON.stringify(party)) return "";
    return button("Use this page's party", () => partyStore().receive(pageParty));
  }

  protected renderView(form: PartyForm): unknown {
    const { party, ruleset } = form;
    const { offered, error = form.pageError } = partyStore();
    const title = party.name || "The party";
    const isEmpty = party.members.length === 0;
    const news = this.#news || (isEmpty ? "Add one, and every calculator and table on this site can use it." : "");
    const share = () => sharing(this, party, (words) => this.#tell(words));
    return html`
      <div class="card plain" part="card" role="group" aria-label=${title}>
        ${header(title, ruleset.name)}
        <p part="answer" role="status"><strong>${isEmpty ? "No characters" : count(party.members.length, "character")}</strong> ${news}</p>
        ${storageNotice()}
        ${offered ? offer(offered, () => this.#tell("", "#partyName")) : ""}
        ${this.#draft ? this.#renderEditor(form, this.#draft) : this.#renderRoster(form)}
        ${error ? html`<p class="error" part="error" role="alert">${error}</p>` : ""}
        ${this.#renderPageParty(party)}
        ${disclosure(form, { part: "options", title: "Share, export and import", content: share })}
      </div>`;
  }
}
