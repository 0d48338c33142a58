import { css } from "lit";

/** For a widget whose code has not come, and so neither have its styles. */
export const standInStyles = css`
  :host { display: block; max-width: var(--skill-max-width, 44em); margin: 1em 0; }
  .card { display: grid; gap: .5em; padding: var(--skill-padding, .5em .75em); border: 1px solid color-mix(in srgb, currentColor 20%, #0000); border-radius: var(--skill-radius, 4px); }
  p { margin: 0; }
  button { min-height: 44px; font: inherit; }
`;
