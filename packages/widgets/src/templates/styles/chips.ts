import { css } from "lit";

export const chipStyles = css`
  .chips, .picker { display: grid; gap: .35em; }
  .chip-list { display: flex; flex-wrap: wrap; gap: 0 .35em; align-items: center; }
  .chip-list > .counted { flex: 1 1 9em; }
  .chip-actions { display: flex; }
  .chip-actions:first-child { margin-left: -.35em; }
  .chip-list button { min-width: 44px; font-size: .875em; line-height: 1.1; }
  li:has(> .chips) { flex-wrap: wrap; }
  li > .chips { flex-basis: 100%; }
  .chip { display: flex; }
  /* A chip is smaller than its target, whose border is unseen. */
  .chip [aria-pressed] { display: flex; flex: 0 1 auto; gap: .25em; align-items: center; padding: 0 .8em 0 .5em; border: solid #0000; border-width: 6px 0; border-radius: 16px / 22px; background-clip: padding-box; box-shadow: inset 0 0 0 1px var(--line); text-align: left; }
  .chip [aria-pressed] .glyph { flex: none; width: 14px; margin: 0; stroke-width: 2.500; }
  .chip [aria-pressed="false"] .glyph { height: 14px; border: 1px solid var(--edge); border-radius: 50%; stroke: none; scale: .8; }
  .chip [aria-pressed="true"] { background-color: color-mix(in srgb, var(--accent) 14%, #0000); box-shadow: inset 0 0 0 1px var(--accent); opacity: 1; }
  .picker { padding: .4em 0 .4em .6em; border-left: 3px solid var(--accent); }
  .picker form { display: grid; grid-template-columns: 1fr 1fr; gap: .35em .6em; }
  .picker input { min-height: 44px; padding: 0; border: solid var(--edge); border-width: 0 0 1px; border-radius: 0; }
  .all-found { display: grid; grid-auto-rows: max-content; gap: .35em; max-height: 13em; margin: -3px; padding: 3px; overflow-y: auto; }
  .found { padding-block: .3em; border-color: var(--line); background: none; text-align: left; }
  .of-opponent { display: grid; grid-template-columns: auto 1fr; gap: .5em; align-items: baseline; }
  .switched-on { color: var(--accent); font-weight: 700; }
  .line > .switched-on { grid-column: 1 / -1; }
  @media print { .chip [aria-pressed="true"] { display: flex; min-height: 0; } .chip [aria-pressed="false"], .picker { display: none; } }
`;
