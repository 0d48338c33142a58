import type { Actor, Attempt, Task } from "@skillwright/core";
import { makesRow, numeral, signed, sumText, tabledTasks } from "@skillwright/core/internal";
import { type CSSResultGroup, css, html } from "lit";
import { CheckElement, type LoadedSkill } from "../../check/check-element.ts";
import { tasksUnder } from "../../check/choose-task.ts";
import type { CheckView, InputValues, SkillEventDetail } from "../../check/view.ts";
import { caveatIf, type Described, joined, PARTY_CAVEAT, type Wishes } from "../../describe/description.ts";
import type { Changes } from "../../form/entries.ts";
import { type Field, inputField, namesOf } from "../../form/field.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import type { Told } from "../../log/log.ts";
import { tellCheck } from "../../log/tell-check.ts";
import { type Answer, answer, type Headline } from "../../parts/answer.ts";
import { breakdownPanel, pickedBreakdown } from "../../parts/breakdown.ts";
import { card } from "../../parts/card.ts";
import { assumptionsOf } from "../../parts/check-answer.ts";
import { bonusField } from "../../parts/check-fields.ts";
import { checkRollButton, dieBox } from "../../parts/dice-row.ts";
import { fieldGrid } from "../../parts/fields.ts";
import { notices } from "../../parts/notices.ts";
import { type CheckFields, optionsPanel } from "../../parts/options-panel.ts";
import { rulePanel } from "../../parts/rule-panel.ts";
import { dcTableElement, shownMembers, type TableWords } from "./table.ts";
import { type TableView, tableView } from "./table-view.ts";

const tableStyles = css`
  .scroll { overflow-x: auto; }
  .scroll[tabindex] th[scope="row"] { min-width: 9em; }
  td { white-space: nowrap; }
  td small { white-space: normal; }
  .group th, .made small { font-weight: 700; }
  .group { background: var(--tint); }
  .indented th { padding-left: 1.2em; }
  tbody tr.made { background: color-mix(in srgb, var(--good) 22%, #0000); }
`;

function rangeOfDcs({ rows, skill, conceal }: TableView): string {
  const dcs = rows.flatMap(({ dc }) => dc ?? []);
  if (conceal) return `Roll ${skill.name}`;
  if (dcs.length === 0) return "No DC applies";
  return `DC ${[...new Set([Math.min(...dcs), Math.max(...dcs)])].map(numeral).join(" to ")}`;
}

function tableHeadline(view: TableView, words: TableWords): Headline | undefined {
  const { attempt, result, rows } = view;
  if (!attempt) return undefined;
  if (result) {
    const made = rows.filter((row) => makesRow(row, result.die)).length;
    const title = view.conceal ? `Total: ${numeral(result.total)}` : words.tally(made, rows.length);
    return { title, detail: `Rolled ${sumText(result.die, result.total)}.` };
  }
  const title = rangeOfDcs(view);
  if (view.hasChances) return { title, detail: `At ${signed(attempt.bonus.total)}.` };
  return { title, detail: shownMembers(view).length > 0 ? "" : "Give a bonus to see the chances." };
}

function tableFields(view: TableView): Field[] {
  const fields = [
    ...view.sharedInputs.filter(({ main }) => main).map(inputField),
    { ...bonusField(view), placeholder: "none" },
  ];
  if (view.party.members.length === 0 || view.conceal) return fields;
  return [
    ...fields,
    { name: "partyColumns", kind: "flag", label: "Show the party", value: shownMembers(view).length > 0 },
  ];
}

/** The table of DCs for the skill that its `skill` attribute names, a house rule's own included. */
export class SkillDcTable extends CheckElement<TableView> {
  static override styles: CSSResultGroup = [CheckElement.styles, tableStyles];

  protected override readonly followsReader: boolean = false;

  protected readonly tableWords: TableWords = {
    heading: "Task",
    made: "Made",
    missed: "Missed",
    tally: (made, all) => `Makes ${made} of ${all}.`,
  };

  /** What the rows are worked out for, where the form gives nothing else. */
  protected readonly usualInputs: InputValues = {};

  protected override exampleActor(): Actor {
    return {};
  }

  /** The book's own DCs are the question. */
  protected override exampleInputs(_task: Task): Changes {
    return {};
  }

  protected tasksInTable({ skill, namedSkill }: CheckView): readonly Task[] {
    return tasksUnder(namedSkill, tabledTasks(skill));
  }

  protected loadRules(source: RuleSource): Promise<LoadedSkill> {
    return this.loadSkill(source);
  }

  protected prepareView(loaded: LoadedSkill): TableView {
    const view = this.checkView(loaded);
    return tableView(view, this.tasksInForm(view), this.usualInputs);
  }

  /** A table's roll has no one DC, so the log names the rows that it made. */
  protected override tellRoll(view: TableView, detail: SkillEventDetail): Told {
    const told = tellCheck(view.attempt as Attempt, detail.result, true);
    const { made = [] } = detail;
    if (view.conceal) return told;
    const text = `${told.text} ${this.tableWords.tally(made.length, view.rows.length)}`;
    return { ...told, text, breakdown: [...told.breakdown, ...made.map((row) => `${this.tableWords.made}: ${row}`)] };
  }

  /** @internal */
  protected fieldsOf(view: TableView): CheckFields {
    return { onCard: tableFields(view), inputs: view.sharedInputs, hasCharacter: true };
  }

  /** @internal A task may have no row, where one of its inputs has taken it away. */
  protected override tasksInForm(view: CheckView): readonly Task[] {
    return view.entries.has("task") ? [view.task] : this.tasksInTable(view);
  }

  /** @internal */
  protected override describeView(view: TableView, wishes: Wishes): Described {
    return joined(super.describeView(view, wishes), caveatIf(view.party.members.length > 0, PARTY_CAVEAT));
  }

  protected renderView(view: TableView): unknown {
    const { attempt, result, rows, rollCount } = view;
    const title = `${view.skill.name} DCs`;
    const fields = this.fieldsOf(view);
    const given: Answer = {
      headline: tableHeadline(view, this.tableWords),
      assumptions: rows.flatMap((row) => assumptionsOf(view, row.attempt)),
      thrown: result && { die: result.die, count: rollCount },
    };
    const madeBy = ({ die }: Changes): object => ({
      made: rows.filter((row) => makesRow(row, Number(die))).map(({ label }) => label),
    });
    const roll = checkRollButton(view, madeBy);
    return card(
      view,
      {
        title,
        isWide: true,
        result: html`
          ${answer(view, { ...given, shownFields: namesOf(fields.onCard) })}
          ${attempt && !view.conceal ? dcTableElement(view, this.tableWords) : ""}
          ${notices(view, shownMembers(view).length > 0)}`,
        form: html`${fieldGrid(view, fields.onCard)}<div class="dice" part="dice">${roll}${dieBox(view)}</div>`,
        panels: [
          rulePanel(
            view,
            view.sections.map(({ task }) => task),
          ),
          optionsPanel(view, fields),
          breakdownPanel(() => pickedBreakdown(view, attempt ? rows : [])),
        ],
      },
      { title, answer: answer(view, given), roll },
    );
  }
}
