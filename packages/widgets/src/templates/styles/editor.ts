import { css } from "lit";

export const editorStyles = css`
  textarea { width: 100%; padding: .4em; border: 1px solid var(--edge); font: inherit; font-size: max(1em, 16px); color: inherit; background: none; }
  .offer > small { padding-block: .3em; }
  .offer > button { max-width: 50%; }
  .preview :is(th, td) { padding-inline: 0 .5em; }
  .preview :is(th, td):last-child { padding-inline: .5em 0; text-align: left; overflow-wrap: anywhere; }
  .preview td:not(:last-child) { white-space: nowrap; }
  .rank-grid { margin-block: .5em; }
  /* The count stays in view down the list. The page's colours are unknown, so it brings its own. */
  .points { position: sticky; top: 0; z-index: 1; margin-bottom: .5em; padding: .4em .6em; border: 1px solid var(--edge); background: Canvas; color: CanvasText; }
  .ranks { display: grid; gap: 0 1.5em; grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr)); }
  .ranks > li { padding: .15em 0; line-height: 1.2; }
  .ranks output { align-self: center; width: 2.2em; }
  .ranks .box { flex: none; }
  .ranks .box button { width: 44px; flex: none; }
  .ranks [aria-disabled="true"] { background: none; opacity: .4; cursor: default; }
  .answers:focus-visible { outline: 0; }
  .old { visibility: hidden; }
  .member { flex-wrap: wrap; }
  .member[inert] { opacity: .5; }
  .member[inert] b { text-decoration: line-through; }
  .member > :is(.note, skill-sheet) { flex-basis: 100%; margin: 0; }
  .reminder small { font-style: italic; }
  .list .who { flex: 1 1 0; padding: 0; border: 0; background: none; text-align: left; }
  button.who b { text-decoration: underline; text-decoration-color: var(--edge); }
  .who .glyph { display: inline; margin-left: .3em; vertical-align: middle; }
  .who[aria-expanded="true"] .glyph { scale: 1 -1; }
  .qr { width: 100%; max-width: 26em; margin: auto; }
`;
