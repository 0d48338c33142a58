import { css } from "lit";

const formStyles = css`
  textarea { width: 100%; font: inherit; font-size: max(1em, 16px); color: inherit; background: none; }
  #paste { display: block; padding: .4em; border: 1px solid var(--edge); border-radius: var(--skill-radius, 4px); resize: vertical; }
  .box textarea { max-height: 14em; margin-block: .25em; outline: 0; resize: none; field-sizing: content; }
  .editor-title { font-size: 1.3em; font-weight: 700; line-height: 1.15; }
  .editor [tabindex="-1"]:focus-visible { outline: 0; }
  .editor :is(input, select, textarea, button, summary, [tabindex]) { scroll-margin-block: 3em 7em; }
  .editor caption, .ranks-head b, .taken-head b { color: var(--accent); font-variant: small-caps; letter-spacing: .04em; }
  .faults { color: var(--bad); }
  .faults:not(:has(*)) { margin-block: -.5em; }

  .folded { border-top: 1px solid var(--line); }
  .folded > summary { display: flex; gap: .5em; align-items: center; min-height: 44px; padding: .2em 0; line-height: 1.2; }
  .folded > summary > span { flex: 1; }
  .folded > summary > .glyph { flex: none; width: 16px; margin-right: 4px; }
  .folded[open] > summary { font-weight: 700; }
  .folded[open] > summary > .glyph { scale: 1 -1; }
  .folded > .stack { padding-bottom: .7em; }
  .held { overflow: hidden; color: var(--soft); text-overflow: ellipsis; white-space: nowrap; }

  /* The page's colour is unknown, so a blur backs the bar. */
  .save-bar { position: sticky; bottom: 0; z-index: 1; display: grid; gap: .4em; margin-inline: -.4em; padding: .5em .4em; border-top: 1px solid var(--edge); background: var(--skill-background, none); -webkit-backdrop-filter: blur(2em); backdrop-filter: blur(2em); }
  .save-bar .roll { min-width: 5em; }
  .points { flex: 1 1 0; font-size: .875em; line-height: 1.15; text-align: right; }
`;

const pasteStyles = css`
  .asked { display: grid; gap: .4em; margin-inline: -.4em; padding: .5em .4em; border-radius: var(--skill-radius, 4px); background: var(--tint); }
  .asked.waiting { box-shadow: inset 0 0 0 1px var(--accent); }
  .waiting thead button { border-color: var(--accent); color: var(--accent); }
  .asked button { font-size: .875em; line-height: 1.1; }
  .asked [aria-pressed="true"] { border: 2px solid var(--accent); color: var(--accent); font-weight: 700; }
  .asked :is(.chosen, [aria-pressed="true"]) { background: color-mix(in srgb, var(--accent) 12%, #0000); }
  .columns-in-doubt { overflow-x: auto; }
  .columns-in-doubt :is(th, td) { padding: .2em .3em; font-size: .875em; overflow-wrap: normal; }
  .columns-in-doubt thead :is(th, td) { padding: 2px 1px; border: 0; font-weight: 400; text-align: left; vertical-align: bottom; }
  .columns-in-doubt thead button { width: 100%; min-width: 44px; padding-inline: .15em; font-size: 1em; }
  .columns-in-doubt tbody td { text-align: center; }
  .columns-in-doubt tbody th span { display: block; max-width: clamp(4.500em, 20vw, 16em); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .columns-in-doubt tbody th { width: 0; padding-inline: 0; }
  .columns-in-doubt td span { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }

  .taken { columns: 19em; column-gap: 1.5em; }
  .taken-head { display: flex; align-items: center; justify-content: space-between; min-height: 44px; margin-block: -.2em -.4em; break-after: avoid; }
  .doubts { color: var(--bad); }
  .taken table { margin-bottom: .5em; table-layout: fixed; }
  .taken tr { break-inside: avoid; }
  .taken :is(th, td) { padding: .2em .4em .2em 0; line-height: 1.2; }
  .taken :is(th, td):last-child { padding-right: 0; }
  .preview .taken :is(th, td) { font-size: .9375em; text-align: left; }
  .preview th { width: 29%; }
  .preview .figures th { width: 41%; }
  .preview .figures th[colspan="2"] { width: 58%; }
  .preview .figures td:not(.source) { width: 17%; font-variant-numeric: tabular-nums; }
  .preview .figures td small { font-size: .8em; }
  .preview .taken .source { width: 42%; font-size: .8em; overflow-wrap: anywhere; }
  .source q { font-style: italic; color: var(--soft); quotes: none; }
  .source small { font-size: 1em; font-weight: 700; }
  .doubtful > :not(.source) { color: var(--bad); }
  .overruled > :not(.source) { text-decoration: line-through; }
`;

const rankStyles = css`
  .rank-grid { container-type: inline-size; }
  .ranks { padding: 0; list-style: none; }
  .ranks > li, .ranks-head { display: grid; grid-template-columns: 1fr calc(88px + 1.7em) 2.3em; gap: 0 .3em; align-content: start; align-items: center; border-bottom: 1px solid var(--line); }
  .ranks-head { align-items: end; border-color: currentColor; }
  .ranks-head > small { text-align: center; }
  .ranks-head > small:last-child, .total { justify-self: end; }
  .ranks > li { line-height: 1.2; }
  .ranks small { font-size: .8em; }
  .ranks small:not(.near, .error) { color: var(--soft); }
  .stepper { display: flex; align-items: center; }
  .stepper output { flex: 1; text-align: center; }
  .stepper button { flex: 0 0 44px; padding: 0; border: 0; color: var(--accent); }
  .stepper [aria-disabled="true"] { color: inherit; opacity: .25; cursor: default; }
  .marked .stepper output { color: var(--accent); font-weight: 700; }
  .total { font-weight: 700; }
  .synergy { grid-column: 1 / -1; margin-block: -.4em .4em; pointer-events: none; }
  @container (min-width: 32em) {
    .ranks > li, .ranks-head { grid-template-columns: 12em calc(88px + 1.7em) 2.3em 1fr; }
    .synergy { grid-column: 4; margin: 0 0 0 1.5em; }
  }
  .synergy.near { color: color-mix(in oklab, var(--good) 70%, currentColor); }
  .sum { font-size: .875em; }
  .taken .gains { table-layout: auto; }
  .gains td { min-width: 6em; }
`;

export const editorStyles = css`
  ${formStyles}${pasteStyles}${rankStyles}
  .offer > small { padding-block: .3em; }
  .offer > button { max-width: 50%; }
  .answers:focus-visible { outline: 0; }
  .old { visibility: hidden; }
  .member { flex-wrap: wrap; }
  .list > .member { column-gap: 0; }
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
