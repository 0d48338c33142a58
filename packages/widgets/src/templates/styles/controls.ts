import { css } from "lit";

export const controlStyles = css`
  .fields { display: grid; gap: .3em .6em; grid-template-columns: repeat(auto-fit, minmax(min(8.2em, 45%), 1fr)); }
  .fields:not(:has(*)) { display: none; }
  .wide { grid-column: 1 / -1; }
  .field { display: grid; grid-row: span 3; grid-template-rows: subgrid; gap: 0; }
  .field > label { align-self: end; line-height: 1.25; }
  .field > div { display: grid; gap: .3em; }
  .flag > label { display: flex; grid-row: 2; gap: .5em; align-items: center; align-self: start; min-height: 44px; }
  .flag > small { grid-row: 3; }
  .flag input { flex: 0 0 24px; height: 24px; appearance: none; border: 1px solid; border-radius: 3px; text-align: center; }
  .flag :checked::after { content: "✓"; }
  ::placeholder { color: inherit; opacity: .7; }
  .box, button, select { min-height: 44px; border: 1px solid var(--edge); border-radius: var(--skill-radius, 4px); }
  input, button, select { font: inherit; color: inherit; background: none; }
  input, select { width: 100%; font-size: max(1em, 16px); }
  select { padding: 0 .4em; text-overflow: ellipsis; }
  option { color: CanvasText; background: Canvas; }
  button { padding: .1em .6em; background: var(--tint); cursor: pointer; touch-action: manipulation; }
  :disabled { opacity: .7; cursor: default; }
  button:disabled { border-style: dashed; background: none; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  .box { display: flex; }
  .box * { min-height: 0; padding: 0; border: 0; text-align: center; }
  .box.text input { padding: 0 .5em; text-align: left; }
  .box button { flex: 0 0 40px; border-radius: 0; }
  .icon { flex: none; width: 44px; padding: 0; border: 0; background: none; }
  .glyph { width: 18px; height: 18px; margin: auto; fill: none; stroke: currentColor; stroke-width: 1.500; stroke-linecap: round; stroke-linejoin: round; }
  .dice { display: flex; gap: .35em; align-items: stretch; }
  .dice > * { flex: 1 1 0; }
  .dice > small { align-self: center; }
  .dice button { padding-inline: .15em; font-size: .875em; line-height: 1.1; }
  .dice button small { font-size: .8em; }
  .dice .roll { font-size: 1em; }
  .roll { border: 2px solid var(--accent); color: var(--accent); font-weight: 700; }
  @media print {
    .box, select { min-height: 0; border: 0; appearance: none; }
    .box * { text-align: left; }
  }
`;
