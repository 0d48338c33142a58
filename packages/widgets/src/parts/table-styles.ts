import { css } from "lit";

export const tableStyles = css`
  table { width: 100%; border-collapse: collapse; font: inherit; color: inherit; font-variant-numeric: tabular-nums; }
  caption, legend { padding: .4em 0 .2em; font-weight: 700; text-align: left; }
  th, td { padding: .35em .4em; font-weight: 400; text-align: left; vertical-align: baseline; }
  td { text-align: right; }
  thead th { border-bottom: 1px solid; font-size: .875em; font-weight: 700; vertical-align: bottom; }
  thead th + th { text-align: right; }
  tbody tr { border-bottom: 1px solid var(--line); }
  tfoot > tr > * { border-top: 1px solid; font-weight: 700; }
`;
