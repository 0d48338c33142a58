import type { Skill, Task } from "@skillwright/core";
import { ABILITY_SKILL, toName } from "@skillwright/core/internal";
import { PageError } from "../base/errors.ts";
import { taskText } from "../describe/check.ts";
import { caveatIf, type Described, joined, type Wishes } from "../describe/description.ts";
import { isBlank, textOf } from "../form/entries.ts";
import type { RuleSource } from "../loading/rule-source.ts";
import { headerLists } from "../parts/header-lists.ts";
import { CheckElement, type LoadedSkill } from "./check-element.ts";
import { plainTask } from "./choose-task.ts";
import { DICE_NAMES } from "./dice.ts";
import { nearestSkill, OPENING_SKILL, offeredSkills, sameSkill } from "./offered-skills.ts";
import type { CheckView, NamedSkill } from "./view.ts";

export interface LoadedOffers extends LoadedSkill {
  /** Set where the reader picks the skill. `skill` is then only the first of them. */
  readonly offers?: readonly Skill[];
}

export interface PickingView extends CheckView {
  /** The lists of skills and tasks for the card's header, where the reader picks. */
  readonly skillPicker?: unknown;
}

/** A widget whose reader picks the skill and the task, unless its tag or its page has settled them. */
export abstract class PickingElement<
  View extends PickingView = PickingView,
  Loaded extends LoadedOffers = LoadedOffers,
> extends CheckElement<View, Loaded> {
  /** Tells which tasks the reader may pick. A widget with no use for other skills leaves it out. */
  protected isOffered?(task: Task): boolean;

  /** The element's own entries that mean something else for another task. */
  protected readonly entriesOfTask: readonly string[] = [];

  /** The entries that hold skill bonuses, for which an ability check has no use. */
  protected readonly entriesOfBonuses: readonly string[] = ["bonus"];

  /** @internal The label of the list that sets `skill`. */
  protected readonly skillLabel: string = "Skill";

  /** Neither the tag nor the page has named or locked the skill or the task. */
  protected get isSkillOpen(): boolean {
    const { pageEntries, lockedNames } = this.formController;
    const isSettled = (name: string): boolean => !isBlank(pageEntries.get(name)) || lockedNames.includes(name);
    return !(this.constructor as typeof CheckElement).skillId && !["skill", "task"].some(isSettled);
  }

  protected get hasReaderPicked(): boolean {
    return this.formController.readerEntries.has("skill");
  }

  get #offersSkills(): boolean {
    return this.isOffered !== undefined && this.isSkillOpen;
  }

  protected override get namedSkill(): NamedSkill {
    const named = super.namedSkill;
    return this.#offersSkills && !named.id ? { id: OPENING_SKILL } : named;
  }

  /** The whole ruleset is loaded once, so a pick waits for nothing. */
  protected override rulesKey(): string | undefined {
    return this.#offersSkills ? "any skill" : super.rulesKey();
  }

  protected async loadOffers(source: RuleSource): Promise<LoadedOffers> {
    if (!this.#offersSkills) return this.loadSkill(source);
    const ruleset = await source.ruleset();
    const offers = offeredSkills(ruleset, (task) => this.isOffered?.(task) ?? false);
    const [skill] = offers;
    if (!skill) throw new PageError(`${ruleset.name} has no check for this widget.`);
    return { skill, opposingSkills: ruleset.skills, offers };
  }

  protected pickingView(loaded: LoadedOffers): PickingView {
    const { skill, offers } = loaded;
    if (!offers) return this.checkView(loaded);
    const [skillId, taskId] = [this.namedSkill.id, textOf(this.formController.entry("task"))];
    const same = sameSkill(offers, skillId, taskId);
    const view = this.checkView({ ...loaded, skill: same ?? nearestSkill(offers, skillId, taskId) ?? skill });
    const lacking = `${skill.rules.name} has no ${toName(skillId)} to pick here, so this shows the nearest.`;
    return { ...view, notices: same ? view.notices : [lacking], skillPicker: this.#picker(view, offers) };
  }

  /** @internal A tag keeps the list of skills for as long as it names none. */
  protected override describeView(view: View, wishes: Wishes): Described {
    const general = super.describeView(view, wishes);
    const hasList = this.isSkillOpen && !this.hasReaderPicked;
    const lockable = hasList ? [{ name: "skill", label: this.skillLabel }] : [];
    const isSettled = wishes.locks.includes("skill") || wishes.locks.includes("task");
    if (hasList && !isSettled) return joined({ lockable }, general);
    const skill = view.skillPicker ? view.skill.id : textOf(view.entries.get("skill"));
    const texts = { skill: skill || undefined, task: this.isOffered && taskText(view.task) };
    const losesList = this.isSkillOpen && this.hasReaderPicked;
    return joined(
      // Named first as well, so that these two lead the tag.
      { texts, lockable },
      general,
      { texts },
      caveatIf(losesList, "The snippet names your pick, so its readers get no list to pick from."),
    );
  }

  #picker(view: CheckView, offers: readonly Skill[]): unknown {
    const pickTask = (taskId: string): void => {
      this.formController.forget(this.entriesOfTask);
      view.chooseTask(taskId);
      view.enter({ skill: view.skill.id });
    };
    const pickSkill = (skillId: string): void => {
      const picked = offers.find(({ id }) => id === skillId) ?? view.skill;
      const plain = this.isGiven("dc") ? plainTask(picked) : undefined;
      const inputNames = view.skill.tasks.flatMap(({ inputs }) => Object.keys(inputs));
      this.formController.forget([...this.entriesOfTask, ...inputNames, ...DICE_NAMES]);
      const isAbility = skillId === ABILITY_SKILL;
      if (isAbility || view.skill.id === ABILITY_SKILL) this.formController.forget(this.entriesOfBonuses);
      const setAside = isAbility ? this.entriesOfBonuses.filter((name) => this.isGiven(name)) : [];
      const emptied = Object.fromEntries(setAside.map((name) => [name, undefined]));
      view.enter({ ...emptied, skill: skillId, task: (plain ?? picked.tasks[0])?.id });
    };
    return headerLists(view, [
      { name: "skill", label: this.skillLabel, rows: offers, chosen: view.skill.id, pick: pickSkill },
      { name: "task", label: "Task", rows: view.skill.tasks, chosen: view.task.id, pick: pickTask },
    ]);
  }
}
