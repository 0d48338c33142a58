import { css } from "lit";

export const totalStyles = css`
  .tally { font-weight: 700; }
  .keep { display: grid; }
  .keep .note { margin-top: .5em; }
  .panels:empty { display: none; }
`;
