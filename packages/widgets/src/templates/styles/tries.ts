import { css } from "lit";

// A row's buttons lie over the end of its first line, so that its words and its panel have the whole width.
export const tryStyles = css`
  .tries { --room: 3.500em; display: block; padding: 0; list-style: none; }
  .tries.of-2 { --room: calc(3.500em + 48px); }
  .tries.of-3 { --room: calc(3.500em + 96px); }
  .tries.of-4 { --room: calc(3.500em + 144px); }
  .tries > li { position: relative; border-bottom: 1px solid var(--line); }
  .tries > li.refused { padding-block: .4em; }
  .tries > li > details > summary { display: grid; grid-template: minmax(44px, auto) auto / 1fr auto var(--room); gap: 0 .4em; align-items: center; padding: 0; line-height: 1.15; cursor: pointer; }
  .tries > li.refused:has(details) { padding-block: 0; }
  .tries > .refused > details > summary { display: block; min-height: 44px; padding-block: .4em; line-height: inherit; }
  .tries summary > b { text-decoration-line: underline; text-decoration-color: var(--line); text-underline-offset: .2em; }
  .tries strong { font-size: 1.15em; }
  .tries .good strong { color: color-mix(in oklab, var(--good) 75%, currentColor); }
  .tries .bad strong { color: var(--bad); }
  .told { display: flex; grid-column: 1 / -1; gap: .6em; align-items: center; margin: -5px 0 5px; line-height: 1.25; }
  .told:not(:has(.face)) { color: var(--soft); }
  .told .face { width: 32px; margin-block: 2px; }
  .tries > li > .dice { position: absolute; top: 0; right: 0; gap: 4px; }
  /* These are smaller than their targets, whose borders are unseen. */
  .tries > li > .dice > * { flex: none; width: 44px; margin: 0; border: solid #0000; border-width: 6px 0; border-radius: 4px / 10px; background-clip: padding-box; }
  .tries > li > .dice > button { padding-inline: 6px; font-size: .75em; line-height: 1; box-shadow: inset 0 0 0 1px var(--line); }
  .tries > li > .dice > .box { border-radius: 0; box-shadow: inset 0 -1px var(--edge); }
  .tries > li > .dice > .box:focus-within { box-shadow: inset 0 -2px var(--accent); }
  .tries > li > .dice input { margin-block: -6px; }
  .tries > li > .dice > .roll { width: calc(3.500em / .875); font-size: .875em; }
  .tries > li > .dice > .roll:not(:hover) { background: none; }
  .tries .roll .glyph { display: none; }
  .tries .dice > button.sure { background-color: color-mix(in srgb, var(--good) 14%, #0000); box-shadow: inset 0 0 0 1px var(--good); font-weight: 700; }
  .tries .panel { border: 0; }
  .tries [part="help"] > summary { color: var(--accent); }
  .tries .panel:has(> [part="help"]) { gap: 0; padding-top: 0; }
  .tries [part="help"] > .panel { padding-top: 0; }
`;
