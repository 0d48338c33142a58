import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { cross, smallDie } from "../parts/icons.ts";

/** Kept clear between the popover, its words and the edges of the screen, in pixels. */
const GAP = 8;
/** The least room worth opening into, so that a card which then grows is not squeezed. */
const ROOMY = 420;

/** Words in a sentence, a small die beside them, and the popover that either opens. The popover never hides the words. */
export class PopoverController implements ReactiveController {
  readonly #host: ReactiveElement;
  #wasOpened = false;
  #wasOpenAtPress = false;
  #isAbove = false;
  /** The popover should be brought into view once its card has been drawn. */
  #needsShowing = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get wasOpened(): boolean {
    return this.#wasOpened;
  }

  get #popover(): HTMLElement {
    return this.#host.renderRoot.querySelector("[popover]") as HTMLElement;
  }

  get #isOpen(): boolean {
    return this.#popover.matches(":popover-open");
  }

  hostUpdated(): void {
    if (!this.#needsShowing || !this.#isOpen) return;
    this.#needsShowing = this.#popover.querySelector("[aria-busy]") !== null;
    if (!this.#isAbove) this.#popover.scrollIntoView({ block: "nearest" });
  }

  /** No white space may come between the parts. The button stands beside the words, which may hold a link. */
  render(words: unknown, label: string, content: unknown): TemplateResult[] {
    const notePress = (): void => {
      this.#wasOpenAtPress = this.#isOpen;
    };
    return [
      html`<span class="words" part="text" @pointerdown=${notePress} @click=${(event: Event) => this.#onWords(event)}>${words}</span>`,
      html`<button class="opener" part="opener" popovertarget="popover" aria-label=${label}>${smallDie}</button>`,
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
    const opener = (event.currentTarget as Element).nextElementSibling as HTMLElement;
    opener.focus();
    if (wasOpen === this.#isOpen) opener.click();
  }

  #onToggle({ newState }: ToggleEvent): void {
    if (newState !== "open") return;
    this.#place();
    this.#wasOpened = true;
    this.#needsShowing = true;
    this.#host.requestUpdate();
  }

  /** Under the words, with the page scrolled to make room, unless there is plenty over them and not under. */
  #place(): void {
    const words = this.#host.getBoundingClientRect();
    const screenWidth = Math.min(innerWidth, document.documentElement.clientWidth);
    this.#isAbove = innerHeight - words.bottom < ROOMY && words.top >= ROOMY;
    const room = this.#isAbove ? words.top : innerHeight - words.height - GAP;
    Object.assign(this.#popover.style, {
      top: `${scrollY + (this.#isAbove ? words.top - GAP : words.bottom + GAP)}px`,
      left: `calc(${scrollX}px + max(${GAP}px, min(${words.left}px, ${screenWidth - GAP}px - var(--width))))`,
      translate: this.#isAbove ? "0 -100%" : "",
      maxHeight: `${room - 2 * GAP}px`,
      scrollMargin: `${GAP}px`,
    });
  }
}
