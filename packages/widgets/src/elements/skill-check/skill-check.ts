import { CHECK_NAMES } from "../../base/names.ts";
import { INPUT_NAMES } from "../../generated/skills.ts";
import { calculatorCard } from "../../templates/cards/calculator.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import type { Calculator } from "../../views/calculator/calculator.ts";
import { type CalculatorView, calculatorKind, calculatorView } from "../../views/calculator/calculator-view.ts";
import type { LoadedSkill } from "../../views/check/kind.ts";
import type { Reader } from "../../views/form/reader.ts";
import { checkActions } from "../actions/check.ts";
import { skillParts } from "../kinds/skills.ts";
import type { Loop, Widget } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

const calculatorWidget = (calculator: Calculator): Widget<LoadedSkill, Reader, CalculatorView> => ({
  ...skillParts(calculatorKind(calculator)),
  styles: widgetStyles,
  view: (loaded, context) => calculatorView(calculator, loaded, context),
  draw: (view, host) => calculatorCard({ ...view, ...checkActions(host, view) }),
});

/** A calculator for the skill that its `skill` attribute names, a house rule's own included, or else for the reader's pick. */
export class SkillCheck extends WidgetElement {
  /** @internal */
  static override entryNames: readonly string[] = CHECK_NAMES;
  /** @internal */
  static override inputNames: readonly string[] = INPUT_NAMES;
  /** @internal What the tag of one skill adds to the general calculator. */
  static handMade: Calculator = {};

  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(
    this,
    calculatorWidget((this.constructor as typeof SkillCheck).handMade),
  );
}
