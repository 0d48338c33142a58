import { type Skill, type Task, toMetric } from "@skillwright/core";
import { type CSSResultGroup, html, noChange } from "lit";
import { failure } from "../parts/failure.ts";
import { chooseSkill, chooseTask, oneOf, PageError } from "./choose.ts";
import { camelCase, kebabCase } from "./format.ts";
import { optional } from "./library.ts";
import { addProperties, ENTRIES, LiveElement, VALUE_OF, write } from "./live-element.ts";
import { readSkillName } from "./named-skill.ts";
import { forgetFailures, LoadError, Pending } from "./on-demand.ts";
import { strayError } from "./problems.ts";
import { ACTOR_FIELDS, dieOf, entryValue, isOn, readEntries } from "./reading.ts";
import { connectedWidgets, inheritedSetting, type Setting, updateAll } from "./settings.ts";
import { styles } from "./styles.ts";
import type { Design, Dice, Entries, View } from "./view.ts";

const OPTIONS = [
  "ruleset",
  "units",
  "houseRules",
  "skill",
  "task",
  "locked",
  "conceal",
  "die",
  "opponentDie",
  "member",
];

/** More widgets than this, drawn whole in one go, would freeze the page for a noticeable time. */
const CROWD = 50;

/** Stands in for the task of a skill that has none, such as Speak Language. */
const NO_TASK = { inputs: {} } as Task;

/** What every widget does: finds its rules, reads its entries, and hands a view to its design. */
export class SkillWidget extends LiveElement {
  static override styles: CSSResultGroup = styles;
  static design: Design;

  readonly #dice: Dice = {};
  readonly #open = new Set<string>();
  #view: View | undefined;
  /** The reader has edited an actor that the page gave, so the example must not come back. */
  #edited = false;
  #loading: Promise<unknown> | undefined;
  #event: { readonly type: string; readonly detail: object | undefined } | undefined;

  readonly #design = (this.constructor as typeof SkillWidget).design;
  readonly #options = [...OPTIONS, ...(this.#design.options ?? [])];

  constructor() {
    super();
    addProperties(this, [...this.#options, ...ACTOR_FIELDS]);
  }

  [VALUE_OF](name: string): unknown {
    const entry = this[ENTRIES].get(name);
    if (name === "conceal") return isOn(entry);
    if (/^(die|opponentDie)$/.test(name)) return dieOf(entry);
    try {
      return entry && entryValue(this.#view?.task as Task, name, entry);
    } catch {
      return entry?.text ?? entry?.value;
    }
  }

  #text(name: string): string | undefined {
    const entry = this[ENTRIES].get(name);
    return entry && `${entry.text ?? entry.value}`;
  }

  #setting(setting: Setting): string | undefined {
    return this.#text(camelCase(setting)) || inheritedSetting(this, setting);
  }

  #later(part: () => unknown, meanwhile: unknown): unknown {
    try {
      return part();
    } catch (error) {
      if (error instanceof Pending) {
        this.#loading = Promise.all([this.#loading, error.done]);
        error.done.then(() => this.requestUpdate());
        return meanwhile;
      }
      if (!(error instanceof PageError || error instanceof LoadError)) throw error;
      const retry = (): void => {
        forgetFailures();
        updateAll();
      };
      return failure(error.message, error instanceof LoadError && retry);
    }
  }

