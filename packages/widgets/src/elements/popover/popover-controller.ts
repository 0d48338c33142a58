import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { HEADINGS } from "../../base/headings.ts";
import { cross, smallDie } from "../../templates/parts/icons.ts";
import { clearOfRows } from "./clear-of-rows.ts";
import { OverOrUnder } from "./over-or-under.ts";
import type { Placement } from "./screen.ts";

export interface PopoverParts {
  readonly words: unknown;
  /** Names both the die and the popover. */
  readonly label: string;
  readonly content: unknown;
  /** Stands beside the die, as part of its button. */
  readonly note?: unknown;
}

interface PopoverOptions {
  /** What the popover must leave in view. The host, when omitted. */
  words?(): Element;
  /** The table or the list that the popover is about, if any. */
  rows?(): Element | undefined;
  onOpen?(): void;
}

/** Words in a sentence, a small die beside them, and the popover that either opens. */
export class PopoverController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: PopoverOptions;
  #isWanted = false;
  #wasOpened = false;
  #wasOpenAtPress = false;
  #stopFollowing: (() => void) | undefined;

  constructor(host: ReactiveElement, options: PopoverOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    // What the popover needs is fetched while the reader's finger or pointer is still on its way.
    for (const type of ["pointerenter", "focusin"]) host.addEventListener(type, () => this.want(), { once: true });
  }

  /** A reader has pointed at the words, touched them or opened them. */
  get isWanted(): boolean {
    return this.#isWanted;
  }

  want(): void {
    if (this.#isWanted) return;
    this.#isWanted = true;
    this.#host.requestUpdate();
  }

  get #popover(): HTMLElement {
    return this.#host.renderRoot.querySelector("[popover]") as HTMLElement;
  }

  get #isOpen(): boolean {
    return this.#popover.matches(":popover-open");
  }

  hostDisconnected(): void {
    this.#stopFollowing?.();
  }

  /** No white space may come between the parts. The button stands beside the words, which may hold a link. */
  render({ words, label, content, note }: PopoverParts): TemplateResult[] {
    const notePress = (): void => {
      this.#wasOpenAtPress = this.#isOpen;
    };
    return [
      html`<span class="words" part="text" @pointerdown=${notePress} @click=${(event: Event) => this.#onWords(event)}>${words}</span>`,
      html`<span class="tail"><button class="opener" part="opener" popovertarget="popover" aria-label=${label}>${smallDie}${note}</button></span>`,
      html`<div id="popover" part="popover" popover role="dialog" aria-label=${label} @beforetoggle=${(event: ToggleEvent) => this.#onToggle(event)}>${
        this.#wasOpened
          ? html`<button class="close icon" part="button" popovertarget="popover" popovertargetaction="hide" aria-label="Close">${cross}</button>`
          : ""
      }${content}</div>`,
    ];
  }

  /** The browser has already closed the popover by the time that a tap outside it becomes a click. */
  #onWords(event: Event): void {
    const wasOpen = this.#wasOpenAtPress;
    this.#wasOpenAtPress = false;
    if ((event.target as Element).closest("a[href]")) return;
    const opener = this.#host.renderRoot.querySelector(".opener") as HTMLElement;
    opener.focus({ preventScroll: true, focusVisible: false });
    if (wasOpen === this.#isOpen) opener.click();
  }

  #onToggle({ newState }: ToggleEvent): void {
    this.#stopFollowing?.();
    if (newState !== "open") return;
    // It may stand elsewhere than it did the last time.
    Object.assign(this.#popover, { className: "" }).style.cssText = "";
    this.#takeBodyType();
    this.#follow(this.#placement());
    this.#wasOpened = this.#isWanted = true;
    this.#options.onOpen?.();
    this.#host.requestUpdate();
  }

  #placement(): Placement {
    const rows = this.#options.rows?.();
    if (rows) return clearOfRows(this.#host.renderRoot.querySelector(".words") as HTMLElement, rows, this.#popover);
    return new OverOrUnder(this.#options.words?.() ?? this.#host, this.#popover);
  }

  /** A card that opens from a heading is still set in the type of the text. */
  #takeBodyType(): void {
    const text = this.#host.closest(HEADINGS)?.parentElement;
    if (!text) return;
    const { color, fontFamily } = getComputedStyle(text);
    Object.assign(this.#popover.style, { color: `var(--skill-color, ${color})`, fontFamily });
  }

  /** The card grows as its rules arrive and its panels open. */
  #follow(placement: Placement): void {
    const sizes = new ResizeObserver(() => placement.reveal());
    sizes.observe(this.#popover);
    const listening = new AbortController();
    for (const type of ["scroll", "resize"]) {
      for (const target of [window, visualViewport as VisualViewport])
        target.addEventListener(type, () => placement.follow(), {
          capture: true,
          passive: true,
          signal: listening.signal,
        });
    }
    this.#stopFollowing = () => {
      sizes.disconnect();
      listening.abort();
    };
  }
}
