import { css } from "lit";

export const screenStyles = css`
  :host { max-width: var(--skill-max-width, 76em); container-type: inline-size; }
  .screen, .side { display: grid; gap: .9em; align-content: start; }
  /* On a phone the sides dissolve, so that a roll's results come right after the grid. */
  .side { display: contents; }
  .asking { order: 1; }
  .opponents { order: 2; }
  .log { order: 3; }
  .setup { order: 4; }
  @container (min-width: 46em) {
    .screen { grid-template-columns: 1fr 1fr; gap: 1.5em; }
    .side { display: grid; }
  }
  ol { padding: 0; list-style: none; }
  .heading { display: flex; gap: .4em; align-items: center; min-height: 44px; border-bottom: 1px solid; }
  .heading b { flex: 1; color: var(--accent); font-variant: small-caps; letter-spacing: .04em; }
  .log, .opponents { gap: .2em; }

  /* With many columns, the names and the chips stay in view. The page's colour is unknown, so a blur backs them. */
  .grid { overflow-x: auto; container-type: inline-size; }
  .grid th:first-child { position: sticky; left: 0; -webkit-backdrop-filter: blur(3em); backdrop-filter: blur(3em); }
  .of-member > * { position: sticky; left: 2px; width: calc(100cqi - 4px); }
  .grid :is(th, td) { padding: 0 2px; vertical-align: middle; }
  .grid col + col { width: clamp(4.600em, 15cqi, 8em); }
  .usual { margin-bottom: .35em; }
  .grid thead th { padding-block: 3px; font-weight: 400; }
  .grid thead .roll { width: 100%; min-width: 48px; height: 4.400em; padding: .1em .15em; line-height: 1.1; overflow-wrap: normal; }
  .grid thead .glyph { display: block; margin: 0 auto; }
  .grid table { border-collapse: separate; border-spacing: 0; }
  .grid tbody tr:last-child > * { border-bottom: 1px solid var(--line); }
  .grid td { font-size: 1.15em; text-align: center; }
  .grid .asked { background: color-mix(in srgb, var(--accent) 9%, #0000); }
  .grid .of-member { padding-bottom: .35em; font-size: 1em; text-align: left; }
  .name { display: flex; gap: .4em; align-items: center; width: 100%; min-width: 4.500em; padding: 0; border: 0; background: none; text-align: left; }
  .name span { flex: none; width: 1.25em; border: 1px solid var(--edge); border-radius: 50%; line-height: 1.15; text-align: center; }
  .against { display: flex; flex-wrap: wrap; gap: .3em; align-items: center; }

  .ask { display: grid; grid-template-columns: 1fr auto; gap: .4em; }
  .ask .box { padding-left: .6em; border-width: 1px; border-radius: var(--skill-radius, 4px); }
  .ask .roll { min-width: 5em; }
  .outcome { scroll-margin: .5em; }
  .log ol > li { border-bottom: 1px solid var(--line); }
  .log summary { display: flex; gap: .6em; align-items: center; min-height: 48px; padding: .15em 0; }
  .log summary > span { flex: 1; }
  .log summary > small { flex: none; }
  .log .notes { padding-bottom: .5em; }

  .fair { table-layout: fixed; border-collapse: separate; border-spacing: 2px; font-size: .875em; }
  .fair caption { font-size: 1.143em; }
  .fair :is(th, td) { padding: 0; border: 0; text-align: center; vertical-align: middle; }
  .fair th:first-child { width: 4.800em; font-size: 1em; text-align: left; }
  .fair thead th { font-size: 1.1em; }
  .fair button { width: 100%; padding: 0; color: var(--accent); }
  .fair [aria-pressed="true"] { border: 2px solid var(--accent); color: var(--accent); }
  .fair td { padding-top: .2em; font-size: .93em; white-space: nowrap; }
  .fair .bar { height: 4px; margin-top: 1px; background: var(--line); }

  .setup > details, .asking > details { border-top: 1px solid var(--line); }
  .panel > :is(skill-party, sneak-past, tumble-path, extended-check) { max-width: none; margin: 0; }
`;
