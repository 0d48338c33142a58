import { css } from "lit";

export const chipStyles = css`
  .chips, .picker { display: grid; gap: .35em; }
  .chip-list { display: flex; flex-wrap: wrap; gap: .3em; align-items: center; }
  .chip-list > .counted { flex: 1 1 9em; }
  .chip-actions { display: flex; }
  .chip-list button { min-width: 44px; font-size: .875em; line-height: 1.1; }
  .chip-actions button { padding: 0 .3em; border: 0; background: none; text-decoration: underline; }
  li:has(> .chips) { flex-wrap: wrap; }
  li > .chips { flex-basis: 100%; }
  .chip { display: flex; }
  .chip:has(.icon) { border-radius: 22px; background: var(--tint); }
  .chip [aria-pressed] { display: flex; flex: 0 1 auto; gap: .25em; align-items: center; padding: 0 .8em 0 .5em; border: 1px dashed var(--edge); border-radius: 22px; background: none; text-align: left; }
  .chip [aria-pressed] .glyph { flex: none; width: 14px; margin: 0; opacity: .2; stroke-width: 2.500; }
  .chip [aria-pressed="true"] { border: 1px solid var(--accent); background: color-mix(in srgb, var(--accent) 16%, #0000); opacity: 1; }
  .chip [aria-pressed="true"] .glyph { opacity: 1; }
  .picker { padding: .4em 0 .4em .6em; border-left: 3px solid var(--accent); }
  .picker form { display: grid; grid-template-columns: 1fr 1fr; gap: .35em .6em; }
  .picker input { min-height: 44px; padding: 0 .5em; border: 1px solid var(--edge); border-radius: var(--skill-radius, 4px); }
  .all-found { display: grid; grid-auto-rows: max-content; gap: .35em; max-height: 13em; margin: -3px; padding: 3px; overflow-y: auto; }
  .found { padding-block: .3em; border-color: var(--line); background: none; text-align: left; }
  .of-opponent { display: grid; grid-template-columns: auto 1fr; gap: .5em; align-items: baseline; }
  .switched-on { color: var(--accent); font-weight: 700; }
  .line > .switched-on { grid-column: 1 / -1; }
  @media print { .chip [aria-pressed="true"] { display: flex; min-height: 0; } .chip [aria-pressed="false"], .picker { display: none; } }
`;
