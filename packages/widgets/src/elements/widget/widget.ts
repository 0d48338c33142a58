// What a tag is made of: the rules that it loads, the view that it works out from them, and how that is drawn.
import type { Task as LoadTask } from "@lit/task";
import type { CSSResult } from "lit";
import type { RuleSource } from "../../loading/rule-source.ts";
import type { Settable } from "../../loading/settings.ts";
import type { LoadedHelp } from "../../templates/parts/live.ts";
import type { Context, Given } from "../../views/form/context.ts";
import type { Entry } from "../../views/form/entries.ts";
import type { Form } from "../../views/form/form.ts";
import type { Reader } from "../../views/form/reader.ts";

/** What a loop needs of its element. */
export interface Tag extends Settable {
  readonly given: Given;
  replaceReader(reader: Reader): void;
  partySource(): string | object | undefined;
  addInputs(names: readonly string[]): void;
}

/** What an element needs of its loop. */
export interface Loop {
  readonly widget: Widget;
  readonly tasks: readonly Pick<LoadTask, "status" | "taskComplete">[];
  readonly view: Form | undefined;
  readonly source: RuleSource | undefined;
  draw(): unknown;
  /** Tells the widget, once it has drawn, that its popover has opened. */
  tellOpened(): void;
}

/** What an action can do to its element. */
export interface Host<State extends Reader = Reader, View extends Form = Form> {
  readonly element: Settable;
  /** The only way in which the reader's state changes. */
  change(step: (reader: State) => State): void;
  /** With every change so far, drawn or not. Undefined while the widget has nothing to show. */
  view(): View | undefined;
  /** Where its rules came from, for an action that needs more of them. */
  ruleSource(): RuleSource;
  /** Of several effects under one name, only the last is run. */
  afterDrawing(effect: (view: View) => void, name?: string): void;
  /** Moves the focus once the widget has drawn. */
  focus(selector: string, options?: FocusOptions): void;
  loadedHelp(): LoadedHelp;
}

export interface Widget<Loaded = unknown, State extends Reader = Reader, View extends Form = Form> {
  readonly styles: readonly CSSResult[];
  /** The party's ruleset wins over the page's, though not over the widget's own tag. */
  followsPartyRuleset?(given: Given<State>): boolean;
  /** It is drawn again at each roll of any widget. */
  readonly showsLog?: boolean;
  /** What `load` depends on, besides the page's settings. */
  wanted?(given: Given<State>): unknown;
  load(source: RuleSource, given: Given<State>): Promise<Loaded>;
  /** The inputs of the rules that have loaded. */
  inputNames?(loaded: Loaded): readonly string[];
  /** Changes nothing. It may throw a PageError. */
  view(loaded: Loaded, context: Context<State>): View;
  draw(view: View, host: Host<State, View>): unknown;
  /** What it does as its popover opens. */
  onOpen?(view: View, host: Host<State, View>): void;
  /** The value of a property, where that is not simply its entry's. It may throw an InputError. */
  property?(name: string, entry: Entry | undefined, view: View | undefined, given: Given<State>): unknown;
}
