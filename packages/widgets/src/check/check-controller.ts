import type { Actor, Input, Skill, Task, Units } from "@skillwright/core";
import { ABILITY_SKILL, own, toName, verbOf } from "@skillwright/core/internal";
import type { ReactiveController, ReactiveElement } from "lit";
import { inUnits } from "../base/format.ts";
import { SETTING_NAMES } from "../base/rules-element.ts";
import { addToActor, memberActor, readSheet } from "../chips/member-actor.ts";
import { addToParty, ownersOf, widgetOwner } from "../chips/owners.ts";
import { type Changes, type Entries, type Entry, type Errors, isOn, noteError, textOf } from "../form/entries.ts";
import type { FormController } from "../form/form-controller.ts";
import { actorFieldOf } from "../form/read-entries.ts";
import { isForeign } from "../form/strays.ts";
import { OPPONENT_ENTRY, opponentFor } from "../opponents/pick.ts";
import type { Frame } from "../parts/card.ts";
import type { PartyController, PartyView } from "../party/party-controller.ts";
import { personalInputs } from "../party/personal.ts";
import { namedForAbility } from "./ability.ts";
import { announceChange, type SkillEventType } from "./announce.ts";
import { findTask, nearestTask, requireTask } from "./choose-task.ts";
import { copyText } from "./clipboard.ts";
import { DICE_NAMES, resultOf } from "./dice.ts";
import { fitChoices } from "./fit-choices.ts";
import { type Examples, layerEntries } from "./layer-entries.ts";
import { stillProficient } from "./proficiency.ts";
import { checkWithOdds, impliedInputs, readInputs } from "./read-check.ts";
import { sortStrays } from "./strays.ts";
import type { CheckView, SkillEventDetail } from "./view.ts";

/** What an element tells the controller about the check that it shows. */
export interface CheckSetup extends Examples {
  readonly opposingSkills: readonly Skill[];
  readonly units: Units;
  readonly frame: Frame;
  /** The attributes that the element has besides its task's inputs. */
  readonly ownNames: readonly string[];
  /** The reader's own character acts, where the page names no one. */
  readonly followsReader: boolean;
}

type Actions = Pick<CheckView, "enter" | "chooseTask" | "chooseMember" | "roll" | "finishTypingDie" | "copy">;

type Host = ReactiveElement & {
  eventDetail(): object | undefined;
  reportRoll(detail: SkillEventDetail): void;
  logTypedRoll(): void;
};

/** The attributes that leave a check what it was. */
const KEEP_THE_ROLL: readonly string[] = [...SETTING_NAMES, ...DICE_NAMES, "conceal", "locked"];

/** The reader sees the same field, so it keeps its value. */
const isSameField = (one: Input, other: Input | undefined): boolean =>
  one.kind === other?.kind && one.label === other.label;

/** Turns a form's entries into a check, and tells the page what the reader does with it. */
export class CheckController implements ReactiveController {
  readonly #host: Host;
  readonly #form: FormController;
  readonly #party: PartyController;
  readonly #events: { readonly type: SkillEventType; readonly detail: object | undefined }[] = [];
  #memberId: string | undefined;
  #rollCount = 0;
  #copyStatus = "";

  constructor(host: Host, form: FormController, party: PartyController) {
    this.#host = host;
    this.#form = form;
    this.#party = party;
    host.addController(this);
    // A roll was made for one check. A site that swaps its pages in place turns the tag into another.
    form.onAttributeChange = (name) => {
      if (!KEEP_THE_ROLL.includes(name) && !isForeign(name)) form.forget(DICE_NAMES);
    };
  }

