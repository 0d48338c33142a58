import type { Skill } from "@skillwright/core";
import { languagesCard, languagesStyles } from "../../templates/cards/languages.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import type { Reader } from "../../views/form/reader.ts";
import { type LanguagesView, languagesView } from "../../views/table/languages-view.ts";
import { formActions } from "../actions/form.ts";
import type { Loop, Widget } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

const languagesWidget: Widget<Skill, Reader, LanguagesView> = {
  styles: [...widgetStyles, languagesStyles],
  load: (source) => source.skill("speak-language"),
  view: languagesView,
  draw: (view, host) => languagesCard({ ...view, ...formActions(host, view) }),
};

/** The languages and their alphabets. */
export class SpeakLanguageTable extends WidgetElement {
  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(this, languagesWidget);
}
