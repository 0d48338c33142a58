import type { Ruleset } from "@skillwright/core";
import { ACTOR_NAMES } from "../../base/names.ts";
import { sheetCard } from "../../templates/cards/sheet.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import { tryStyles } from "../../templates/styles/tries.ts";
import { entryOf } from "../../views/form/context.ts";
import { isBlank } from "../../views/form/entries.ts";
import { actorProperty } from "../../views/form/read-entries.ts";
import type { Reader } from "../../views/form/reader.ts";
import { pageNamesActor } from "../../views/people/party-view.ts";
import { type SheetView, sheetView } from "../../views/sheet/sheet-view.ts";
import { formActions } from "../actions/form.ts";
import { rowActions } from "../actions/rows.ts";
import { keepUnsavedInView } from "../widget/unsaved-in-view.ts";
import type { Loop, Widget } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

const sheetWidget: Widget<Ruleset, Reader, SheetView> = {
  styles: [...widgetStyles, tryStyles],
  // A character whom the page describes is not the party's.
  followsPartyRuleset: (given) => !pageNamesActor(given.page) || !isBlank(entryOf(given, "member")),
  load: (source) => source.ruleset(),
  view: sheetView,
  draw: (view, host) =>
    sheetCard({ ...view, ...formActions(host, view), ...rowActions(host, ({ partyRoll }) => partyRoll) }),
  property: (name, entry) => actorProperty(name, entry, undefined),
};

/** One character's skills, each with its breakdown and a roll. */
export class SkillSheet extends WidgetElement {
  /** @internal */
  static override entryNames: readonly string[] = ["member", "locked", ...ACTOR_NAMES];

  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(this, sheetWidget);

  constructor() {
    super();
    keepUnsavedInView(this);
  }
}