  /** Events wait for the drawing, so that a listener finds the widget as its reader sees it. */
  hostUpdated(): void {
    const general = this.#events.length > 0 && this.#host.eventDetail();
    if (!general) return;
    for (const { type, detail } of this.#events.splice(0)) {
      const whole = { ...general, ...detail } as SkillEventDetail;
      if (type === "skill-roll") this.#host.reportRoll(whole);
      else announceChange(this.#host, whole);
    }
  }

  view(setup: CheckSetup): CheckView {
    const { skill, namedSkill, units, frame } = setup;
    // With a borrowed ruleset or the reader's own skill, the page's attributes were written for another, and are no mistake.
    const mayFit = (entry: Entry): boolean => entry.origin !== "page" || frame.isRulesetBorrowed || this.#isSkillPicked;
    const stored = this.#party.view(setup.followsReader);
    this.#followMember(stored, skill);
    const { task, notices: taskNotices } = this.#chooseTask(setup, mayFit);
    const { entries, notices } = fitChoices(task, layerEntries(setup, task, this.#form, stored), mayFit);

    const pageNames = [...this.#form.pageEntries.keys(), ...this.#form.lockedNames];
    const { ignored, errors } = sortStrays(this.#isSkillPicked ? [] : pageNames, task, namedSkill, setup.ownNames);
    const widget = widgetOwner(skill.rules, entries, errors, (changes) => this.#act("skill-change", changes, units));
    const party = addToParty(stored, widget);
    const sheet = this.#whoActs(skill, entries, errors, stored);
    const hasFeatList = stored.chosen ? stored.chosen.actor.feats : this.#form.pageEntries.has("feats");
    const actor = addToActor(hasFeatList ? sheet : stillProficient(sheet), memberActor(widget));
    const opponent = opponentFor(task, entries, setup.opposingSkills);
    const entered = readInputs(task, entries, errors, party.chosen && personalInputs(party.chosen, task));
    const checked =
      errors.size > 0
        ? undefined
        : noteError(entries, errors, undefined, () => {
            const attempt = checkWithOdds(task, entered, actor, opponent);
            return { attempt, result: resultOf(attempt, entries) };
          });

    const opponentBonus = opponent && checked?.attempt.inputs.opponentBonus;
    const inputs = opponentBonus === undefined ? entered : { ...entered, opponentBonus };
    const implied = checked ? impliedInputs(checked.attempt, inputs) : {};
    const names = [actor, ...party.members.map((member) => member.actor)].flatMap(namesIn);
    const actions = this.#actions(setup, task, party, opponent !== undefined);
    return {
      ...this.#form.toForm(units),
      entries,
      errors,
      values: { ...sheet, ...implied, ...inputs },
      inUnits: (text) => inUnits(text, units, names),
      ...actions,
      frame,
      skill: namedForAbility(skill, inputs),
      namedSkill,
      task,
      inputs,
      impliedInputs: implied,
      actor,
      owners: ownersOf(party.chosen, widget, () => actions.enter({})),
      opponent,
      attempt: checked?.attempt,
      result: checked?.result,
      party,
      conceal: isOn(entries.get("conceal")),
      ignored,
      notices: [...taskNotices, ...notices],
      rollCount: this.#rollCount,
      copyStatus: this.#copyStatus,
    };
  }

  /** Who acts, before anything that is switched on for them. */
  #whoActs(skill: Skill, entries: Entries, errors: Errors, { chosen, missing }: PartyView): Actor {
    const sheet = readSheet(skill.rules, entries, errors, chosen?.actor);
    if (skill.id === ABILITY_SKILL && sheet.bonus !== undefined)
      errors.set("bonus", 'An ability check takes a score, as in abilities="str 16". Remove bonus.');
    if (missing && Object.keys(sheet).length === 0) errors.set("member", missing);
    return sheet;
  }

  #actions({ skill, namedSkill, units }: CheckSetup, task: Task, { chosen }: PartyView, hasOpponent: boolean): Actions {
    const enter = (changes: Changes): void => {
      // An opponent and a bonus for them are two answers to one question, so the later holds.
      if (OPPONENT_ENTRY in changes) this.#form.forget(["opponentBonus"]);
      if (hasOpponent && "opponentBonus" in changes) this.#form.enter({ [OPPONENT_ENTRY]: "" }, units);
      this.#act("skill-change", changes, units);
      if (chosen) this.#party.keepPersonal(chosen, task, Object.keys(changes));
    };
    return {
      enter,
      chooseTask: (taskId) => {
        const next = requireTask(skill, namedSkill, taskId);
        this.#forgetWhere((name) => {
          const input = own(task.inputs, name);
          return input !== undefined && !isSameField(input, own(next.inputs, name));
        });
        enter({ task: taskId });
      },
      chooseMember: (memberId) => {
        this.#party.choose(memberId, units);
        enter({});
      },
      roll: (dice, detail) => {
        this.#rollCount++;
        this.#act("skill-roll", dice, units, detail);
      },
      finishTypingDie: () => this.#host.updateComplete.then(() => this.#host.logTypedRoll()),
      copy: (text) => this.#copy(text),
    };
  }

  get #isSkillPicked(): boolean {
    return this.#form.readerEntries.has("skill");
  }

  #chooseTask(
    { skill, namedSkill, presets }: CheckSetup,
    mayFit: (entry: Entry) => boolean,
  ): { task: Task; notices: string[] } {
    const entry = this.#form.entry("task");
    const wanted = entry ? textOf(entry) : String(presets.task ?? "");
    if (!entry || !mayFit(entry) || findTask(skill, namedSkill, wanted))
      return { task: requireTask(skill, namedSkill, wanted), notices: [] };
    const task = nearestTask(skill, namedSkill, wanted);
    const lacking = toName(verbOf({ id: wanted }));
    return { task, notices: [`${skill.rules.name} has no "${lacking}" task, so this shows the nearest.`] };
  }

  /** What the reader typed about one character is not true of the next. */
  #followMember({ chosen }: PartyView, { tasks }: Skill): void {
    if (chosen?.id === this.#memberId) return;
    this.#memberId = chosen?.id;
    const isPersonal = (name: string): boolean => tasks.some(({ inputs }) => own(inputs, name)?.personal);
    this.#forgetWhere((name) => actorFieldOf(name) !== undefined || isPersonal(name));
  }

  /** Takes back some of what the reader entered, and the dice, which were thrown for something else. */
  #forgetWhere(isStale: (name: string) => boolean): void {
    const names = [...this.#form.readerEntries.keys()];
    this.#form.forget([...names.filter(isStale), ...DICE_NAMES]);
  }

  #act(type: SkillEventType, changes: Changes, units: Units, detail?: object): void {
    this.#form.enter(changes, units);
    // Each roll is reported, but one drawing has only one change to report.
    if (type === "skill-roll" || this.#events.at(-1)?.type !== type) this.#events.push({ type, detail });
    this.#copyStatus = "";
  }

  async #copy(text: string): Promise<void> {
    const isCopied = await copyText(text, this.#host);
    this.#copyStatus = `${isCopied ? "Copied" : "Could not copy. Select this"}: ${text}`;
    this.#host.requestUpdate();
  }
}

/** The reader's own words in an actor, which no change of units may touch. */
const namesIn = ({ name, bonuses = [] }: Actor): string[] =>
  [name, ...(Array.isArray(bonuses) ? bonuses : []).map((bonus) => bonus?.label)].filter(
    (each) => typeof each === "string",
  );
