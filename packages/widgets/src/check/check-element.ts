import type { Actor, Skill, Task } from "@skillwright/core";
import { opposingSkillId, own, type Rules } from "@skillwright/core/internal";
import { SETTING_NAMES } from "../base/rules-element.ts";
import { describeCheck } from "../describe/check.ts";
import type { Described, Wishes } from "../describe/description.ts";
import { type Changes, type Entry, isOn, textOf } from "../form/entries.ts";
import { FormElement } from "../form/form-element.ts";
import { inputValue } from "../form/read-entries.ts";
import { CHECK_NAMES } from "../form/strays.ts";
import { INPUT_NAMES } from "../generated/skills.ts";
import type { RuleSource } from "../loading/rule-source.ts";
import { logRoll, type Told } from "../log/log.ts";
import { tellCheck } from "../log/tell-check.ts";
import { OPPONENT_ENTRY } from "../opponents/pick.ts";
import { opponentList } from "../opponents/store.ts";
import type { CheckFields } from "../parts/options-panel.ts";
import { PartyController } from "../party/party-controller.ts";
import { announceRoll } from "./announce.ts";
import { CheckController } from "./check-controller.ts";
import { readSkillName } from "./choose-task.ts";
import { faceOf } from "./dice.ts";
import { checkWithOdds } from "./read-check.ts";
import type { CheckView, NamedSkill, SkillEventDetail } from "./view.ts";

export interface LoadedSkill {
  readonly skill: Skill;
  /** The skills that resist its tasks. They may be left out until the reader picks an opponent. */
  readonly opposingSkills: readonly Skill[];
}

/** A widget about one task of one skill: a calculator, a table, a check in a sentence or a scene. */
export abstract class CheckElement<
  View extends CheckView = CheckView,
  Loaded extends LoadedSkill = LoadedSkill,
> extends FormElement<Loaded, View> {
  /** @internal */
  static override entryNames: readonly string[] = CHECK_NAMES;
  /** @internal */
  static override inputNames: readonly string[] = INPUT_NAMES;
  /** @internal Where omitted, the `skill` attribute names it. */
  static skillId: string | undefined;

  readonly #party = new PartyController(this, this.formController);
  readonly #check = new CheckController(this, this.formController, this.#party);

  /** The reader's own character acts, where the page names no one. A widget for the whole party turns this off. */
  protected readonly followsReader: boolean = true;

  constructor() {
    super();
    opponentList.follow(this);
  }

  /** Who acts, where neither does. */
  protected exampleActor(): Actor {
    return { bonus: 5 };
  }

  /** The situation to open on, where the page gives no task, input or actor. */
  protected exampleInputs(task: Task): Changes {
    return task.example ?? {};
  }

  /** What the element supplies where the page leaves it out, such as `skill` or `task`. */
  protected presets(): Changes {
    return {};
  }

  protected isGiven(name: string): boolean {
    return this.formController.pageEntries.has(name);
  }

  get #class(): typeof CheckElement {
    return this.constructor as typeof CheckElement;
  }

  protected get namedSkill(): NamedSkill {
    const { skillId } = this.#class;
    return skillId
      ? { id: skillId }
      : readSkillName(textOf(this.formController.entry("skill")) || String(this.presets().skill ?? ""));
  }

  protected override rulesKey(): string | undefined {
    return `${this.namedSkill.id} ${this.facesOpponent}`;
  }

  protected get facesOpponent(): boolean {
    return this.formController.readerEntries.has(OPPONENT_ENTRY);
  }

  protected async loadSkill(source: RuleSource): Promise<LoadedSkill> {
    const skill = await source.skill(this.namedSkill.id);
    return { skill, opposingSkills: await this.loadOpposingSkills(source, skill) };
  }

  protected loadOpposingSkills(source: RuleSource, { tasks }: Skill): Promise<Skill[]> {
    const ids = this.facesOpponent ? tasks.flatMap((task) => opposingSkillId(task) ?? []) : [];
    return Promise.all(ids.map((id) => source.skill(id)));
  }

  protected checkView({ skill, opposingSkills }: LoadedSkill): CheckView {
    this.addProperties(skill.tasks.flatMap(({ inputs }) => Object.keys(inputs)));
    return this.#check.view({
      skill,
      opposingSkills,
      namedSkill: this.namedSkill,
      units: this.shownUnits,
      frame: this.frameFor(skill.rules),
      ownNames: [...SETTING_NAMES, ...this.#class.entryNames],
      presets: this.presets(),
      followsReader: this.followsReader,
      exampleActor: this.exampleActor(),
      exampleInputs: (task) => this.exampleInputs(task),
    });
  }

  /** @internal */
  protected abstract fieldsOf(view: View): CheckFields;

  /** @internal The tasks whose inputs the form holds. */
  protected tasksInForm({ task }: View): readonly Task[] {
    return [task];
  }

  /** @internal */
  protected describeView(view: View, wishes: Wishes): Described {
    return describeCheck(view, {
      fields: this.fieldsOf(view),
      tasks: this.tasksInForm(view),
      entryNames: this.#class.entryNames,
      hasExampleActor: Object.keys(this.exampleActor()).length > 0,
      ...wishes,
    });
  }

  /** @internal What an event says about the check as it now stands. Undefined while nothing is drawn. */
  eventDetail(): object | undefined {
    if (!this.currentView) return undefined;
    const { task, inputs, actor, attempt, result } = this.currentView;
    return { task: task.id, inputs, actor, odds: structuredClone(attempt?.odds()), result };
  }

  /** @internal */
  reportRoll(detail: SkillEventDetail): void {
    const view = this.currentView;
    if (view) announceRoll(this, view, this.tellRoll(view, detail), detail);
  }

  /** @internal An opposed check waits for its second die, which a concealed one has no box for. */
  logTypedRoll(): void {
    const view = this.currentView;
    if (!view?.result || !(view.result.outcome || view.conceal)) return;
    logRoll(this.tellRoll(view, this.eventDetail() as SkillEventDetail), view.inUnits);
  }

  /** What the log says of a roll. The event names the roller, who in a list of the party is not the view's actor. */
  protected tellRoll({ task, opponent, conceal }: View, { inputs, actor, result }: SkillEventDetail): Told {
    return tellCheck(checkWithOdds(task, inputs, actor, opponent), result, conceal);
  }

  protected override get rulesInUse(): Rules | undefined {
    return this.currentView?.skill.rules;
  }

  protected override entryValue(name: string, entry: Entry): unknown {
    if (name === "conceal") return isOn(entry);
    if (name === "die" || name === "opponentDie") return faceOf(entry);
    const input = this.currentView && own(this.currentView.task.inputs, name);
    return input ? inputValue(name, input, entry) : super.entryValue(name, entry);
  }

  protected override unsetValue(name: string): unknown {
    if (name === "conceal") return false;
    return name === "member" ? this.currentView?.party.chosen?.id : this.presets()[name];
  }
}
