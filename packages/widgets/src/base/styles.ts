import { css } from "lit";

// Every default colour is mixed from the host's text colour, so one style suits light and dark pages.
export const styles = css`
  :host { display: block; max-width: var(--skill-max-width, 36em); margin: 1em 0; }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; margin: 0; min-width: 0; }
  .card {
    --accent: var(--skill-accent, color-mix(in oklab, #b8401f 64%, currentColor));
    --good: var(--skill-success, color-mix(in oklab, #1f8a70 72%, currentColor));
    --bad: var(--skill-error, var(--accent));
    --line: var(--skill-border, color-mix(in srgb, currentColor 25%, #0000));
    --tint: color-mix(in srgb, currentColor 6%, #0000);
    display: grid;
    gap: .85em;
    padding: var(--skill-padding, 1em);
    border: 1px solid var(--line);
    border-top: 4px double var(--accent);
    border-radius: var(--skill-radius, 4px);
    background: var(--skill-background, none);
    color: var(--skill-color, inherit);
    font-family: var(--skill-font, inherit);
    font-size: var(--skill-font-size, max(1em, 14px));
    font-style: normal;
    font-weight: 400;
    line-height: 1.35;
    letter-spacing: 0;
    text-align: left;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    overflow-wrap: break-word;
  }
  header, .foot { display: grid; grid-template-columns: 1fr auto; gap: 0 .7em; align-items: center; }
  .foot button { font-size: .875em; }
  small:empty { display: contents; }
  header b, strong { font-family: var(--skill-heading-font, inherit); }
  header b { color: var(--accent); font-size: 1.2em; font-variant: small-caps; letter-spacing: .04em; }
  strong { display: block; font-size: 1.4em; line-height: 1.2; }
  strong.long { font-size: 1.1em; }
  small, label { font-size: .875em; }
  small, label, svg { display: block; }
  .result { display: grid; gap: .7em; align-content: start; }
  .error { color: var(--bad); font-weight: 700; }
  .fields { display: grid; gap: .4em .7em; grid-template-columns: repeat(auto-fit, minmax(min(8.2em, 45%), 1fr)); }
  .wide { grid-column: 1 / -1; }
  .field { display: grid; grid-row: span 3; grid-template-rows: subgrid; gap: .1em; }
  label { align-self: end; }
  ::placeholder { color: inherit; opacity: .7; }
  .box, button, select {
    min-height: 44px;
    border: 1px solid color-mix(in srgb, currentColor 55%, #0000);
    border-radius: var(--skill-radius, 4px);
  }
  input, button, select { font: inherit; color: inherit; background: none; }
  input, select { width: 100%; font-size: max(1em, 16px); }
  select { padding: 0 .4em; text-overflow: ellipsis; }
  option { color: CanvasText; background: Canvas; }
  button { padding: .2em .6em; background: var(--tint); cursor: pointer; touch-action: manipulation; }
  :disabled { opacity: .7; cursor: default; }
  .box { display: flex; }
  .box * { border: 0; padding: 0; text-align: center; min-height: 0; }
  .box button { flex: 0 0 38px; border-radius: 0; }
  .flag { display: flex; gap: .5em; align-items: center; min-height: 44px; grid-row: 2; }
  .flag input { flex: 0 0 24px; height: 24px; appearance: none; border: 1px solid; border-radius: 3px; text-align: center; }
  .flag :checked::after { content: "✓"; }
  .dice { display: grid; gap: .4em; grid-template-columns: 1fr 1fr; }
  .roll { border: 2px solid var(--accent); color: var(--accent); font-weight: 700; }
  .roll:has(+ .box + .box) { grid-row: span 2; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  .chart { display: grid; grid-template-columns: auto 22% 1fr; gap: .25em .6em; align-items: baseline; font-size: .875em; }
  .chart svg { width: 100%; height: .7em; background: var(--tint); fill: var(--accent); }
  .chart .good { fill: var(--good); }
  .chart b { text-align: right; }
  .chart span::first-letter { text-transform: uppercase; }
  .scene { width: 100%; max-height: 11em; fill: none; stroke: currentColor; stroke-linecap: round; stroke-linejoin: round; }
  text { fill: currentColor; stroke: none; font-size: 12px; text-anchor: middle; }
  .earth { fill: var(--tint); }
  dl { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; align-items: end; text-align: center; }
  dt { font-size: .875em; }
  dd { font-weight: 700; }
  details { border-top: 1px solid var(--line); }
  details + details { margin: -.85em 0; }
  details[open] { padding-bottom: .85em; }
  summary { padding: .7em 0; cursor: pointer; }
  @media (min-height: 900px) { .echo { display: none; } }
  @media (forced-colors) { .card { --accent: CanvasText; --good: CanvasText; } }
  @media print {
    button, details:not([open]), .dice { display: none; }
    .box, select { border: 0; min-height: 0; appearance: none; }
    .box * { text-align: left; }
    .card { break-inside: avoid; }
  }
`;
