import { type CSSResultGroup, css } from "lit";
import { styles } from "../base/styles.ts";
import { SkillWidget } from "../base/widget.ts";
import { tableStyles } from "../parts/table-styles.ts";
import { startParty } from "./hooks.ts";

/** What the party's own tags share. Either one on a page brings the party to all the other widgets. */
export class PartyWidget extends SkillWidget {
  static override styles: CSSResultGroup = [
    styles,
    tableStyles,
    css`
      ul { padding-left: 1.2em; font-size: .875em; }
      .list { padding: 0; font-size: 1em; list-style: none; }
      .list > li { display: flex; gap: .4em; align-items: start; padding: .3em 0; border-bottom: 1px solid var(--line); }
      .list > li > :first-child { flex: 1; align-self: center; padding: 0; border: 0; }
      .list button { flex: none; }
      summary b { float: right; padding: 0 .4em; }
      .row { display: flex; flex-wrap: wrap; gap: .4em; align-items: center; }
      .stack { display: grid; gap: .6em; }
      .note { padding: .6em; background: var(--tint); border-left: 3px solid var(--accent); }
      .built .field:nth-child(n + 5):not(:last-child) { grid-column: auto; }
      .box input { padding: 0 .5em; text-align: left; }
      textarea { width: 100%; padding: .4em; border: 1px solid; font: inherit; font-size: max(1em, 16px); color: inherit; background: none; }
    `,
  ];

  override connectedCallback(): void {
    startParty();
    super.connectedCallback();
  }
}
