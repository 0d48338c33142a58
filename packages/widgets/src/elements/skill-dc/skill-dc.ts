import type { Actor, InputDescription, Task } from "@skillwright/core";
import { type CSSResultGroup, css, html } from "lit";
import { either, PageError } from "../../base/errors.ts";
import { CheckElement, type LoadedSkill } from "../../check/check-element.ts";
import { readSkillName } from "../../check/choose-task.ts";
import { DICE_NAMES } from "../../check/dice.ts";
import type { CheckView, NamedSkill, SkillEventDetail } from "../../check/view.ts";
import { caveatIf, type Described, joined, PARTY_CAVEAT, type Wishes } from "../../describe/description.ts";
import { type Changes, isBlank, textOf } from "../../form/entries.ts";
import { type Field, namesOf } from "../../form/field.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import type { Told } from "../../log/log.ts";
import { withOpponentField } from "../../opponents/pick.ts";
import { foundKind } from "../../page/found.ts";
import { answer } from "../../parts/answer.ts";
import { breakdownPanel, pickedBreakdown } from "../../parts/breakdown.ts";
import { card } from "../../parts/card.ts";
import { checkAnswer } from "../../parts/check-answer.ts";
import { bonusField, mainFields, visibleInputs } from "../../parts/check-fields.ts";
import { diceRow, rollButton } from "../../parts/dice-row.ts";
import { fieldGrid } from "../../parts/fields.ts";
import { notices } from "../../parts/notices.ts";
import { type CheckFields, optionsPanel } from "../../parts/options-panel.ts";
import { rulePanel } from "../../parts/rule-panel.ts";
import type { MemberCheck } from "../../party/member-check.ts";
import { partyStore } from "../../party/store.ts";
import { PopoverController } from "../../popover/popover-controller.ts";
import { popoverStyles } from "../../popover/styles.ts";
import { cellChance, currentMemberField } from "./cell-chance.ts";
import { splitChoice } from "./choice.ts";
import { withPageDc } from "./page-dc.ts";
import { canRoll, type MemberRoll, memberChecks, partyRows } from "./party-rows.ts";
import { distinctOptions, nameWithSpecialty, optionName, type SkillOption, waysOf } from "./skill-options.ts";

interface LoadedOptions extends LoadedSkill {
  readonly options: readonly SkillOption[];
}

interface DcView extends CheckView {
  readonly options: readonly SkillOption[];
  readonly checks: readonly MemberCheck[];
}

const partyStyles = css`
  .party :is(th, td) { padding: .2em .3em; vertical-align: middle; }
  .party th { width: 100%; }
  .party td { white-space: nowrap; }
  .party .face { width: 36px; }
  .party .chance { font-weight: 700; }
  .party tr:last-child { border: 0; }
  :host([data-skill-found="tables"]) { white-space: nowrap; }
  /* A wider target would take the taps meant for the next row. */
  :host([data-skill-found="tables"]) .opener::after { inset: -.1em -.5em -.1em 0; }
  .opener small { display: inline-block; min-width: 2.4em; margin-left: .2em; font-size: .85em; font-style: italic; text-align: left; }
`;

