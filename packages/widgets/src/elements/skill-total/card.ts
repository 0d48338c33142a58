// All of `<skill-total>` that a page needs only once a reader opens one.
import { totalCard } from "../../templates/cards/total.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import { totalStyles } from "../../templates/styles/total.ts";
import { tryStyles } from "../../templates/styles/tries.ts";
import { type LoadedSkill, namedSkillOf } from "../../views/check/kind.ts";
import type { Reader } from "../../views/form/reader.ts";
import { rollsOnOpening, TOTAL_KIND, type TotalView, totalView } from "../../views/total/total-view.ts";
import { checkProperty, loadResistingSkills } from "../kinds/skills.ts";
import type { Card } from "../popover/inline-widget.ts";
import type { Widget } from "../widget/widget.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";
import { totalActions } from "./actions.ts";

const widget: Widget<LoadedSkill, Reader, TotalView> = {
  styles: [...widgetStyles, tryStyles, totalStyles],
  wanted: (given) => namedSkillOf(TOTAL_KIND, given).id,
  async load(source, given) {
    const skill = await source.skill(namedSkillOf(TOTAL_KIND, given).id);
    return { skill, opposingSkills: await loadResistingSkills(source, skill) };
  },
  view: totalView,
  draw: (view, host) => totalCard({ ...view, ...totalActions(host, view) }),
  onOpen(view, host) {
    if (rollsOnOpening(view)) totalActions(host, view).roll();
  },
  property: checkProperty(TOTAL_KIND),
};

export const card: Card = { start: (tag) => new WidgetLoop(tag, widget) };
