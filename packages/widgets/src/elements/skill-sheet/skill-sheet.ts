import type { Actor, Result, Ruleset } from "@skillwright/core";
import { ACTOR_FIELD_NAMES, signed, sumText } from "@skillwright/core/internal";
import { type CSSResultGroup, html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { announceRoll } from "../../check/announce.ts";
import { chipRow } from "../../chips/chip-row.ts";
import { addToActor, memberActor, readSheet } from "../../chips/member-actor.ts";
import { type Owner, ownersOf, widgetOwner } from "../../chips/owners.ts";
import { actorCaveats, actorTexts, addedActor, CHIPS_LOCK } from "../../describe/actor.ts";
import { caveatIf, type Described, joined, PARTY_CAVEAT, ROLL_CAVEAT } from "../../describe/description.ts";
import { noteError, textOf } from "../../form/entries.ts";
import { type Form, followToggle } from "../../form/form.ts";
import { FormElement } from "../../form/form-element.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { tellCheck } from "../../log/tell-check.ts";
import { answer, type Headline } from "../../parts/answer.ts";
import { linesTable, notesList } from "../../parts/breakdown.ts";
import { header } from "../../parts/card.ts";
import { memberFields } from "../../parts/check-fields.ts";
import { fieldGrid } from "../../parts/fields.ts";
import { smallNotice } from "../../parts/messages.ts";
import { missingMember } from "../../parts/notices.ts";
import { PartyController, type PartyView } from "../../party/party-controller.ts";
import { partyStyles } from "../../party/styles.ts";
import { RowOrder } from "./row-order.ts";
import { notesOf, rowsOf, type SheetRow } from "./rows.ts";

interface SheetView extends Form {
  readonly ruleset: Ruleset;
  readonly party: PartyView;
  /** Absent with no character, and while anything is wrong. */
  readonly actor: Actor | undefined;
  readonly rows: readonly SheetRow[];
  /** Absent with no character. */
  readonly owners: readonly [Owner, ...Owner[]] | undefined;
}

interface SheetRoll {
  /** A roll belongs to one character under one ruleset, and goes when either changes. */
  readonly key: string;
  readonly skillName: string;
  readonly result: Result;
  readonly count: number;
}

const keyOf = ({ actor, ruleset }: SheetView): string => JSON.stringify([actor, ruleset.name]);

function sheetHeadline({ actor, errors, party }: SheetView, roll: SheetRoll | undefined): Headline | undefined {
  if (errors.size > 0) return undefined;
  if (!actor && party.members.length > 0)
    return { title: "Who are you?", detail: "Choose once, and every widget on this site will know." };
  if (!actor) return { title: "No character", detail: "Add one to the party to see their skills." };
  const detail = roll
    ? `${roll.skillName}: ${sumText(roll.result.die, roll.result.total)}.`
    : "Open a skill to see its sources.";
  return { title: actor.name ?? "A character", detail };
}

/** One character's skills, each with its breakdown and a roll. */
export class SkillSheet extends FormElement<Ruleset, SheetView> {
  static override styles: CSSResultGroup = [FormElement.styles, partyStyles];
  /** @internal */
  static override entryNames: readonly string[] = ["member", "locked", ...ACTOR_FIELD_NAMES];

  readonly #party = new PartyController(this, this.formController);
  readonly #order = new RowOrder();
  #lastRoll: SheetRoll | undefined;

  protected loadRules(source: RuleSource): Promise<Ruleset> {
    return source.ruleset();
  }

  protected override preferredRuleset(): string | undefined {
    return this.#party.ruleset;
  }

  protected prepareView(ruleset: Ruleset): SheetView {
    const form = this.plainForm();
    const { entries, errors } = form;
    const named = this.#party.view(true);
    const widget = widgetOwner(ruleset.rules, entries, errors, form.enter);
    const ofPage = named.chosen ? {} : readSheet(ruleset.rules, entries, errors);
    const hasOwnActor = Object.keys(ofPage).length > 0;
    const isAlone = named.members.length === 1 && !hasOwnActor && !named.missing;
    const party = isAlone ? { ...named, chosen: named.members[0] } : named;
    const sheet = hasOwnActor ? ofPage : party.chosen?.actor;
    const actor = sheet && addToActor(sheet, memberActor(widget));
    if (party.missing && !actor) errors.set("member", party.missing);
    const rows =
      actor && errors.size === 0 ? noteError(entries, errors, undefined, () => rowsOf(ruleset, actor)) : undefined;
    return {
      ...form,
      ruleset,
      party,
      actor: rows && actor,
      rows: rows && actor ? this.#order.arrange(rows, actor, ruleset) : [],
      owners: sheet && ownersOf(party.chosen, widget),
    };
  }

  /** @internal */
  protected override forgetReader(): void {
    super.forgetReader();
    this.#lastRoll = undefined;
  }

  /** @internal */
  protected describeView(view: SheetView): Described {
    const { ruleset, entries, party, actor } = view;
    const member = entries.get("member");
    const shown = actor && !party.chosen ? actor : addedActor(ruleset.rules, entries);
    return joined(
      {
        texts: { member: member?.origin === "page" ? textOf(member) : undefined, ...actorTexts(shown) },
        lockable: [...memberFields(party, () => {}).map(({ name, label }) => ({ name, label })), CHIPS_LOCK],
      },
      actorCaveats(ruleset.rules, entries, party.chosen),
      caveatIf(!actor, PARTY_CAVEAT),
      caveatIf(this.#lastRoll?.key === keyOf(view), ROLL_CAVEAT),
    );
  }

  #roll(view: SheetView, { name, inputs, attempt }: SheetRow): void {
    const result = attempt.roll();
    this.#lastRoll = { key: keyOf(view), skillName: name, result, count: (this.#lastRoll?.count ?? 0) + 1 };
    this.requestUpdate();
    announceRoll(
      this,
      view,
      { ...tellCheck(attempt, result, true), what: name },
      {
        task: attempt.task.id,
        inputs,
        actor: view.actor,
        odds: attempt.odds(),
        result,
      },
    );
  }

  #renderRow(view: SheetView, row: SheetRow, roll: SheetRoll | undefined): unknown {
    const { name, attempt } = row;
    const rolled =
      roll?.skillName === name ? html`<small>Rolled ${sumText(roll.result.die, roll.result.total)}</small>` : "";
    const sources = (): unknown => [linesTable(view, "Bonus", attempt.bonus), notesList(view, notesOf(row))];
    return html`
      <li part="row">
        <details ?open=${view.isOpen(name)} @toggle=${followToggle(view, name)}>
          <summary>${name} <b>${signed(attempt.bonus.total)}</b>${rolled}</summary>
          ${view.isOpen(name) ? sources() : ""}
        </details>
        <button class="roll" part="button" aria-label="Roll ${name}" @click=${() => this.#roll(view, row)}>Roll</button>
      </li>`;
  }

  protected renderView(view: SheetView): unknown {
    const { party, rows, actor, owners, ruleset } = view;
    const roll = this.#lastRoll?.key === keyOf(view) ? this.#lastRoll : undefined;
    const choose = (id: string): void => this.#party.choose(id, view.units);
    const pickers = view.isLocked("member") ? [] : memberFields(party, choose, "Choose…");
    const list = html`
      <ul class="list">${repeat(
        rows,
        ({ name }) => name,
        (row) => this.#renderRow(view, row, roll),
      )}</ul>
      <small>The latest rolled come first, and then the best. Skills that this character cannot try are left out, and so are abilities with no score.</small>
      ${notesList(view, party.chosen?.notes ?? [])}`;
    return html`
      <div class="card plain" part="card" role="group" aria-label="Skills">
        ${header("Skills", view.ruleset.name)}
        ${answer(view, { headline: sheetHeadline(view, roll), thrown: roll && { die: roll.result.die, count: roll.count } })}
        ${missingMember(party, view.errors.has("member"))}
        ${party.chosen ? smallNotice(party.otherRuleset) : ""}
        ${pickers.length > 0 ? fieldGrid({ ...view, errors: new Map() }, pickers) : ""}
        ${owners && chipRow(view, { rules: ruleset.rules, owners, panel: "chips", who: actor?.name })}
        ${actor ? list : ""}
      </div>`;
  }
}
