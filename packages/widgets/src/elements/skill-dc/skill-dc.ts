import type { Actor, Task } from "@skillwright/core";
import { toName } from "@skillwright/core/internal";
import { type CSSResultGroup, css, html } from "lit";
import { CheckElement, type LoadedSkill } from "../../check/check-element.ts";
import type { CheckView } from "../../check/view.ts";
import { type Changes, textOf } from "../../form/entries.ts";
import { type Field, namesOf } from "../../form/field.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { answer } from "../../parts/answer.ts";
import { breakdownPanel, pickedBreakdown } from "../../parts/breakdown.ts";
import { card } from "../../parts/card.ts";
import { checkAnswer } from "../../parts/check-answer.ts";
import { bonusField, mainFields, visibleInputs } from "../../parts/check-fields.ts";
import { diceRow, rollButton } from "../../parts/dice-row.ts";
import { fieldGrid } from "../../parts/fields.ts";
import { notices } from "../../parts/notices.ts";
import { rulePanel } from "../../parts/rule-panel.ts";
import { PopoverController } from "../../popover/popover-controller.ts";
import { popoverStyles } from "../../popover/styles.ts";
import { withPageDc } from "./page-dc.ts";
import { canRoll, type MemberCheck, type MemberRoll, memberChecks, partyRows } from "./party-rows.ts";

interface DcView extends CheckView {
  readonly checks: readonly MemberCheck[];
}

const partyStyles = css`
  .party :is(th, td) { padding: .2em .3em; vertical-align: middle; }
  .party th { width: 100%; }
  .party td { white-space: nowrap; }
  .party .face { width: 36px; }
`;

/** The limits on the skill's other tasks, since a plain check cannot tell which of them the page means. */
function unapplied({ skill, task }: CheckView): string {
  const reasonsOf = ({ needs }: Task): unknown[] => needs.map(({ reason }) => reason);
  const others = task.general === "check" ? [...new Set(skill.tasks.flatMap(reasonsOf))] : [];
  return others.filter((reason) => typeof reason === "string" && !reasonsOf(task).includes(reason)).join(" ");
}

function titleOf({ task, skill, inputs, attempt, conceal }: CheckView): string {
  const skillName = inputs.specialty ? `${skill.name} (${toName(String(inputs.specialty)).toLowerCase()})` : skill.name;
  const name = task.general === "check" ? skillName : task.name;
  return attempt?.dc && !conceal ? `${name}, DC\u00a0${attempt.dc.total}` : name;
}

/** A check that reads as part of its sentence, and opens a popover with the chances and a roll. */
export class SkillDc extends CheckElement<DcView> {
  static override styles: CSSResultGroup = [CheckElement.styles, popoverStyles, partyStyles];
  /** @internal */
  static override entryNames: readonly string[] = [...CheckElement.entryNames, "dc"];

  protected override readonly followsReader: boolean = false;

  readonly #popover = new PopoverController(this);
  readonly #rolls = new Map<string, MemberRoll>();
  #rollCount = 0;

  protected override exampleActor(): Actor {
    return { bonus: 0 };
  }

  /** @internal */
  protected override forgetReader(): void {
    super.forgetReader();
    this.#rolls.clear();
  }

  protected override exampleInputs(): Changes {
    return {};
  }

  protected override presets(): Changes {
    return { task: "check", ...(!this.isGiven("dc") && { skill: "climb" }) };
  }

  /** A long page has many found phrases, so each loads and works out nothing until it is opened. */
  get #isAsleep(): boolean {
    return this.hasAttribute("data-skill-found") && !this.#popover.wasOpened;
  }

  protected override rulesKey(): string | undefined {
    return this.#isAsleep ? undefined : super.rulesKey();
  }

  protected loadRules(source: RuleSource): Promise<LoadedSkill> {
    return this.loadSkill(source);
  }

  protected prepareView({ skill }: LoadedSkill): DcView {
    const view = withPageDc(this.checkView(skill), this.formController.pageEntries);
    return { ...view, checks: memberChecks(view) };
  }

  protected override render(): unknown {
    const dc = textOf(this.formController.entry("dc"));
    const ownWords = `${dc ? `DC ${dc} ` : ""}${textOf(this.formController.entry("skill")) || "Climb"} check`;
    const label = `Roll: ${this.textContent.trim() || ownWords}`;
    return this.#popover.render(html`<slot>${ownWords}</slot>`, label, this.#isAsleep ? "" : super.render());
  }

  /** The task's main inputs, but for those that the sentence has fixed. */
  #fields(view: DcView): Field[] {
    const isFixed = (name: string): boolean => this.isGiven(name) || name === "specialty";
    const inputs = visibleInputs(view).filter(({ name }) => !isFixed(name) || view.errors.has(name));
    return mainFields(inputs, view.party.members.length > 0 ? [] : [bonusField(view)]);
  }

  protected renderView(view: DcView): unknown {
    const { attempt, checks } = view;
    const fields = this.#fields(view);
    const hasParty = checks.length > 0;
    const rollers = checks.filter((check) => canRoll(check, view.conceal));
    const rollAll = rollers.length > 1 ? rollButton(() => this.#roll(view, rollers), "Roll for everyone") : "";
    const limits = unapplied(view);
    const explained = (hasParty ? checks : [{ label: "", attempt }]).flatMap(({ label, attempt }) =>
      attempt ? { label, attempt } : [],
    );
    return card(view, {
      title: titleOf(view),
      result: html`
        ${
          hasParty
            ? partyRows(view, checks, this.#rolls, (check) => this.#roll(view, [check]))
            : answer(view, { ...checkAnswer(view), shownFields: namesOf(fields) })
        }
        ${notices(view)}
        ${limits ? html`<small><b>Not applied:</b> ${limits}</small>` : ""}`,
      form: html`${fieldGrid(view, fields)}${view.party.members.length > 0 ? rollAll : diceRow(view)}`,
      panels: [rulePanel(view), breakdownPanel(() => pickedBreakdown(view, explained))],
    });
  }

  #roll(view: DcView, checks: readonly MemberCheck[]): void {
    for (const { attempt, member, inputs, key } of checks) {
      if (!attempt) continue;
      const result = attempt.roll();
      this.#rolls.set(key, { result, count: ++this.#rollCount });
      view.roll({}, { actor: member.actor, inputs, odds: attempt.odds(), result });
    }
  }
}
