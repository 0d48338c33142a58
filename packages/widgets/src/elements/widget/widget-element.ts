import { type Task as LoadTask, TaskStatus } from "@lit/task";
import { InputError } from "@skillwright/core";
import type { RulesetId } from "@skillwright/core/internal";
import { html, LitElement, noChange, type PropertyDeclarations } from "lit";
import { isForeign } from "../../base/foreign.ts";
import { pagePartySource } from "../../loading/party-signs.ts";
import { followSettings, leaveSettings, settingOf } from "../../loading/settings.ts";
import { placeholder } from "../../templates/parts/status.ts";
import { entryOf, type Given } from "../../views/form/context.ts";
import { type Changes, textOf } from "../../views/form/entries.ts";
import type { Form } from "../../views/form/form.ts";
import { endsTheRoll, entering, forgetting, forgettingRolls, newReader, type Reader } from "../../views/form/reader.ts";
import { HostPageController } from "./host-page.ts";
import { type OnPageSpoke, PageEntries } from "./page-entries.ts";
import { type Accessors, adoptProperties, defineProperties } from "./properties.ts";
import type { Loop } from "./widget.ts";

const converter = (attribute: string | null): string | undefined => attribute ?? undefined;

/** What every tag is: it holds what the page gave and what the reader did. Its loop makes a widget of those. */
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
  protected abstract readonly loop: Loop | undefined;
  /** @internal The tasks that `updateComplete` waits for, besides the loop's. */
  protected readonly loadTasks = new Set<Pick<LoadTask, "status" | "taskComplete">>();

  #reader: Reader = newReader(Date.now());
  readonly #page = new PageEntries(this, (...spoken) => this.#onPageSpoke(...spoken));
  readonly #hostPage = new HostPageController(this, () => this.replaceReader(newReader(Date.now())));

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
    this.#page.takeUnseenAttributes();
    adoptProperties(this, [...this.#class.entryNames, ...this.#class.inputNames]);
  }

  /** @internal What is drawn. Undefined while the widget is loading, or cannot be drawn at all. */
  get view(): Form | undefined {
    return this.loop?.view;
  }

  /** @internal The ruleset in use, or the one that its house rules extend. */
  get builtInRuleset(): RulesetId | undefined {
    return this.loop?.source?.builtInId;
  }

  /** @internal Opens on a question that the reader asked elsewhere, as in a search. Unknown names are left out. */
  openOn({ task, taken, ...question }: Changes, picks: Changes = {}): void {
    const { entryNames, inputNames } = this.#class;
    // They take the example's place, as the page's attributes do. They are the reader's word, so a misfit is no error.
    for (const [name, value] of Object.entries(question))
      if ([...entryNames, ...inputNames].includes(name))
        this.#page.set(name, { origin: "reader", value, units: "imperial" });
    this.replaceReader(entering({ task, taken, ...picks }, "imperial")(this.#reader));
  }

  /** @internal Where the author's party is, if there is one. */
  partySource(): string | object | undefined {
    return pagePartySource(this);
  }

  get #class(): typeof WidgetElement {
    return this.constructor as typeof WidgetElement;
  }

  /** @internal What the page has said and the reader has done. */
  get given(): Given {
    this.#page.catchUp();
    const { entryNames, skillId } = this.#class;
    return { page: { entries: this.#page.entries, entryNames, skillId }, reader: this.#reader };
  }

  /** @internal House rules add inputs that no class can know of in advance. */
  addInputs(names: readonly string[]): void {
    defineProperties(this, names, WidgetElement.#accessors);
  }

  /** @internal */
  replaceReader(reader: Reader): void {
    this.#reader = reader;
    this.requestUpdate();
  }

  #onPageSpoke(...[name, attribute]: Parameters<OnPageSpoke>): void {
    const isNew = attribute && textOf(this.#reader.entries.get(name) ?? attribute.was) !== attribute.text;
    const reader = forgetting([name])(this.#reader);
    this.replaceReader(isNew && endsTheRoll(name, { isForeign: isForeign(name) }) ? forgettingRolls(reader) : reader);
  }

  #propertyValue(name: string): unknown {
    const given = this.given;
    const entry = entryOf(given, name);
    try {
      const property = this.loop?.widget.property;
      return property ? property(name, entry, this.view, given) : entry?.value;
    } catch (error) {
      if (error instanceof InputError) return entry?.value;
      throw error;
    }
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    // The autoloader may have put a placeholder here while this class was on its way.
    this.shadowRoot?.replaceChildren();
    return super.createRenderRoot();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    followSettings(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    leaveSettings(this);
  }

  protected override willUpdate(): void {
    const { borrowed } = this.#reader;
    if (borrowed && borrowed.insteadOf !== settingOf(this, "ruleset"))
      this.replaceReader({ ...this.#reader, borrowed: undefined });
  }

  protected override render(): unknown {
    const drawn = this.loop ? this.loop.draw() : placeholder;
    return drawn === noChange
      ? drawn
      : [drawn, this.view && this.#hostPage.hasSwallowedContent ? html`<slot></slot>` : ""];
  }

  /** Resolves once the widget has drawn what it was last given, or has said why it cannot. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const pending = (): Promise<unknown>[] =>
      [...this.loadTasks, ...(this.loop?.tasks ?? [])]
        .filter(({ status }) => status === TaskStatus.PENDING)
        .map((task) => task.taskComplete);
    do {
      // Even with nothing to wait for, this lets the page's mutation records arrive.
      await Promise.allSettled(pending());
      await super.getUpdateComplete();
    } while (this.isUpdatePending || pending().length > 0);
    return true;
  }
}
