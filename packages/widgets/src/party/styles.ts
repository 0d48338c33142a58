import { css } from "lit";

export const partyStyles = css`
  .list { padding: 0; list-style: none; }
  .list > li { display: flex; gap: .4em; align-items: start; padding: .3em 0; border-bottom: 1px solid var(--line); }
  .list > li > :first-child { flex: 1; align-self: center; }
  .list button { flex: none; }
  summary { padding: .7em 0; cursor: pointer; }
  summary b { float: right; padding: 0 .4em; }
  .row { display: flex; flex-wrap: wrap; gap: .4em; align-items: center; }
  .plain > details { border-top: 1px solid var(--line); }
  .list > li > .stack { gap: .3em; }
  .offer > small { padding-block: .3em; }
  .offer > button { max-width: 50%; }
  .preview :is(th, td) { padding-inline: 0 .5em; }
  .preview :is(th, td):last-child { padding-inline: .5em 0; text-align: left; overflow-wrap: anywhere; }
  .preview td:not(:last-child) { white-space: nowrap; }
  textarea { width: 100%; padding: .4em; border: 1px solid var(--edge); font: inherit; font-size: max(1em, 16px); color: inherit; background: none; }
`;
