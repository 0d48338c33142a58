import { CHECK_NAMES } from "../../base/names.ts";
import { INPUT_NAMES } from "../../generated/skills.ts";
import { tableCard, tableStyles } from "../../templates/cards/dc-table.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import type { LoadedSkill } from "../../views/check/kind.ts";
import { eventDetailOf } from "../../views/check/tell-check.ts";
import type { Reader } from "../../views/form/reader.ts";
import type { Table } from "../../views/table/table.ts";
import { type TableView, tableKind, tableView } from "../../views/table/table-view.ts";
import { checkActions } from "../actions/check.ts";
import { skillParts } from "../kinds/skills.ts";
import type { Loop, Widget } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

const rollDetailOf = (view: TableView): object => ({ ...eventDetailOf(view), made: view.made });

const tableWidget = (table: Table): Widget<LoadedSkill, Reader, TableView> => ({
  ...skillParts(tableKind(table)),
  styles: [...widgetStyles, tableStyles],
  view: (loaded, context) => tableView(table, loaded, context),
  draw: (view, host) => tableCard({ ...view, ...checkActions(host, view, eventDetailOf, rollDetailOf) }),
});

/** The table of DCs for the skill that its `skill` attribute names, a house rule's own included. */
export class SkillDcTable extends WidgetElement {
  /** @internal */
  static override entryNames: readonly string[] = CHECK_NAMES;
  /** @internal */
  static override inputNames: readonly string[] = INPUT_NAMES;
  /** @internal What the tag of one skill adds to the general table. */
  static handMade: Table = {};

  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(this, tableWidget((this.constructor as typeof SkillDcTable).handMade));
}
