import { css } from "lit";

// Every default colour is mixed from the host's text colour, so one style suits light and dark pages.
export const cardStyles = css`
  :host { display: block; max-width: var(--skill-max-width, 44em); margin: 1em 0; }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; margin: 0; min-width: 0; }
  .card {
    --accent: var(--skill-accent, color-mix(in oklab, #b8401f 64%, currentColor));
    --good: var(--skill-success, color-mix(in oklab, #1f8a70 72%, currentColor));
    --bad: var(--skill-error, var(--accent));
    --line: var(--skill-border, color-mix(in srgb, currentColor 20%, #0000));
    --edge: color-mix(in srgb, currentColor 45%, #0000);
    --soft: color-mix(in srgb, currentColor 78%, #0000);
    --stroke: #0000 41%, currentColor 43% 57%, #0000 59%;
    --chevron: linear-gradient(45deg, var(--stroke)) 0 0 / 6px 6px no-repeat, linear-gradient(-45deg, var(--stroke)) 0 0 / 6px 6px no-repeat;
    --tint: color-mix(in srgb, currentColor 6%, #0000);
    position: relative;
    display: grid;
    gap: .5em;
    padding: var(--skill-padding, .5em .75em);
    border: 1px solid var(--line);
    border-top: 4px double var(--accent);
    border-radius: var(--skill-radius, 4px);
    background: var(--skill-background, none);
    color: var(--skill-color, inherit);
    font-family: var(--skill-font, inherit);
    font-size: var(--skill-font-size, max(1em, 14px));
    font-style: normal;
    font-weight: 400;
    line-height: 1.35;
    letter-spacing: 0;
    direction: ltr;
    text-align: left;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    overflow-wrap: break-word;
  }
  small, label { font-size: .875em; }
  small, label, svg { display: block; }
  small:empty { display: contents; }
  .error { color: var(--bad); font-weight: 700; }
  .stack, .result, .form { display: grid; gap: .5em; align-content: start; }
  .columns { display: flex; flex-wrap: wrap; gap: .8em 1.8em; }
  .form { gap: .6em; }
  .columns > * { flex: 1 1 17em; }
  .single > * { flex-basis: 100%; }
  .note { padding: .4em .6em; background: var(--tint); border-left: 3px solid var(--accent); }
  .offer { display: flex; gap: .6em; align-items: center; justify-content: space-between; padding-block: 0; padding-right: 0; }

  .trouble { grid-column: 1 / -1; padding-bottom: 0; border-color: var(--bad); }
  .trouble > div { margin-left: -.4em; }

  header { display: grid; grid-template-columns: 1fr auto; gap: 0 .7em; align-items: baseline; }
  header b, strong, header select { font-family: var(--skill-heading-font, inherit); }
  header b { color: var(--accent); font-size: 1.1em; font-variant: small-caps; letter-spacing: .04em; line-height: 1.2; }
  header small { color: var(--soft); font-size: .8125em; }
  /* The lists of skills and tasks read as the title's second line, and the whole header is their target. */
  .lists { display: flex; grid-area: 2 / 1 / auto / -1; gap: .7em; }
  .lists select { position: relative; flex: 3 1 0; margin-top: -1.3em; padding-block: 1.3em .15em; border-color: var(--line); background-position-y: bottom 9px; }
  .lists select:not(:last-child) { flex-grow: 2; }
  .fold + header { margin-right: 36px; }
  .fold { position: absolute; top: 0; right: 0; }
  .fold[aria-expanded="true"] .glyph { scale: 1 -1; }

  .answer { display: flex; gap: .7em; align-items: center; }
  .result > .answer:first-child { padding-top: .2em; }
  .answer > div { flex: 1; }
  strong { display: block; font-size: 1.3em; line-height: 1.15; }
  .answer strong { font-size: 1.4em; text-wrap: balance; }
  .answer strong.long { font-size: 1.15em; }
  [part="answer"] > span { font-size: .875em; }
  .answer.good strong { color: color-mix(in oklab, var(--good) 75%, currentColor); }
  .answer.bad strong { color: var(--bad); }
  .assumed { font-style: italic; }
  .face { --tone: currentColor; position: relative; display: block; flex: none; width: 48px; }
  .face.good { --tone: var(--good); }
  .face.bad { --tone: var(--bad); }
  .face > svg { fill: none; stroke: var(--tone); stroke-linejoin: round; }
  .face .body { fill: var(--tone); fill-opacity: .12; stroke-width: 2; }
  .face .edges { opacity: .3; }
  .face text { font-size: 19px; font-weight: 700; }
  .mark { position: absolute; right: -4px; bottom: -3px; color: var(--tone); }
  .face .glyph { width: 14px; height: 14px; stroke-width: 3; }
  @media (prefers-reduced-motion: no-preference) {
    .face > svg { animation: throw .4s ease-out; }
  }
  @keyframes throw { from { rotate: -240deg; scale: .4; opacity: 0; } }

  .line { grid-template-columns: 1fr auto auto; gap: .15em .4em; align-items: center; padding-block: .3em .4em; padding-right: 0; }
  .line header { display: flex; flex-wrap: wrap; gap: 0 .6em; margin: 0; line-height: 1.2; }
  .line header b { font-size: 1em; }
  .line header small { flex: none; font-size: .75em; }
  .line .answer { grid-column: 1 / -1; gap: .6em; margin-right: .75em; }
  .line .answer p { font-size: min(1em, 16px); line-height: 1.2; }
  .line .answer p > span { display: block; }
  .line .assumed { font-size: min(.875em, 14px); line-height: 1.2; }
  .line .answer strong { font-size: 1.05em; }
  .line .answer strong.long { font-size: 1em; }
  .line .face { width: 36px; }
  .line .roll { grid-area: 1 / 2; }
  .line .fold { position: static; grid-area: 1 / 3; margin-left: -.4em; }

  @media (forced-colors) { .card { --accent: CanvasText; --good: CanvasText; } }
  @media print {
    button, details:not([open]), .dice { display: none; }
    .card { break-inside: avoid; }
  }
`;
