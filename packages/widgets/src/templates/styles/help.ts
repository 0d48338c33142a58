import { css } from "lit";

export const helpStyles = css`
  /* It is a fourth in the row of panels, where its title may take two lines. */
  .panels:has(> :nth-child(4)) { --share: 25%; grid-template-columns: repeat(4, 1fr); }
  .panels > :nth-child(4) { --place: 3; }
  .panels > [part="help"] > summary { display: grid; align-content: center; line-height: 1.1; white-space: normal; }
  @media print { [part="help"] { display: none; } }
  .panel:has(> .needed) { grid-template-columns: repeat(auto-fit, minmax(min(13em, 100%), 1fr)); align-items: start; }
  .needed, .needed ~ button { grid-column: 1 / -1; font-size: .875em; }
  .offers { display: grid; gap: .25em; }
  .offers button { display: grid; grid-template-columns: 1fr auto; gap: 0 .6em; align-content: center; padding-block: .3em; font-size: .875em; line-height: 1.2; text-align: left; }
  .offers b { white-space: nowrap; }
  .offers small { grid-column: 1 / -1; }
  .offers [aria-pressed="true"] { border-color: var(--accent); background: color-mix(in srgb, var(--accent) 16%, #0000); }
`;
