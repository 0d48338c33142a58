import type { Ruleset } from "@skillwright/core";
import { type CSSResultGroup, html } from "lit";
import { announceRoll } from "../../check/announce.ts";
import { type Described, PARTY_CAVEAT } from "../../describe/description.ts";
import { FormElement } from "../../form/form-element.ts";
import { actorFieldOf } from "../../form/read-entries.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { tellCheck } from "../../log/tell-check.ts";
import { OPPONENT_ENTRY, pickedOpponent } from "../../opponents/pick.ts";
import { disclosure, header } from "../../parts/card.ts";
import { smallNotice } from "../../parts/messages.ts";
import { PartyController } from "../../party/party-controller.ts";
import { partyStyles } from "../../party/styles.ts";
import { editorStyles } from "../skill-party/styles.ts";
import { askLine } from "./ask-line.ts";
import { columnId, columnList, columnSwitches, columnsOf } from "./columns.ts";
import { fairDcChart } from "./fair-dc.ts";
import { grid } from "./grid.ts";
import { LogPanel } from "./log-panel.ts";
import { OpponentsPanel, opponentSwitches } from "./opponents-panel.ts";
import { type PartyDice, partyCheck, throwDice } from "./party-check.ts";
import { partyEditor } from "./party-editor.ts";
import { askSkill, askText, type Question } from "./question.ts";
import { results } from "./results.ts";
import { screenStyles } from "./styles.ts";
import type { ScreenView } from "./view.ts";

/** The DM's screen: the party's skills, any check for everyone, opponents and a log of every roll. */
export class SkillScreen extends FormElement<Ruleset, ScreenView> {
  static override styles: CSSResultGroup = [FormElement.styles, partyStyles, editorStyles, screenStyles];
  /** @internal */
  static override entryNames: readonly string[] = ["columns"];

  readonly #party = new PartyController(this, this.formController);
  readonly #opponents = new OpponentsPanel(this, this.formController);
  readonly #log = new LogPanel(this);
  #question: Question = {};
  #dice: PartyDice = new Map();
  #rollCount = 0;

  constructor() {
    super();
    columnList.follow(this);
  }

  protected loadRules(source: RuleSource): Promise<Ruleset> {
    return source.ruleset();
  }

  protected override preferredRuleset(): string | undefined {
    return this.#party.ruleset;
  }

  protected prepareView(ruleset: Ruleset): ScreenView {
    const form = this.plainForm();
    const { members } = this.#party.view(false);
    const columns = columnsOf(ruleset, form.entries, form.errors);
    const entries = this.formController.readerEntries;

    const { text = "", skillName, place = 0 } = this.#question;
    const column = columns.find(({ name }) => name === skillName) ?? columns[0];
    const skill = text.trim() ? undefined : column;
    const understood = skill ? askSkill(skill, place, Boolean(pickedOpponent(entries))) : askText(ruleset, text, place);
    const errors = new Map<string, string>();
    const check =
      understood.reading && partyCheck(understood.reading, { ruleset, members, entries, errors, dice: this.#dice });
    return {
      ...form,
      ...understood,
      entries,
      errors,
      pageErrors: [...form.errors.values()],
      ruleset,
      members,
      columns,
      question: skill ? { skillName: skill.name, text } : { text },
      check,
      editing: this.#opponents.editorView(form, ruleset),
      rollCount: this.#rollCount,
      ask: (question) => this.#ask(question),
      roll: (question) => this.#roll(ruleset, question),
      chooseOpponent: (id) => {
        this.#ask({ ...this.#question, ...(skill && { place: 0 }) });
        form.enter({ [OPPONENT_ENTRY]: id });
      },
    };
  }

  /** @internal */
  protected describeView({ columns }: ScreenView): Described {
    const areChosen = columnList.items.length > 0 || this.formController.pageEntries.has("columns");
    return {
      texts: { columns: areChosen ? columns.map(columnId).join(", ") : undefined },
      caveats: [PARTY_CAVEAT, "Nor does a snippet hold your opponents, your log or the check that you asked for."],
    };
  }

  /** The dice and the fields were for the last question. The opponent stays, and so does a DC from skill to skill. */
  #ask(question: Question): void {
    const staysInGrid = !question.text && !this.#question.text;
    const kept = staysInGrid ? [OPPONENT_ENTRY, "dc"] : [OPPONENT_ENTRY];
    // The fields of an actor are the opponent's editor's.
    const isStale = (name: string): boolean => !kept.includes(name) && !actorFieldOf(name);
    this.formController.forget([...this.formController.readerEntries.keys()].filter(isStale));
    this.#question = question;
    this.#dice = new Map();
  }

  #roll(ruleset: Ruleset, question: Question | undefined): void {
    if (question && question.skillName !== this.currentView?.question.skillName) this.#ask(question);
    const asked = this.prepareView(ruleset).check;
    this.#dice = asked ? throwDice(asked) : new Map();
    this.#rollCount++;
    this.requestUpdate();
    this.#report(this.prepareView(ruleset));
    this.updateComplete.then(() => this.renderRoot.querySelector(".outcome")?.scrollIntoView({ block: "nearest" }));
  }

  /** The worst first, so that the log, which shows the latest on top, is in order of result too. */
  #report(view: ScreenView): void {
    const { check } = view;
    for (const { attempt, inputs, result } of check?.tries.toReversed() ?? []) {
      if (!attempt || !result) continue;
      const detail = { task: attempt.task.id, inputs, actor: attempt.actor, odds: attempt.odds(), result };
      announceRoll(this, view, tellCheck(attempt, result, !check?.hasTarget), detail);
    }
  }

  protected renderView(view: ScreenView): unknown {
    const { ruleset, members, columns, pageErrors } = view;
    const hasParty = members.length > 0;
    const columnsPanel = {
      part: "columns",
      title: "Choose the columns",
      content: () => columnSwitches(ruleset, columns),
    };
    const noParty = html`<p part="answer"><strong>No characters</strong> Add the party, and roll for everyone from here.</p>`;
    return html`
      <div class="card" part="card" role="group" aria-label="DM's screen">
        ${header("DM's screen", ruleset.name)}
        ${pageErrors.map((message) => html`<p class="error" part="error">${message}</p>`)}
        ${smallNotice(this.#party.otherRuleset)}
        <div class="screen">
          <div class="side">
            <div class="stack">${hasParty ? [grid(view), opponentSwitches(view)] : noParty}</div>
            ${this.#opponents.render(view)}
            <div class="setup">${hasParty ? disclosure(view, columnsPanel) : ""}${partyEditor(this, view)}</div>
          </div>
          <div class="side">
            ${hasParty ? html`<div class="stack asking">${askLine(view)}${results(view)}${fairDcChart(view)}</div>` : ""}
            ${this.#log.render(view)}
          </div>
        </div>
      </div>`;
  }
}
