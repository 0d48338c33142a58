import { type Task as LoadTask, TaskStatus } from "@lit/task";
import { InputError } from "@skillwright/core";
import type { RulesetId } from "@skillwright/core/internal";
import { adoptStyles, html, LitElement, noChange, type PropertyDeclarations, type PropertyValues } from "lit";
import { LoadError, PageError } from "../../base/errors.ts";
import { isForeign } from "../../base/foreign.ts";
import { pagePartySource } from "../../loading/page-party.ts";
import { stores } from "../../loading/page-stores.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { followSettings, leaveSettings } from "../../loading/settings.ts";
import { outdatedIn, rewording, shortened } from "../../stores/log.ts";
import { failure, placeholder } from "../../templates/parts/status.ts";
import { entryOf, type Given } from "../../views/form/context.ts";
import { type Changes, textOf } from "../../views/form/entries.ts";
import type { Form } from "../../views/form/form.ts";
import {
  endsTheRoll,
  entering,
  forgetting,
  forgettingRolls,
  newReader,
  type Reader,
  setting,
} from "../../views/form/reader.ts";
import { FocusController } from "./focus.ts";
import { listenToStores, logFollowers } from "./following.ts";
import { HostPageController } from "./host-page.ts";
import { type OnPageSpoke, PageEntries } from "./page-entries.ts";
import { linkTask, pagePartyIn, pagePartyTask } from "./party-tasks.ts";
import { type Accessors, adoptProperties, defineProperties } from "./properties.ts";
import { RulesLoader, settingOf } from "./rules-loader.ts";
import { TranslationController } from "./translation.ts";
import type { Host, Widget } from "./widget.ts";

type Stage =
  | { readonly is: "loading" | "reloading" }
  | { readonly is: "failed"; readonly error: PageError | LoadError }
  | { readonly is: "ready"; readonly view: Form; readonly from: Reader };

const converter = (attribute: string | null): string | undefined => attribute ?? undefined;

/** The reader takes another ruleset for one widget, or with none, the page's again. */
export function borrowRuleset({ element, change }: Host, rulesetId?: RulesetId): void {
  change(setting({ borrowed: rulesetId && { rulesetId, insteadOf: settingOf(element as WidgetElement, "ruleset") } }));
}

/**
 * What every tag does. It holds what the page gave and what the reader did, loads its widget's rules, and draws that
 * widget's view. Nothing is drawn from rules that have not arrived, so a widget that has drawn needs no network.
 */
export abstract class WidgetElement extends LitElement {
  /** @internal The entries that the tag always takes, in camel case. Each has a property. */
  static entryNames: readonly string[] = [];
  /** @internal The entries that it takes where the task on show does. Each has a property too. */
  static inputNames: readonly string[] = [];
  /** @internal The skill that the tag is named for. */
  static skillId: string | undefined;

  static override properties: PropertyDeclarations = {
    ruleset: { converter },
    units: { converter },
    houseRules: { converter, attribute: "house-rules" },
    layout: { converter },
  };

  declare ruleset: string | undefined;
  declare units: string | undefined;
  declare houseRules: string | undefined;
  declare layout: string | undefined;

  /** @internal Undefined while the tag needs neither rules nor a view. */
  protected abstract readonly widget: Widget | undefined;

  #reader: Reader = newReader(Date.now());
  #stage: Stage = { is: "loading" };
  #styledFor: Widget | undefined;
  readonly #effects = new Map<unknown, (view: Form) => void>();

  readonly #page = new PageEntries(this, (...spoken) => this.#onPageSpoke(...spoken));
  readonly #hostPage = new HostPageController(this, () => this.#replace(newReader(Date.now())));
  readonly #focus = new FocusController(this, () => this.#stage.is === "ready" || this.#stage.is === "failed");
  readonly #rules = new RulesLoader(
    this,
    () => this.widget && [this.widget, this.given],
    (widget, loaded) => defineProperties(this, widget.inputNames?.(loaded) ?? [], WidgetElement.#accessors),
  );
  readonly #pageParty = pagePartyTask(this, () => this.partySource());

