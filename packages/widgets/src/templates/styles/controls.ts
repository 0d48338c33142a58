import { css } from "lit";

// Controls recede: a field is a label and a value on a ruled line, as on a character sheet. Only Roll has colour.
export const controlStyles = css`
  input, button, select { font: inherit; color: inherit; background: none; }
  input, select { width: 100%; font-size: max(1em, 16px); }
  .box, button, select { min-height: 44px; }
  .box, select { border: solid var(--edge); border-width: 0 0 1px; border-radius: 0; }
  .box:focus-within, select:focus { border-color: var(--accent); box-shadow: 0 1px var(--accent); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  :disabled { opacity: .75; cursor: default; }
  ::placeholder { color: var(--soft); font-weight: 400; opacity: 1; }

  select { padding: 0 22px 0 0; background: var(--chevron); background-position: right 12px bottom 12px, right 6px bottom 12px; appearance: none; text-overflow: ellipsis; cursor: pointer; }
  select:disabled { background: none; }
  option { color: CanvasText; background: Canvas; }
  .box { display: flex; }
  .box > * { min-height: 0; padding: 0; border: 0; }
  .box input { outline: 0; }
  .box button { flex: 0 0 40px; color: var(--soft); }

  button { padding: .1em .7em; font-size: .9375em; border: 1px solid var(--line); border-radius: var(--skill-radius, 4px); cursor: pointer; touch-action: manipulation; }
  button:disabled { opacity: .45; }
  @media (hover: hover) { button:enabled:hover { background-color: var(--tint); } }
  /* A button beside some words is only a word itself. */
  .quiet, :is(.offer, .trouble > div, .chip-actions, .heading, .member) > button:not(.who) { flex: none; min-width: 44px; padding: 0 .4em; border: 0; color: var(--accent); font-size: .875em; }
  .icon { flex: none; width: 44px; padding: 0; border: 0; color: var(--soft); }
  .glyph { width: 18px; height: 18px; margin: auto; fill: none; stroke: currentColor; stroke-width: 1.500; stroke-linecap: round; stroke-linejoin: round; }
  .roll { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 10%, #0000); color: var(--accent); font-weight: 700; }
  .roll > .glyph { display: inline-block; margin: 0 .3em 0 0; vertical-align: -3px; stroke-width: 1.200; }

  .fields { display: grid; gap: .35em 1em; grid-template-columns: repeat(auto-fit, minmax(min(8.2em, 45%), 1fr)); }
  .fields:not(:has(*)) { display: none; }
  .wide { grid-column: 1 / -1; }
  .field { display: grid; grid-row: span 3; grid-template-rows: subgrid; gap: 0; }
  .field > label { align-self: end; color: var(--soft); font-size: .8125em; line-height: 16px; }
  .field > small:not(.error) { color: var(--soft); font-size: .8125em; }
  /* The control reaches up behind its label's last line, so the two together are one target. */
  .field > div { position: relative; display: grid; gap: .3em; margin-top: -16px; }
  .field > div > .box:first-child > *, .field > div > select:first-child { padding-top: 16px; }
  .field .box { min-height: 46px; }
  .field select { min-height: 46px; }
  .field .number input { font-weight: 700; }
  .field .box button:hover { background-clip: content-box; }
  .field .box .glyph { width: 14px; }
  .flag > label { display: flex; grid-row: 1 / span 2; gap: .5em; align-items: center; min-height: 44px; color: inherit; font-size: .875em; cursor: pointer; }
  .flag > small { grid-row: 3; }
  [type="checkbox"] { flex: 0 0 20px; height: 20px; appearance: none; border: 1px solid var(--edge); border-radius: 3px; line-height: 18px; text-align: center; }
  [type="checkbox"]:checked { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 10%, #0000); color: var(--accent); }
  [type="checkbox"]:checked::after { content: "✓"; }

  .dice { display: flex; gap: .35em; align-items: stretch; }
  .dice > * { flex: 1 1 0; }
  .dice > small { align-self: center; }
  .dice button { padding-inline: .15em; font-size: .875em; line-height: 1.1; }
  .dice button small { color: var(--soft); font-size: .8em; }
  .dice .box { flex-grow: .8; margin-inline: .2em; }
  .dice input { text-align: center; }
  .dice .roll { flex-grow: 1.300; font-size: 1em; }

  @media (forced-colors) { select { appearance: auto; } .box input:focus-visible { outline: 2px solid; } }
  @media print { .box, select { border: 0; background: none; } }
`;
