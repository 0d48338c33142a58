import type { CalculatorView } from "../views/calculator/calculator-view.ts";
import { lockedNames, type Settings } from "../views/form/context.ts";
import type { Form } from "../views/form/form.ts";
import type { RosterView } from "../views/roster/roster-view.ts";
import type { SceneView } from "../views/scenes/scene-view.ts";
import type { ScreenView } from "../views/screen/screen-view.ts";
import type { SentenceView } from "../views/sentence/sentence-view.ts";
import type { SheetView } from "../views/sheet/sheet-view.ts";
import type { LanguagesView } from "../views/table/languages-view.ts";
import type { TableView } from "../views/table/table-view.ts";
import type { TotalView } from "../views/total/total-view.ts";
import {
  type Described,
  PARTY_CAVEAT,
  type TagDescription,
  type Texts,
  toTagDescription,
  type Wishes,
} from "./description.ts";
import {
  describeCalculator,
  describeScene,
  describeScreen,
  describeSentence,
  describeSheet,
  describeTable,
  describeTotal,
} from "./widgets.ts";

type AnyView =
  | CalculatorView
  | TableView
  | LanguagesView
  | SentenceView
  | TotalView
  | SceneView
  | SheetView
  | ScreenView
  | RosterView;

function describeView(view: AnyView, wishes: Wishes): Described {
  switch (view.is) {
    case "calculator":
      return describeCalculator(view, wishes);
    case "table":
      return describeTable(view, wishes);
    case "sentence":
      return describeSentence(view, wishes);
    case "total":
      return describeTotal(view);
    case "scene":
      return describeScene(view, wishes);
    case "sheet":
      return describeSheet(view);
    case "screen":
      return describeScreen(view);
    case "languages":
      return { hasLayouts: true };
    case "roster":
      return { caveats: [PARTY_CAVEAT] };
  }
}

/** A tag always names its rules, and leaves the usual look to its page. */
const settingTexts = ({ houseRules, rulesetId, units, layout }: Settings): Texts => ({
  ...(houseRules ? { houseRules } : { ruleset: rulesetId }),
  ...(units === "metric" && { units }),
  ...(layout === "line" && { layout }),
});

/** The attributes that would set a new widget up as this view shows one. Undefined with no view, or with an error. */
export function describeTag(view: Form | undefined, wishes: Wishes): TagDescription | undefined {
  if (!view || view.errors.size > 0) return undefined;
  const { page, settings } = view.context;
  const locks = { ofPage: lockedNames(page), wanted: wishes.locks };
  return toTagDescription(describeView(view as AnyView, wishes), settingTexts(settings), locks);
}
