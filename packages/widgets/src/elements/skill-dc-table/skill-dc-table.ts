import type { Actor } from "@skillwright/core";
import { type CSSResultGroup, css } from "lit";
import { styles } from "../../base/styles.ts";
import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { tableStyles } from "../../parts/table-styles.ts";
import { dcTable } from "./dc-table.ts";

/** A table starts with no bonus in its field. This stands in, so that no task is closed to the untrained. */
export const NO_ONE: Actor = { bonus: 0 };

/** The table of DCs for the skill that its `skill` attribute names, a house rule's own included. */
export class SkillDcTable extends SkillWidget {
  static override styles: CSSResultGroup = [
    styles,
    tableStyles,
    css`
      .scroll { overflow-x: auto; }
      .scroll[tabindex] th[scope="row"] { min-width: 9em; }
      td { white-space: nowrap; }
      .group th, .made small { font-weight: 700; }
      .group { background: var(--tint); }
      .sub th { padding-left: 1.2em; }
      tbody tr.made { background: color-mix(in srgb, var(--good) 22%, #0000); }
    `,
  ];

  static override design: Design = { example: NO_ONE, draw: (view) => dcTable(view) };
}
