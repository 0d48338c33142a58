import { TaskStatus } from "@lit/task";
import { foundKind } from "../../base/found.ts";
import { loadModule } from "../../loading/library.ts";
import { loadTask } from "../../loading/load-task.ts";
import { failure } from "../../templates/parts/status.ts";
import type { Loop, Tag } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { PopoverController, type PopoverParts } from "./popover-controller.ts";

/** All of a tag that a page needs only once a reader opens one. */
export interface Card {
  start(tag: Tag): Loop;
}

/** Words in a sentence that open a card. A long page has many, so each is light until a reader nears it. */
export abstract class InlineWidget<Own extends Card = Card> extends WidgetElement {
  /** @internal The autoloader's part that has the card. */
  static cardKey: string;
  /** @internal Set by a build that has the card in it. The autoloader fetches it when it is first needed. */
  static bundled: Card | undefined;

  readonly #popover = new PopoverController(this, { rows: () => this.rows(), onOpen: () => this.#noteOpened() });
  readonly #card = loadTask(
    this,
    () => (this.#needsCard && !this.#class.bundled ? [] : undefined),
    async () => (await loadModule<{ card: Own }>(this.#class.cardKey)).card,
  );

  /** @internal */
  protected loop: Loop | undefined;
  #hasJustOpened = false;

  constructor() {
    super();
    this.loadTasks.add(this.#card);
  }

  get #class(): typeof InlineWidget {
    return this.constructor as typeof InlineWidget;
  }

  /** @internal The words, and what names them. */
  protected abstract inSentence(): Omit<PopoverParts, "content">;

  /** @internal The table or the list that the popover must leave in view. */
  protected rows(): Element | undefined {
    return undefined;
  }

  /** @internal Something beside the words comes from the card, opened or not. */
  protected get showsFigure(): boolean {
    return false;
  }

  /** One that its author wrote, and whose card is at hand, has no reason to wait. */
  get #drawsCard(): boolean {
    return this.#popover.isWanted || (this.#class.bundled !== undefined && !foundKind(this));
  }

  get #needsCard(): boolean {
    return this.#drawsCard || this.showsFigure;
  }

  /** @internal Undefined while the tag is light. */
  protected get card(): Own | undefined {
    return this.#needsCard ? ((this.#class.bundled as Own | undefined) ?? this.#card.value) : undefined;
  }

  #noteOpened(): void {
    this.#hasJustOpened = true;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.loop ??= this.card?.start(this);
    if (!this.loop || !this.#hasJustOpened) return;
    this.#hasJustOpened = false;
    this.loop.tellOpened();
  }

  /** @internal Works out the card, as if a reader had pointed at the words. */
  wake(): void {
    this.#popover.want();
  }

  #content(): unknown {
    if (!this.#drawsCard) return "";
    return this.#card.status === TaskStatus.ERROR ? failure(this.#card.error as Error) : super.render();
  }

  protected override render(): unknown {
    return this.#popover.render({ ...this.inSentence(), content: this.#content() });
  }
}