const isSameSkill = (one: NamedSkill, other: NamedSkill | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** The limits on the skill's other tasks, since a plain check cannot tell which of them the page means. */
function unapplied({ skill, task }: CheckView): string {
  const reasonsOf = ({ needs }: Task): unknown[] => needs.map(({ reason }) => reason);
  const others = task.general === "check" ? [...new Set(skill.tasks.flatMap(reasonsOf))] : [];
  return others.filter((reason) => typeof reason === "string" && !reasonsOf(task).includes(reason)).join(" ");
}

function titleOf({ task, skill, inputs, attempt, conceal, options }: DcView): string {
  const skillNames = options.length > 1 ? options.map(optionName) : [nameWithSpecialty(skill, inputs.specialty)];
  const name = task.general === "check" ? either(skillNames) : task.name;
  return attempt?.dc && !conceal ? `${name}, DC\u00a0${attempt.dc.total}` : name;
}

/** A check that reads as part of its sentence, and opens a popover with the chances and a roll. */
export class SkillDc extends CheckElement<DcView, LoadedOptions> {
  static override styles: CSSResultGroup = [CheckElement.styles, popoverStyles, partyStyles];
  /** @internal */
  static override entryNames: readonly string[] = [...CheckElement.entryNames, "dc"];

  protected override readonly followsReader: boolean = false;

  readonly #popover = new PopoverController(this);
  readonly #rolls = new Map<string, MemberRoll>();
  #rollCount = 0;
  /** The skill that the reader picked from a choice. */
  #picked: NamedSkill | undefined;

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

  get #namedSkills(): NamedSkill[] {
    const names = splitChoice(textOf(this.formController.entry("skill")));
    return names.length > 1 ? names.map(readSkillName) : [super.namedSkill];
  }

  protected override get namedSkill(): NamedSkill {
    const all = this.#namedSkills;
    const picked = all.find((each) => isSameSkill(each, this.#picked));
    return picked ?? (all[0] as NamedSkill);
  }

  /** A long page has many found links, so each draws no card until it is opened. */
  get #hasCard(): boolean {
    return !foundKind(this) || this.#popover.wasOpened;
  }

  get #showsChance(): boolean {
    return foundKind(this) === "tables" && partyStore().party.members.length > 0;
  }

  protected override rulesKey(): string | undefined {
    return this.#hasCard || this.#showsChance ? JSON.stringify([this.#namedSkills, this.facesOpponent]) : undefined;
  }

  protected async loadRules(source: RuleSource): Promise<LoadedOptions> {
    const loading = this.#namedSkills.map(async (namedSkill) => ({
      namedSkill,
      skill: await source.skill(namedSkill.id),
    }));
    const options = distinctOptions(await Promise.all(loading));
    const { skill } = options[0] as SkillOption;
    return { skill, opposingSkills: await this.loadOpposingSkills(source, skill), options };
  }

  protected prepareView({ skill: first, opposingSkills, options }: LoadedOptions): DcView {
    const skill = options.find(({ namedSkill }) => namedSkill.id === this.namedSkill.id)?.skill ?? first;
    const view = withPageDc(this.checkView({ skill, opposingSkills }), this.formController.pageEntries);
    if (options.length > 1 && view.task.general !== "check")
      throw new PageError("A choice of skills is a plain check. Remove task, or name one skill.");
    return { ...view, options, checks: memberChecks(view, waysOf(view, options)) };
  }

  protected override render(): unknown {
    const dc = textOf(this.formController.entry("dc"));
    const skills = either(splitChoice(textOf(this.formController.entry("skill")))) || "Climb";
    const ownWords = `${dc ? `DC ${dc} ` : ""}${skills} check`;
    // A cell's bare number would tell a screen reader nothing.
    const words = foundKind(this) === "tables" ? ownWords : this.textContent.trim() || ownWords;
    const chance = this.#showsChance ? cellChance(this.currentView?.checks ?? []) : undefined;
    return this.#popover.render({
      words: html`<slot>${ownWords}</slot>`,
      label: chance ? `Roll: ${words}. ${chance.title}` : `Roll: ${words}`,
      note: chance && html`<small title=${chance.title}>${chance.figure}</small>`,
      content: this.#hasCard ? super.render() : "",
    });
  }

  /** The task's inputs, but for those that the sentence has fixed. */
  #openInputs(view: DcView): InputDescription[] {
    const isFixed = (name: string): boolean => this.isGiven(name) || name === "specialty" || name in view.namedSkill;
    return visibleInputs(view).filter(({ name }) => !isFixed(name) || view.errors.has(name));
  }

  /** With no party to tell whose skill is better, the reader picks. */
  #skillPicker({ options, namedSkill, skill, enter }: DcView): Field[] {
    if (options.length === 1) return [];
    const rows = options.map((option) => ({ id: optionName(option), label: optionName(option) }));
    const set = (name: unknown): void => {
      this.#picked = options.find((option) => optionName(option) === name)?.namedSkill;
      this.formController.forget(["bonus", ...DICE_NAMES]);
      enter({});
    };
    return [
      {
        name: "choice",
        kind: "choice",
        label: "Skill",
        isNarrow: true,
        rows,
        value: nameWithSpecialty(skill, namedSkill.specialty),
        set,
      },
    ];
  }

  /** @internal */
  protected fieldsOf(view: DcView): CheckFields {
    const isAlone = view.party.members.length === 0;
    const inputs = this.#openInputs(view);
    const ofActor = isAlone ? [...this.#skillPicker(view), bonusField(view)] : [];
    return { onCard: withOpponentField(view, mainFields(inputs, ofActor)), inputs, hasCharacter: isAlone };
  }

  /** @internal The first skill of a choice is the one on show, and a tag's DC is the one that its inputs come to. */
  protected override describeView(view: DcView, wishes: Wishes): Described {
    const { entries, task, attempt, party } = view;
    const names = splitChoice(textOf(entries.get("skill")));
    const isPicked = (name: string): boolean => isSameSkill(readSkillName(name), this.namedSkill);
    const texts = {
      skill: [...names.filter(isPicked), ...names.filter((name) => !isPicked(name))].join(", "),
      ...(!task.inputs.dc && !isBlank(entries.get("dc")) && { dc: `${attempt?.dc?.total}` }),
    };
    const general = super.describeView(view, wishes);
    return joined(general, { texts, hasLayouts: false }, caveatIf(party.members.length > 0, PARTY_CAVEAT));
  }

  protected renderView(view: DcView): unknown {
    const { attempt, checks } = view;
    const isAlone = view.party.members.length === 0;
    const fields = this.fieldsOf(view);
    const ownMemberPicker = this.#showsChance ? fieldGrid(view, [currentMemberField()]) : "";
    const shown = namesOf(fields.onCard);
    const hasOptions = isAlone || fields.inputs.some(({ name }) => !shown.includes(name));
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
            : answer(view, { ...checkAnswer(view), shownFields: shown })
        }
        ${notices(view, view.party.members.length > 0)}
        ${limits ? html`<small><b>Not applied:</b> ${limits}</small>` : ""}`,
      form: html`${fieldGrid(view, fields.onCard)}${isAlone ? diceRow(view) : rollAll}${ownMemberPicker}`,
      panels: [
        rulePanel(view),
        ...(hasOptions ? [optionsPanel(view, fields)] : []),
        breakdownPanel(() => pickedBreakdown(view, explained)),
      ],
    });
  }

  /** Given a choice, each member rolls their own better skill. */
  protected override tellRoll(view: DcView, detail: SkillEventDetail): Told {
    const task = view.checks.map(({ attempt }) => attempt?.task).find((each) => each?.id === detail.task);
    return super.tellRoll({ ...view, task: task ?? view.task }, detail);
  }

  #roll(view: DcView, checks: readonly MemberCheck[]): void {
    for (const { attempt, member, inputs, key } of checks) {
      if (!attempt) continue;
      const result = attempt.roll();
      this.#rolls.set(key, { result, count: ++this.#rollCount });
      view.roll({}, { task: attempt.task.id, actor: member.actor, inputs, odds: attempt.odds(), result });
    }
  }
}
