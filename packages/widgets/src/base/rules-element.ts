import { type Task as LoadTask, TaskStatus } from "@lit/task";
import type { Units } from "@skillwright/core";
import type { Rules, RulesetId } from "@skillwright/core/internal";
import { type CSSResultGroup, html, LitElement, noChange, type PropertyDeclarations, type PropertyValues } from "lit";
import { chipStyles } from "../chips/styles.ts";
import type { Texts } from "../describe/description.ts";
import { loadTask } from "../loading/load-task.ts";
import { pageFileVersion } from "../loading/page-file.ts";
import { type RuleChoice, RuleSource } from "../loading/rule-source.ts";
import type { Frame } from "../parts/card.ts";
import { failure, placeholder } from "../parts/status.ts";
import { cardStyles } from "../styles/card.ts";
import { controlStyles } from "../styles/controls.ts";
import { panelStyles } from "../styles/panels.ts";
import { LoadError, oneOf, PageError } from "./errors.ts";
import { HostPageController } from "./host-page.ts";
import { ruleChoiceAt } from "./rule-choice.ts";
import { followSettings, inheritedSetting, leaveSettings } from "./settings.ts";

type Stage<View> =
  | { readonly is: "loading" }
  | { readonly is: "reloading" }
  | { readonly is: "failed"; readonly error: PageError | LoadError }
  | { readonly is: "ready"; readonly view: View };

/** A ruleset that the reader took in place of the page's, for as long as the page keeps that one. */
interface Borrowed {
  readonly rulesetId: RulesetId;
  readonly insteadOf: string | undefined;
}

/** The properties of every widget. Each may come from the page around it instead. */
export const SETTING_NAMES = ["ruleset", "units", "houseRules", "layout"] as const;

const converter = (attribute: string | null): string | undefined => attribute ?? undefined;

/**
 * What every widget does. It loads the rules that its page chose, prepares a view from them, and renders the view.
 * Nothing is drawn from rules that have not arrived, so a widget that has drawn needs no network.
 */
export abstract class RulesElement<Loaded, View> extends LitElement {
  static override styles: CSSResultGroup = [cardStyles, controlStyles, panelStyles, chipStyles];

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

  #borrowed: Borrowed | undefined;
  #source: RuleSource | undefined;
  #stage: Stage<View> = { is: "loading" };

  readonly #hostPage = new HostPageController(this, () => this.forgetReader());

  readonly #rules = loadTask(
    this,
    () => this.#rulesArguments(),
    () => {
      this.#source = new RuleSource(this, this.#ruleChoice());
      return this.loadRules(this.#source);
    },
  );

  /** @internal The tasks that `updateComplete` waits for. A controller that loads something adds its own. */
  readonly loadTasks = new Set<Pick<LoadTask, "status" | "taskComplete">>([this.#rules]);

  protected abstract loadRules(source: RuleSource): Promise<Loaded>;

  /** Works out all that is drawn. It may throw a PageError. */
  protected abstract prepareView(loaded: Loaded): View;

  protected abstract renderView(view: View): unknown;

  /** What `loadRules` depends on, besides the page's settings. Undefined while the widget needs no rules yet. */
  protected rulesKey(): string | undefined {
    return "";
  }

  /** @internal Takes back all that the reader typed and rolled, as loading a new page would. */
  protected forgetReader(): void {
    this.#borrowed = undefined;
  }

  /** A ruleset that wins over the page's, but not over the widget's own tag. */
  protected preferredRuleset(): string | undefined {
    return undefined;
  }

  /** @internal The ruleset in use, or the one that its house rules extend. */
  get builtInRuleset(): RulesetId | undefined {
    return this.#source?.builtInId;
  }

  /** @internal Wherever they came from. A tag always names its rules, and leaves the usual look to its page. */
  protected get settingTexts(): Texts {
    const houseRules = this.#source?.houseRulesInUse;
    return {
      ...(houseRules ? { houseRules } : { ruleset: this.builtInRuleset }),
      ...(this.shownUnits === "metric" && { units: "metric" }),
      ...(this.#shownLayout === "line" && { layout: "line" }),
    };
  }

  protected get currentView(): View | undefined {
    return this.#stage.is === "ready" ? this.#stage.view : undefined;
  }

  protected get shownUnits(): Units {
    return oneOf("units", this.#setting("units"), ["imperial", "metric"]);
  }

  get #shownLayout(): Frame["layout"] {
    return oneOf("layout", this.#setting("layout"), ["card", "line"]);
  }

  protected frameFor(rules: Rules): Frame {
    return {
      rules,
      layout: this.#shownLayout,
      warning: this.#source?.warning,
      isRulesetBorrowed: this.#borrowed !== undefined,
      borrowRuleset: (rulesetId) => this.#borrowRuleset(rulesetId),
    };
  }

  /** Uses another ruleset for this widget alone. With none, goes back to the page's. */
  #borrowRuleset(rulesetId?: RulesetId): void {
    this.#borrowed = rulesetId && { rulesetId, insteadOf: this.#setting("ruleset") };
    this.requestUpdate();
  }

  #setting(setting: (typeof SETTING_NAMES)[number]): string | undefined {
    const own = this[setting];
    return own ? String(own) : inheritedSetting(this, setting);
  }

  #ruleChoice(): RuleChoice {
    if (this.#borrowed) return { ruleset: this.#borrowed.rulesetId, houseRules: undefined, isRulesetNearer: true };
    return ruleChoiceAt(this, { ruleset: this.ruleset || this.preferredRuleset(), houseRules: this.houseRules });
  }

  #rulesArguments(): unknown[] | undefined {
    const key = this.rulesKey();
    if (key === undefined) return undefined;
    const { ruleset, houseRules, isRulesetNearer } = this.#ruleChoice();
    return [key, ruleset, houseRules, isRulesetNearer, houseRules && pageFileVersion(this, houseRules)];
  }

  #nextStage(): Stage<View> {
    const { status, value, error } = this.#rules;
    try {
      if (status === TaskStatus.ERROR) throw error;
      if (status === TaskStatus.COMPLETE && value) return { is: "ready", view: this.prepareView(value) };
    } catch (error) {
      if (error instanceof PageError || error instanceof LoadError) return { is: "failed", error };
      throw error;
    }
    const showsForm = this.#stage.is === "ready" || this.#stage.is === "reloading";
    return { is: showsForm ? "reloading" : "loading" };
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
    if (this.#borrowed && this.#borrowed.insteadOf !== this.#setting("ruleset")) this.#borrowed = undefined;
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
        return failure(stage.error, (rulesetId) => this.#borrowRuleset(rulesetId));
      case "ready":
        return [this.renderView(stage.view), this.#hostPage.hasSwallowedContent ? html`<slot></slot>` : ""];
    }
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