  /** @internal The tasks that `updateComplete` waits for. */
  protected readonly loadTasks = new Set<Pick<LoadTask, "status" | "taskComplete">>([
    this.#rules.task,
    this.#pageParty,
    linkTask(this),
  ]);

  readonly #host: Host = {
    element: this,
    change: (step) => this.#replace(step(this.#settledReader)),
    view: () => {
      const stage = this.#nextStage();
      return stage.is === "ready" ? stage.view : undefined;
    },
    ruleSource: () => this.#rules.source as RuleSource,
    afterDrawing: (effect, name) => {
      this.#effects.set(name ?? effect, effect);
      this.requestUpdate();
    },
    focus: (selector, options) => this.#focus.moveTo(selector, options),
  };

  static readonly #accessors: Accessors<WidgetElement> = {
    get: (element, name) => element.#propertyValue(name),
    set: (element, name, value) =>
      element.#page.set(name, value === undefined || value === null ? undefined : { origin: "page", value }),
  };

  // Lit calls this for each class, before its first element exists.
  protected static override finalize(): void {
    // biome-ignore-start lint/complexity/noThisInStatic: `this` is the subclass.
    super.finalize();
    if (Object.hasOwn(this, "entryNames"))
      defineProperties(this.prototype, [...this.entryNames, ...this.inputNames], WidgetElement.#accessors);
    // biome-ignore-end lint/complexity/noThisInStatic: as above.
  }

  constructor() {
    super();
    new TranslationController(this);
    this.#page.takeUnseenAttributes();
    adoptProperties(this, [...this.#class.entryNames, ...this.#class.inputNames]);
  }

  /** @internal What is drawn. Undefined while the widget is loading, or cannot be drawn at all. */
  get view(): Form | undefined {
    return this.#stage.is === "ready" ? this.#stage.view : undefined;
  }

  /** @internal The ruleset in use, or the one that its house rules extend. */
  get builtInRuleset(): RulesetId | undefined {
    return this.#rules.source?.builtInId;
  }

  /** @internal Opens on a question that the reader asked elsewhere, as in a search. Unknown names are left out. */
  openOn({ task, taken, ...question }: Changes, picks: Changes = {}): void {
    const { entryNames, inputNames } = this.#class;
    // They take the example's place, as the page's attributes do. They are the reader's word, so a misfit is no error.
    for (const [name, value] of Object.entries(question))
      if ([...entryNames, ...inputNames].includes(name))
        this.#page.set(name, { origin: "reader", value, units: "imperial" });
    this.#host.change(entering({ task, taken, ...picks }, "imperial"));
  }

  /** @internal Tells the widget, once it has come and drawn, that its popover has opened. */
  protected tellOpened(): void {
    this.#host.afterDrawing((view) => this.widget?.onOpen?.(view, this.#host), "opened");
  }

  /** @internal Where the author's party is, if there is one. */
  protected partySource(): string | object | undefined {
    return pagePartySource(this);
  }

  get #class(): typeof WidgetElement {
    return this.constructor as typeof WidgetElement;
  }

  /** @internal What the page has said and the reader has done. */
  protected get given(): Given {
    this.#page.catchUp();
    const { entryNames, skillId } = this.#class;
    return { page: { entries: this.#page.entries, entryNames, skillId }, reader: this.#reader };
  }

  /** A view leaves out of the state whatever no longer holds, and an action starts from what is left. */
  get #settledReader(): Reader {
    const { reader } = this.given;
    return this.#stage.is === "ready" && this.#stage.from === reader ? this.#stage.view.context.reader : reader;
  }

  #replace(reader: Reader): void {
    this.#reader = reader;
    this.requestUpdate();
  }

  #onPageSpoke(...[name, attribute]: Parameters<OnPageSpoke>): void {
    const isNew = attribute && textOf(this.#reader.entries.get(name) ?? attribute.was) !== attribute.text;
    const reader = forgetting([name])(this.#reader);
    this.#replace(isNew && endsTheRoll(name, { isForeign: isForeign(name) }) ? forgettingRolls(reader) : reader);
  }

  #propertyValue(name: string): unknown {
    const given = this.given;
    const entry = entryOf(given, name);
    try {
      return this.widget?.property ? this.widget.property(name, entry, this.view, given) : entry?.value;
    } catch (error) {
      if (error instanceof InputError) return entry?.value;
      throw error;
    }
  }

  #nextStage(): Stage {
    try {
      const { loaded } = this.#rules;
      if (this.widget && loaded) {
        const given = this.given;
        const context = {
          ...given,
          settings: this.#rules.settings(given),
          stored: stores(),
          pageParty: pagePartyIn(this.#pageParty),
        };
        return { is: "ready", view: this.widget.view(loaded, context), from: given.reader };
      }
    } catch (error) {
      if (error instanceof PageError || error instanceof LoadError) return { is: "failed", error };
      throw error;
    }
    return { is: this.#stage.is === "ready" || this.#stage.is === "reloading" ? "reloading" : "loading" };
  }

  readonly #onLogChange = (): void => {
    if (this.widget?.showsLog || this.#reader.changed.includes("log")) this.requestUpdate();
  };

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // The autoloader may have put a placeholder here while this class was on its way.
    this.shadowRoot?.replaceChildren();
    return super.createRenderRoot();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    listenToStores();
    followSettings(this);
    logFollowers.add(this.#onLogChange);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    leaveSettings(this);
    logFollowers.delete(this.#onLogChange);
  }

  protected override willUpdate(): void {
    const { borrowed } = this.#reader;
    if (borrowed && borrowed.insteadOf !== settingOf(this, "ruleset")) borrowRuleset(this.#host);
    if (this.widget && this.#styledFor !== this.widget)
      adoptStyles(this.renderRoot as ShadowRoot, [...this.widget.styles, ...this.#class.elementStyles]);
    this.#styledFor = this.widget;
  }

  // The tasks start after `willUpdate`, so only here is it known whether the rules at hand are the ones wanted.
  protected override update(changed: PropertyValues): void {
    this.#stage = this.#nextStage();
    super.update(changed);
  }

  protected override render(): unknown {
    const stage = this.#stage;
    switch (stage.is) {
      case "loading":
        return placeholder;
      // The form stays, with its focus, until the new rules have come.
      case "reloading":
        return noChange;
      case "failed":
        return failure(stage.error, (rulesetId) => borrowRuleset(this.#host, rulesetId));
      case "ready":
        return [
          this.widget?.draw(stage.view, this.#host),
          this.#hostPage.hasSwallowedContent ? html`<slot></slot>` : "",
        ];
    }
  }

  /** Events wait for the drawing, so that a listener finds the widget as its reader sees it. */
  protected override updated(): void {
    const { view } = this;
    if (!view) return;
    const shown = view.rolls.map((told) => shortened(told, view.inUnits));
    const outdated = shown.length > 0 ? outdatedIn(stores().log.value, shown) : [];
    if (outdated.length > 0) stores().log.change(rewording(outdated));
    const effects = [...this.#effects.values()];
    this.#effects.clear();
    for (const effect of effects) effect(view);
  }

  /** Resolves once the widget has drawn what it was last given, or has said why it cannot. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const pending = (): Promise<unknown>[] =>
      [...this.loadTasks].filter(({ status }) => status === TaskStatus.PENDING).map((task) => task.taskComplete);
    do {
      // Even with nothing to wait for, this lets the page's mutation records arrive.
      await Promise.allSettled(pending());
      await super.getUpdateComplete();
    } while (this.isUpdatePending || pending().length > 0);
    return true;
  }
}
