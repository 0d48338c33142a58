import { css } from "lit";

// Charts, figures, tables and the row of disclosures.
export const panelStyles = css`
  .bar { width: 100%; height: .6em; border-radius: .3em; background: var(--tint); }
  rect.good { fill: var(--skill-success, color-mix(in oklab, #1f8a70 92%, currentColor)); }
  rect.bad { fill: var(--skill-error, var(--skill-accent, color-mix(in oklab, #b8401f 88%, currentColor))); }
  @media (forced-colors) { rect:is(.good, .bad) { fill: CanvasText; } }
  .chart ul, .bars { padding: 0; font-size: .875em; list-style: none; }
  .chart ul { display: flex; flex-wrap: wrap; gap: 0 .9em; margin-top: .25em; }
  .chart li svg { display: inline-block; width: .7em; height: .7em; margin-right: .3em; border-radius: 50%; }
  .bars { display: grid; grid-template-columns: auto 22% 1fr; gap: 0 .6em; }
  .bars li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: baseline; }
  .bars b { text-align: right; }
  .bars span::first-letter { text-transform: uppercase; }
  .scene { width: 100%; max-height: 6.500em; fill: none; stroke: currentColor; stroke-linecap: round; stroke-linejoin: round; }
  text { fill: currentColor; stroke: none; font-size: 12px; text-anchor: middle; }
  .earth { fill: var(--tint); }
  .range { fill: var(--good); stroke: none; opacity: .25; }
  .path { stroke: var(--accent); stroke-width: 2; }
  dl { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; align-items: end; font-size: .875em; text-align: center; }
  dd { font-weight: 700; }
  .beside { display: grid; grid-template-columns: 1fr auto; gap: .7em; align-items: center; }
  .beside dl { grid-auto-flow: row; }
  .beside dl div { display: flex; gap: .6em; justify-content: space-between; }

  summary { list-style: none; cursor: pointer; }
  summary::-webkit-details-marker { display: none; }
  :where(summary:not(:has(*))) { min-height: 44px; padding: .7em 24px .7em 0; background: var(--chevron); background-position: right 12px center, right 6px center; }
  [open] > summary:not(:has(*)) { font-weight: 700; }

  /* The summaries share one row. An open panel's content runs under all of them, and its summary keeps its place. */
  .panels { --share: calc(100% / 3); position: relative; display: grid; grid-template: 44px / repeat(3, 1fr); margin-bottom: -.5em; }
  .panels:not(:has(details)) { display: none; }
  .panels > :nth-child(1) { --place: 0; }
  .panels > :nth-child(2) { --place: 1; }
  .panels > :nth-child(3) { --place: 2; }
  .panels > details { grid-area: 1 / calc(var(--place) + 1); }
  .panels > details[open] { grid-area: calc(var(--place) + 2) / 1 / auto / -1; }
  .panels > details > summary { height: 44px; padding: 0; background: none; color: var(--accent); font-size: .875em; line-height: 44px; text-align: center; white-space: nowrap; }
  .panels > details[open] > summary { position: absolute; top: 0; left: calc(var(--place) * var(--share)); width: var(--share); box-shadow: inset 0 -2px var(--accent); font-weight: 700; }
  .panel { display: grid; gap: .6em; padding: .6em 0 .8em; border-top: 1px solid var(--line); }
  .panel td { white-space: nowrap; }
  .notes { padding-left: 1.2em; font-size: .875em; }
  fieldset { padding: 0; border: 0; }

  table { width: 100%; border-collapse: collapse; font: inherit; color: inherit; font-variant-numeric: tabular-nums; }
  caption, legend { padding: .2em 0; font-weight: 700; text-align: left; }
  th, td { padding: .25em .4em; font-weight: 400; text-align: left; vertical-align: baseline; }
  td { text-align: right; }
  thead th { border-bottom: 1px solid; font-size: .875em; font-weight: 700; vertical-align: bottom; }
  thead th + th { text-align: right; }
  tbody tr { border-bottom: 1px solid var(--line); }
  tfoot > tr > * { border-top: 1px solid; font-weight: 700; }
  @media print { .panels { grid-template-rows: none; border: 0; } .panels summary { display: none; } }
`;