  /** Sorts out the entries that this task does not use: other tasks' are ignored, and the rest are errors. */
  #sortStrays(skill: Skill, task: Task, namedSkill: string, locked: string[], errors: View["errors"]): string[] {
    const inputs = new Set(skill.tasks.flatMap((each) => Object.keys(each.inputs)));
    addProperties(this, [...inputs]);
    const given = [...this[ENTRIES]].filter(([, entry]) => !entry.units).map(([name]) => name);
    return [...given, ...locked].filter((name) => {
      if (name in task.inputs || this.#options.includes(name) || ACTOR_FIELDS.includes(name)) return false;
      if (!inputs.has(name) && name in HTMLElement.prototype) return false;
      const error = !inputs.has(name) && strayError({ ...task, skill }, namedSkill, name, this.#options);
      if (error) errors.set(name, error);
      return !error;
    });
  }

  #makeView({ skill: ownSkill, example = { bonus: 5 } }: Design): View {
    const given = this[ENTRIES];
    const [namedSkill, isBuiltIn, specialty] = ownSkill ? [ownSkill, true] : readSkillName(this.#text("skill"));
    const units = oneOf("units", this.#setting("units"), ["imperial", "metric"]);
    const skill = chooseSkill(this, namedSkill, isBuiltIn, this.#setting("ruleset"), this.#setting("house-rules"));
    const task = chooseTask(skill, namedSkill, this.#text("task")) ?? NO_TASK;
    const locked =
      this.#text("locked")
        ?.match(/[^\s,]+/g)
        ?.map(camelCase) ?? [];
    const errors: View["errors"] = new Map();
    const ignored = this.#sortStrays(skill, task, namedSkill, locked, errors);

    const pageGaveActor = this.#edited || ACTOR_FIELDS.some((name) => given.has(name) && !given.get(name)?.units);
    const defaults = Object.entries({ ...(!pageGaveActor && example), ...(specialty && { specialty }) });
    const entries: Entries = new Map([
      ...defaults.map(([name, value]) => [name, { value, isExample: true }] as const),
      ...given,
    ]);
    optional.party?.applyMember(entries, task);
    const dice = this.#dice;
    return {
      ...(task === NO_TASK ? { task, inputs: {}, actor: {}, errors } : readEntries(task, entries, dice, errors)),
      element: this,
      skill,
      namedSkill,
      entries,
      dice,
      units,
      isBrief: !this.#view && connectedWidgets.size > CROWD,
      conceal: isOn(given.get("conceal")),
      ignored: ignored.map(kebabCase),
      drawn: new Set(),
      open: this.#open,
      say: (text) => (units === "metric" ? toMetric(text) : text),
      isLocked: (name) => locked.includes(name.split(".")[0] as string),
      enter: (changes, type = "change", detail = undefined) => {
        this.#edited ||= pageGaveActor;
        for (const [name, entry] of Object.entries(changes)) write(this, name, entry && { ...entry, units });
        this.#event = { type, detail };
      },
      redraw: () => this.requestUpdate(),
      later: (part) => this.#later(part, noChange),
    };
  }

  protected override render(): unknown {
    const design = this.#design;
    const waiting = this.#view ? noChange : html`<slot></slot>`;
    return this.#later(() => {
      const view = this.#makeView(design);
      const drawing = design.draw(view);
      this.#view = view;
      if (view.isBrief) setTimeout(view.redraw);
      if (this.#event) queueMicrotask(() => this.#announce(view));
      return drawing;
    }, waiting);
  }

  #announce({ task, inputs, actor, attempt, result }: View): void {
    const event = this.#event;
    this.#event = undefined;
    if (!event) return;
    const detail = { task: task.id, inputs, actor, odds: structuredClone(attempt?.odds()), result, ...event.detail };
    this.dispatchEvent(new CustomEvent(`skill-${event.type}`, { detail, bubbles: true, composed: true }));
  }

  /** Also waits for whatever the widget is fetching. */
  protected override async getUpdateComplete(): Promise<boolean> {
    let loading: unknown;
    do {
      loading = this.#loading;
      // Even with nothing loading, this lets attribute changes arrive in their own microtask.
      await loading;
      await super.getUpdateComplete();
    } while (loading !== this.#loading);
    return true;
  }
}

/** Registers a tag, unless the page or another copy of this script already has. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/** The general element, fixed to one skill. */
export const forSkill = (General: typeof SkillWidget, skill: string): typeof SkillWidget =>
  class extends General {
    static override design: Design = { ...General.design, skill };
  };
