// Where a popover stands: over or under its words and never on them, and inside the screen.
import { cardScale, GAP, type Placement, screenRect } from "./screen.ts";

/** The least room worth opening into, so that a card which then grows is not squeezed. */
const ROOMY = 480;
/** A reader who has zoomed in further than this pans across the card. */
const NARROWEST = 280;

/** Scrolling the page would not move these words. */
function isPinned(element: Element | null): boolean {
  return (
    element !== null && (/fixed|sticky/.test(getComputedStyle(element).position) || isPinned(element.parentElement))
  );
}

/** It chooses a side once, so that the card never jumps across its words. */
export class OverOrUnder implements Placement {
  readonly #words: Element;
  readonly #popover: HTMLElement;
  readonly #isAbove: boolean;
  readonly #scrollsPage: boolean;

  constructor(words: Element, popover: HTMLElement) {
    this.#words = words;
    this.#popover = popover;
    const scale = cardScale();
    const [screen, { top, bottom, height }] = [screenRect(), words.getBoundingClientRect()];
    const [over, under] = [top - screen.top, screen.bottom - bottom];
    const pinned = isPinned(words);
    this.#isAbove = over > under && (pinned || (under < ROOMY * scale && over >= ROOMY * scale));
    this.#scrollsPage = !pinned && !this.#isAbove;
    const room = this.#scrollsPage ? screen.height - height - GAP : Math.max(over, under);
    Object.assign(popover.style, {
      maxWidth: `${Math.max(NARROWEST, (screen.width - 2 * GAP) / scale)}px`,
      maxHeight: `${(room - 2 * GAP) / scale}px`,
      scale: scale > 1 ? String(scale) : "",
      translate: this.#isAbove ? "0 -100%" : "",
      transformOrigin: this.#isAbove ? "0 100%" : "0 0",
      left: `${scrollX + screen.left}px`,
    });
    this.#setTop();
  }

  /** Follows the words, as when a box around them scrolls. */
  follow(): void {
    const screen = screenRect();
    const rightmost = screen.right - GAP - this.#popover.getBoundingClientRect().width;
    const left = Math.max(screen.left + GAP, Math.min(this.#words.getBoundingClientRect().left, rightmost));
    this.#popover.style.left = `${scrollX + left}px`;
    this.#setTop();
  }

  /** Scrolls the page until the foot of the card shows, but never takes the words off the screen. */
  reveal(): void {
    this.follow();
    const screen = screenRect();
    const hidden = this.#popover.getBoundingClientRect().bottom + GAP - screen.bottom;
    const top = Math.min(hidden, this.#words.getBoundingClientRect().top - screen.top - GAP);
    if (this.#scrollsPage && top > 0) scrollBy({ top: Math.ceil(top), behavior: "instant" });
  }

  #setTop(): void {
    const { top, bottom } = this.#words.getBoundingClientRect();
    this.#popover.style.top = `${scrollY + (this.#isAbove ? top - GAP : bottom + GAP)}px`;
  }
}
