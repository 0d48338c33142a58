import { CHECK_NAMES } from "../../base/names.ts";
import { INPUT_NAMES } from "../../generated/skills.ts";
import { extendedScene } from "../../views/scenes/extended-check.ts";
import { sceneWidget } from "../kinds/scene.ts";
import type { Loop } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

/** Repeated tries at a lock, a climb, a trail or a piece of work: the chance of finishing in time. */
export class ExtendedCheck extends WidgetElement {
  /** @internal */
  static override entryNames: readonly string[] = [
    ...CHECK_NAMES,
    "timeAllowed",
    "rounds",
    "distanceFeet",
    "distanceMiles",
    "upward",
  ];
  /** @internal */
  static override inputNames: readonly string[] = INPUT_NAMES;

  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(this, sceneWidget(extendedScene));
}
