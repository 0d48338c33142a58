// Where a popover stands when it is about the rows of a table or a list, and so must not cover them.
import { HEADINGS } from "../../base/headings.ts";
import { OverOrUnder } from "./over-or-under.ts";
import { cardScale, GAP, type Placement, screenRect } from "./screen.ts";

/** A screen narrower than this has a sheet from edge to edge. */
const WIDEST_PHONE = 600;
/** The share of the screen's height that the rows keep. */
const ROWS_SHARE = 0.4;
/** A keyboard leaves little of the screen, and then the sheet takes more than its share. */
const SHORTEST_SHEET = 260;

/** The table that a check stands in, unless that lays out the page, or else a list of several checks in its skill. */
export function rowsAround(check: Element): Element | undefined {
  const rows = check.closest("table, ul, ol, dl");
  if (!rows || rows.querySelector(`table, ${HEADINGS}`)) return undefined;
  const isAlike = (other: Element): boolean => other.getAttribute("skill") === check.getAttribute("skill");
  const isLadder = [...rows.querySelectorAll(check.localName)].filter(isAlike).length > 1;
  return rows.localName === "table" || isLadder ? rows : undefined;
}

class Beside implements Placement {
  readonly #words: Element;
  readonly #popover: HTMLElement;
  /** How far above its words it begins, so that its foot is on the screen. */
  #lift = 0;

  constructor(words: Element, popover: HTMLElement, left: number) {
    this.#words = words;
    this.#popover = popover;
    Object.assign(popover.style, { left: `${scrollX + left}px`, maxHeight: `${screenRect().height - 2 * GAP}px` });
    this.follow();
  }

  follow(): void {
    this.#popover.style.top = `${scrollY + this.#words.getBoundingClientRect().top - this.#lift}px`;
  }

  reveal(): void {
    const foot = this.#words.getBoundingClientRect().top + this.#popover.offsetHeight;
    this.#lift = Math.max(this.#lift, foot + GAP - screenRect().bottom);
    this.follow();
  }
}

/** It stays at the foot of the screen while the rows scroll above it. */
class Sheet implements Placement {
  readonly #words: HTMLElement;
  readonly #rows: Element;
  readonly #popover: HTMLElement;
  readonly #scale = cardScale();

  constructor(words: HTMLElement, rows: Element, popover: HTMLElement) {
    this.#words = words;
    this.#rows = rows;
    this.#popover = popover;
    popover.classList.add("sheet");
    popover.style.scale = String(this.#scale);
    this.follow();
  }

  follow(): void {
    const screen = screenRect();
    const [width, height] = [screen.width / this.#scale, screen.height / this.#scale];
    const isPhone = width < WIDEST_PHONE;
    const rightmost = screen.right - GAP - this.#popover.getBoundingClientRect().width;
    Object.assign(this.#popover.style, {
      top: `${screen.bottom}px`,
      left: `${isPhone ? screen.left : Math.min(this.#words.getBoundingClientRect().left, rightmost)}px`,
      width: isPhone ? `${width}px` : "",
      maxHeight: `${Math.max(height * (1 - ROWS_SHARE), Math.min(height, SHORTEST_SHEET))}px`,
    });
  }

  /** Scrolls as many of the rows into view as fit, but never takes the words off the screen. */
  reveal(): void {
    this.follow();
    const [words, rows, sheet] = [this.#words, this.#rows, this.#popover].map((each) =>
      each.getBoundingClientRect(),
    ) as [DOMRect, DOMRect, DOMRect];
    const below = Math.min(rows.bottom - words.bottom + sheet.height, screenRect().height - words.height - 2 * GAP);
    this.#popover.style.setProperty("--scroll-room", `${scrollY + rows.bottom + sheet.height + GAP}px`);
    this.#words.style.scrollMarginBottom = `${below + GAP}px`;
    this.#words.scrollIntoView({ block: "nearest", behavior: "instant" });
  }
}

/** Beside the rows where there is room. Failing that, a wide screen has it over or under a few, and else as a sheet. */
export function clearOfRows(words: HTMLElement, rows: Element, popover: HTMLElement): Placement {
  const [screen, { left, right, height }, scale] = [screenRect(), rows.getBoundingClientRect(), cardScale()];
  const width = Number.parseFloat(getComputedStyle(popover).width);
  const side = [right + GAP, left - GAP - width].find((at) => at >= screen.left && at + width <= screen.right);
  if (side !== undefined && scale === 1) return new Beside(words, popover, side);
  const leavesRoom = screen.width / scale >= WIDEST_PHONE && height <= screen.height * ROWS_SHARE;
  return leavesRoom ? new OverOrUnder(rows, popover) : new Sheet(words, rows, popover);
}
