// The part of the page that a popover has to stay within.

/** Kept clear between the popover, its words and the edges of the screen, in pixels. */
export const GAP = 8;

/** Made as a popover opens, to put it in its place and keep it there. */
export interface Placement {
  /** Something has scrolled, or the screen has changed its size. */
  follow(): void;
  /** The card has changed its size. */
  reveal(): void;
}

/** What the reader can see, in the coordinates of `getBoundingClientRect`. Quirks mode and pinching do not mislead it. */
export function screenRect(): DOMRect {
  const { offsetLeft, offsetTop, width, height } = visualViewport as VisualViewport;
  return new DOMRect(offsetLeft, offsetTop, width, height);
}

/** A phone shrinks a page that was made for a desktop, and the card undoes that. */
export const cardScale = (): number => Math.max(1, 1 / (visualViewport as VisualViewport).scale);
