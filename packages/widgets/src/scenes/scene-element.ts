import { describeInputs, type Ruleset, type Task } from "@skillwright/core";
import type { SceneRoll } from "@skillwright/core/scenes";
import { type CSSResultGroup, css, html } from "lit";
import { PageError } from "../base/errors.ts";
import { inUnits } from "../base/format.ts";
import { type LoadedOffers, PickingElement, type PickingView } from "../check/picking-element.ts";
import { checkWithOdds } from "../check/read-check.ts";
import type { CheckView } from "../check/view.ts";
import { membersIn, partyNotes } from "../chips/check-chips.ts";
import {
  caveatIf,
  type Described,
  joined,
  PARTY_CAVEAT,
  ROLL_CAVEAT,
  type Texts,
  type Wishes,
} from "../describe/description.ts";
import { type Changes, type Errors, noteError, textOf } from "../form/entries.ts";
import { namesOf } from "../form/field.ts";
import type { RuleSource } from "../loading/rule-source.ts";
import type { Told } from "../log/log.ts";
import { tellScene } from "../log/tell-scene.ts";
import { withOpponentField } from "../opponents/pick.ts";
import { type Answer, answer } from "../parts/answer.ts";
import { breakdownPanel, type LabelledCheck, notesList, pickedBreakdown } from "../parts/breakdown.ts";
import { card } from "../parts/card.ts";
import { assumptionsOf, standIns } from "../parts/check-answer.ts";
import { mainFields } from "../parts/check-fields.ts";
import { rollButton } from "../parts/dice-row.ts";
import { fieldGrid } from "../parts/fields.ts";
import { notices } from "../parts/notices.ts";
import { type CheckFields, optionsPanel } from "../parts/options-panel.ts";
import { rulePanel } from "../parts/rule-panel.ts";
import type { Scene, Solution } from "./scene.ts";
import { type Action, actionButtons, isUnderWay, stepsLog, type Unfolding } from "./scene-roll.ts";

export interface LoadedScene extends LoadedOffers {
  readonly ruleset: Ruleset;
}

/** What a scene is described from. Reading a field of its own may add to the errors. */
export interface SceneForm extends CheckView {
  readonly ruleset: Ruleset;
  readonly errors: Errors;
}

interface SceneView extends PickingView {
  readonly scene: Scene;
  readonly solution: Solution | undefined;
}

interface Solved {
  readonly key: string;
  readonly task: Task;
  readonly solution: Solution;
}

const sceneStyles = css`
  ol { display: grid; gap: .3em; padding-left: 1.8em; }
  ol:empty, .log:has(ol:empty) { display: contents; }
  .log { display: grid; gap: .5em; }
  .ticks .fields { display: flex; flex-wrap: wrap; gap: 0 1em; }
  .ticks .field { display: block; }
  .ticks label { gap: .35em; }
  .ticks .field:first-child { font-weight: 700; }
  .foe { display: grid; grid-template-columns: 1fr 6em 44px; gap: .4em; align-items: center; }
`;

/** A scene is solved from a picked opponent's total. Its breakdown gives the lines of that total. */
function withOpponentLines({ task, opponent }: CheckView, checks: readonly LabelledCheck[]): LabelledCheck[] {
  return checks.map((each) => {
    const { inputs, actor } = each.attempt;
    return opponent && each.attempt.task === task
      ? { ...each, attempt: checkWithOdds(task, inputs, actor, opponent) }
      : each;
  });
}

function explanation(view: CheckView, { notes, checks }: Solution): unknown {
  const ofChecks = new Set(checks.flatMap(({ attempt }) => attempt.notes));
  const ofScene = notes.filter((note) => !ofChecks.has(note));
  return [notesList(view, ofScene), pickedBreakdown(view, withOpponentLines(view, checks))];
}

function sceneAssumptions(view: CheckView, { checks, assumptions = [] }: Solution): string[] {
  const allowed = checks.map(({ attempt }) => attempt).filter(({ blocked }) => !blocked);
  if (allowed.length === 0) return [];
  return [...allowed.flatMap((attempt) => assumptionsOf(view, attempt)), ...standIns(view), ...assumptions];
}

const tickRow = (view: CheckView, { ticks = [] }: Scene): unknown =>
  ticks.length > 0
    ? html`<div class="ticks" role="group" aria-label="Who takes part">${fieldGrid(view, ticks)}</div>`
    : "";

/** What the scenes share: the answer, the chart, the form, a roll that unfolds step by step, and the breakdown. */
export abstract class SceneElement extends PickingElement<SceneView, LoadedScene> {
  static override styles: CSSResultGroup = [PickingElement.styles, sceneStyles];

  #solved: Solved | undefined;
  #unfolding: Unfolding | undefined;

  protected abstract describeScene(form: SceneForm): Scene;

  /** Each scene brings its own example, and a task that the reader picks brings the task's. */
  protected override exampleInputs(task: Task): Changes {
    return this.isOffered && this.hasReaderPicked ? super.exampleInputs(task) : {};
  }

  protected async loadRules(source: RuleSource): Promise<LoadedScene> {
    const [offers, ruleset] = await Promise.all([this.loadOffers(source), source.ruleset()]);
    return { ...offers, ruleset };
  }

