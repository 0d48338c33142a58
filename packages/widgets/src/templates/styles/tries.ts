import { css } from "lit";

// A row's buttons lie over the end of its first line, so that its words and its panel have the whole width.
export const tryStyles = css`
  .tries { --room: 3.500em; display: block; padding: 0; list-style: none; }
  .tries.of-2 { --room: calc(3.500em + 48px); }
  .tries.of-3 { --room: calc(3.500em + 96px); }
  .tries.of-4 { --room: calc(3.500em + 144px); }
  .tries > li { position: relative; padding: 3px 0; border-bottom: 1px solid var(--line); }
  .tries > li.refused { padding-block: .4em; }
  .tries summary { display: grid; grid-template: minmax(44px, auto) auto / 1fr auto var(--room); gap: 0 .4em; align-items: center; padding: 0; line-height: 1.15; cursor: pointer; }
  .tries summary::-webkit-details-marker { display: none; }
  .tries summary > b { text-decoration-line: underline; text-decoration-color: var(--line); text-underline-offset: .2em; }
  .tries strong { font-size: 1.15em; }
  .tries .good strong { color: color-mix(in oklab, var(--good) 75%, currentColor); }
  .tries .bad strong { color: var(--bad); }
  .told { display: flex; grid-column: 1 / -1; gap: .6em; align-items: center; line-height: 1.25; }
  .told .face { width: 32px; margin-block: 2px; }
  .tries > li > .dice { position: absolute; top: 3px; right: 0; gap: 4px; }
  .tries > li > .dice > * { flex: none; width: 44px; }
  .tries > li > .dice > .roll { width: 3.500em; }
  .tries .sure { border-color: var(--good); background: color-mix(in srgb, var(--good) 16%, #0000); font-weight: 700; }
  .tries .panel { border: 0; }
`;
