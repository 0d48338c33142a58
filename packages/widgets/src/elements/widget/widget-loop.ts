import type { Task as LoadTask } from "@lit/task";
import { adoptStyles, noChange, type ReactiveController, type ReactiveElement } from "lit";
import { LoadError, PageError } from "../../base/errors.ts";
import { stores } from "../../loading/page-stores.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { outdatedIn, rewording, shortened } from "../../stores/log.ts";
import { failure, placeholder } from "../../templates/parts/status.ts";
import type { Form } from "../../views/form/form.ts";
import type { Reader } from "../../views/form/reader.ts";
import { isHelpOpen } from "../../views/help/trying.ts";
import { FocusController } from "./focus.ts";
import { listenToStores, logFollowers } from "./following.ts";
import { helpTask, loadedHelpIn } from "./help-task.ts";
import { linkTask, pagePartyIn, pagePartyTask } from "./party-tasks.ts";
import { borrowRuleset, RulesLoader } from "./rules-loader.ts";
import { TranslationController } from "./translation.ts";
import type { Host, Loop, Tag, Widget } from "./widget.ts";

type Stage =
  | { readonly is: "loading" | "reloading" }
  | { readonly is: "failed"; readonly error: PageError | LoadError }
  | { readonly is: "ready"; readonly view: Form; readonly from: Reader };

/**
 * Loads a widget's rules, works out its view, draws it, and takes its actions. Nothing is drawn from rules that have not
 * arrived, so a widget that has drawn needs no network, but for the panel of `help-task.ts`.
 */
export class WidgetLoop implements Loop, ReactiveController {
  readonly widget: Widget;
  readonly tasks: readonly Pick<LoadTask, "status" | "taskComplete">[];
  readonly #tag: Tag;
  readonly #host: Host;
  readonly #rules: RulesLoader;
  readonly #pageParty: ReturnType<typeof pagePartyTask>;
  readonly #effects = new Map<unknown, (view: Form) => void>();
  #stage: Stage = { is: "loading" };
  #isStyled = false;

  constructor(tag: Tag, widget: Widget) {
    this.#tag = tag;
    this.widget = widget;
    this.#rules = new RulesLoader(tag, widget);
    this.#pageParty = pagePartyTask(tag, () => tag.partySource());
    const help = helpTask(tag, () => isHelpOpen(tag.given.reader));
    this.tasks = [this.#rules.task, this.#pageParty, help, linkTask(tag)];
    const focus = new FocusController(tag, () => this.#stage.is === "ready" || this.#stage.is === "failed");
    new TranslationController(tag);
    this.#host = {
      element: tag,
      change: (step) => tag.replaceReader(step(this.#settledReader)),
      view: () => {
        const stage = this.#nextStage();
        return stage.is === "ready" ? stage.view : undefined;
      },
      ruleSource: () => this.#rules.source as RuleSource,
      afterDrawing: (effect, name) => {
        this.#effects.set(name ?? effect, effect);
        tag.requestUpdate();
      },
      focus: (selector, options) => focus.moveTo(selector, options),
      loadedHelp: () => loadedHelpIn(help),
    };
    // After the tasks, since only once they have started is it known whether the rules at hand are the ones wanted.
    tag.addController(this);
  }

  get view(): Form | undefined {
    return this.#stage.is === "ready" ? this.#stage.view : undefined;
  }

  get source(): RuleSource | undefined {
    return this.#rules.source;
  }

  tellOpened(): void {
    this.#host.afterDrawing((view) => this.widget.onOpen?.(view, this.#host), "opened");
  }

  draw(): unknown {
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
        return this.widget.draw(stage.view, this.#host);
    }
  }

  hostConnected(): void {
    listenToStores();
    logFollowers.add(this.#onLogChange);
  }

  hostDisconnected(): void {
    logFollowers.delete(this.#onLogChange);
  }

  hostUpdate(): void {
    const { elementStyles } = this.#tag.constructor as typeof ReactiveElement;
    if (!this.#isStyled) adoptStyles(this.#tag.renderRoot as ShadowRoot, [...this.widget.styles, ...elementStyles]);
    this.#isStyled = true;
    this.#stage = this.#nextStage();
  }

  /** Events wait for the drawing, so that a listener finds the widget as its reader sees it. */
  hostUpdated(): void {
    const { view } = this;
    if (!view) return;
    const shown = view.rolls.map((told) => shortened(told, view.inUnits));
    const outdated = shown.length > 0 ? outdatedIn(stores().log.value, shown) : [];
    if (outdated.length > 0) stores().log.change(rewording(outdated));
    const effects = [...this.#effects.values()];
    this.#effects.clear();
    for (const effect of effects) effect(view);
  }

  /** A view leaves out of the state whatever no longer holds, and an action starts from what is left. */
  get #settledReader(): Reader {
    const { reader } = this.#tag.given;
    return this.#stage.is === "ready" && this.#stage.from === reader ? this.#stage.view.context.reader : reader;
  }

  #nextStage(): Stage {
    try {
      const { loaded } = this.#rules;
      if (loaded) {
        const { given } = this.#tag;
        const settings = this.#rules.settings(given);
        const context = { ...given, settings, stored: stores(), pageParty: pagePartyIn(this.#pageParty) };
        return { is: "ready", view: this.widget.view(loaded, context), from: given.reader };
      }
    } catch (error) {
      if (error instanceof PageError || error instanceof LoadError) return { is: "failed", error };
      throw error;
    }
    return { is: this.#stage.is === "ready" || this.#stage.is === "reloading" ? "reloading" : "loading" };
  }

  readonly #onLogChange = (): void => {
    if (this.widget.showsLog || this.#tag.given.reader.changed.includes("log")) this.#tag.requestUpdate();
  };
}