  protected prepareView(loaded: LoadedScene): SceneView {
    const view = this.pickingView(loaded);
    if (view.conceal) throw new PageError("A scene cannot be concealed. Remove conceal.");
    const form: SceneForm = { ...view, ruleset: loaded.ruleset, errors: new Map(view.errors) };
    const scene = this.describeScene(form);
    const names = [view.actor.name ?? "", ...(scene.names ?? [])];
    return { ...form, scene, solution: this.#solve(form, scene), inUnits: (text) => inUnits(text, view.units, names) };
  }

  /** A large scene is slow to solve, so its solution, and its roll, last until something that it depends on changes. */
  #solve({ task, entries, errors }: SceneForm, scene: Scene): Solution | undefined {
    const key = JSON.stringify(scene.given);
    if (errors.size === 0 && this.#solved?.key === key && this.#solved.task === task) return this.#solved.solution;
    const solution = errors.size === 0 ? noteError(entries, errors, undefined, scene.solve) : undefined;
    this.#solved = solution && { key, task, solution };
    this.#unfolding = undefined;
    return solution;
  }

  /** @internal */
  override eventDetail(): object | undefined {
    const detail = super.eventDetail();
    return detail && { ...detail, odds: structuredClone(this.#solved?.solution.odds), result: this.#unfolding?.roll };
  }

  /** @internal */
  protected override forgetReader(): void {
    super.forgetReader();
    this.#unfolding = undefined;
  }

  protected override tellRoll(view: SceneView): Told {
    const { scene, skill, solution } = view;
    return tellScene(scene.title, skill, this.#unfolding?.roll, withOpponentLines(view, solution?.checks ?? []));
  }

  #show(roll: SceneRoll, shownSteps: number): void {
    this.#unfolding = { roll, shownSteps };
    this.requestUpdate();
  }

  #rollActions(view: SceneView, firstSteps: number): Action[] {
    return Object.entries(view.solution?.rolls ?? {}).map(([words, roll]) => ({
      words,
      run: () => {
        this.#show(roll(), firstSteps);
        view.roll({});
      },
    }));
  }

  #actions(view: SceneView): Action[] {
    const unfolding = this.#unfolding;
    if (!unfolding || !isUnderWay(unfolding)) return this.#rollActions(view, 1);
    return [
      { words: "Next step", run: () => this.#show(unfolding.roll, unfolding.shownSteps + 1) },
      { words: "Show all", run: () => this.#show(unfolding.roll, Infinity) },
    ];
  }

  /** A line has no room for steps, so it rolls the whole scene and tells how it ended. */
  #lineAnswer(general: Answer): Answer {
    const unfolding = this.#unfolding;
    if (!general.headline || !unfolding || isUnderWay(unfolding)) return general;
    return { ...general, headline: { title: unfolding.roll.text, detail: `${general.headline.title}.` } };
  }

  /** @internal */
  protected fieldsOf(view: SceneView): CheckFields {
    const { scene } = view;
    const taken = [...namesOf(scene.fields), ...(scene.sets ?? [])];
    const inputs = describeInputs(view.task, view.inputs).filter(({ name }) => !taken.includes(name));
    const onCard = withOpponentField(view, mainFields(inputs, scene.fields));
    return { onCard, inputs, hasCharacter: this.followsReader };
  }

  /** The scene's own entries. A box of words is always written, since its example depends on how the task was chosen. */
  #ownTexts({ scene, entries }: SceneView): Texts {
    const fields = [...(scene.ticks ?? []), ...scene.fields];
    const textFor = (name: string): string | undefined => {
      const [field, entry] = [fields.find((each) => each.name === name), entries.get(name)];
      if (!field) return entry?.origin === "page" && !this.hasReaderPicked ? textOf(entry) : undefined;
      return entry || field.kind === "text" ? (field.attributeText ?? String(field.value ?? "")) : undefined;
    };
    const { entryNames } = this.constructor as typeof SceneElement;
    const names = entryNames.filter((name) => !SceneElement.entryNames.includes(name));
    return Object.fromEntries(names.map((name) => [name, textFor(name)]));
  }

  /** @internal */
  protected override describeView(view: SceneView, wishes: Wishes): Described {
    const { scene, party, solution } = view;
    return joined(
      super.describeView(view, wishes),
      { texts: this.#ownTexts(view), caveats: scene.caveats ?? [] },
      caveatIf(!party.chosen && membersIn(view, solution?.checks).length > 0, PARTY_CAVEAT),
      caveatIf(this.#unfolding, ROLL_CAVEAT),
    );
  }

  protected renderView(view: SceneView): unknown {
    const { scene, solution } = view;
    const fields = this.fieldsOf(view);
    const usesParty = view.party.chosen !== undefined || membersIn(view, solution?.checks).length > 0;
    const general: Answer = {
      headline: solution?.headline,
      assumptions: solution && sceneAssumptions(view, solution),
    };
    return card(
      view,
      {
        title: scene.title,
        picker: scene.picker ?? view.skillPicker,
        result: html`${answer(view, { ...general, shownFields: namesOf(fields.onCard) })}${solution?.chart(view)}${partyNotes(view, solution?.checks)}${notices(view, usesParty)}`,
        form: html`${tickRow(view, scene)}${fieldGrid(view, fields.onCard)}${scene.controls}${actionButtons(this.#actions(view))}${stepsLog(view, this.#unfolding)}`,
        panels: [
          rulePanel(view),
          optionsPanel(view, fields),
          breakdownPanel(() => solution && explanation(view, solution)),
        ],
      },
      {
        title: scene.lineTitle ?? scene.title,
        answer: answer(view, this.#lineAnswer(general)),
        roll: rollButton(this.#rollActions(view, Infinity)[0]?.run),
        note: partyNotes(view, solution?.checks),
      },
    );
  }
}
