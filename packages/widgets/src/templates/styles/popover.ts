import { css } from "lit";

// A popover covers the page, so it needs a ground of its own: light under dark text, and dark under light.
export const popoverStyles = css`
  :host { display: inline; margin: 0; }
  .words { text-decoration-line: underline; text-decoration-style: dotted; text-underline-offset: .2em; cursor: pointer; }
  /* The word joiner keeps the die on the line of its words. */
  .tail { white-space: nowrap; }
  .tail::before { content: "\\2060"; }
  .opener, .close { border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
  .opener { position: relative; min-height: 0; padding: 0; padding-inline-start: .2em; }
  :is(.opener, .close) .glyph { fill: none; stroke: currentColor; stroke-linecap: round; stroke-linejoin: round; }
  /* The target is as tall as its line. A taller one would take the taps meant for a check on the next. */
  .opener::after { content: ""; position: absolute; inset: 0 -.3em 0 -.5em; }
  .opener .glyph { display: inline; width: 1em; height: 1em; vertical-align: -.15em; stroke-width: 1; }
  .opener:focus-visible { outline: 2px solid; }
  [popover] {
    position: absolute;
    inset: auto;
    box-sizing: border-box;
    width: max(24rem, 340px);
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: var(--skill-radius, 4px);
    box-shadow: 0 4px 24px #0007;
    font-size: max(1rem, 14px);
    font-variant: normal;
    text-shadow: none;
    -moz-text-size-adjust: 100%;
    -webkit-text-size-adjust: 100%;
    text-size-adjust: 100%;
    cursor: auto;
  }
  .sheet { position: fixed; translate: 0 -100%; transform-origin: 0 100%; border-end-start-radius: 0; border-end-end-radius: 0; overscroll-behavior: contain; }
  /* Makes the page long enough for its last rows to scroll clear of the sheet. */
  .sheet::backdrop { position: absolute; inset: 0 auto auto 0; width: 1px; height: var(--scroll-room); }
  @supports (color: lch(from currentColor l 0 0)) {
    [popover] { color: var(--skill-color, inherit); background: lch(from currentColor clamp(12, (55 - l) * 99, 99) 0 0); }
  }
  .close { position: absolute; z-index: 1; top: 0; right: 0; width: 44px; min-height: 40px; }
  .close .glyph { width: 18px; }
  /* Until the card has come, with its own styles. */
  [popover] > .card:is([aria-busy], :has(> [role="alert"])) { padding: .75em 44px .75em .75em; }
  [popover] header { min-height: 28px; padding-right: 32px; }
  .panels:not(:has(> :nth-child(3))) { --share: 50%; grid-template-columns: 1fr 1fr; }
  @media print { .opener { display: none; } }
`;

export const linkStyles = css`
  :host([data-skill-found="tables"]) { white-space: nowrap; }
  .opener small { display: inline-block; min-width: 2.4em; margin-left: .2em; font-size: .85em; font-style: italic; text-align: left; }
`;

// A stat block has many totals, so the button has no die. It lies unseen over the end of the words, for the keyboard.
export const quietStyles = css`
  .words { text-decoration-color: color-mix(in srgb, currentColor 55%, #0000); }
  .words:hover { text-decoration-color: currentColor; }
  .words:has(+ .tail :focus-visible) { outline: 2px solid; }
  .opener { width: .5em; margin-inline-start: -.5em; padding: 0; opacity: 0; }
  .opener::after, .opener .glyph { display: none; }
  .opener::before { content: "\\200b"; }
`;
