import { css } from "lit";

export const partyStyles = css`
  .list { padding: 0; list-style: none; }
  .list > li { display: flex; gap: .4em; align-items: start; padding: .3em 0; border-bottom: 1px solid var(--line); }
  .list > li > :first-child { flex: 1; align-self: center; }
  .list button { flex: none; }
  .row { display: flex; flex-wrap: wrap; gap: .4em; align-items: center; }
  .list + .row { margin-top: .3em; }
  .plain > details { border-top: 1px solid var(--line); }
`;

/** A dialog lies over the page, so it brings the browser's own colours. */
export const dialogStyles = css`
  :host { margin: 0; }
  dialog { width: min(32em, 100% - 16px); max-width: none; margin: auto; padding: 0; border: 0; }
`;
