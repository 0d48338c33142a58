import { CHECK_NAMES } from "../../base/names.ts";
import { INPUT_NAMES } from "../../generated/skills.ts";
import { sneakScene } from "../../views/scenes/sneak-past.ts";
import { sceneWidget } from "../kinds/scene.ts";
import type { Loop } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

/** Several sneakers against several observers: the chance that nobody is noticed, and the weak link. */
export class SneakPast extends WidgetElement {
  /** @internal */
  static override entryNames: readonly string[] = [...CHECK_NAMES, "sneakers", "observers", "party"];
  /** @internal */
  static override inputNames: readonly string[] = INPUT_NAMES;

  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(this, sceneWidget(sneakScene));
}
