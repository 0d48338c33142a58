import { CHECK_NAMES } from "../../base/names.ts";
import { INPUT_NAMES } from "../../generated/skills.ts";
import { groupScene } from "../../views/scenes/group-check.ts";
import { sceneWidget } from "../kinds/scene.ts";
import type { Loop } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

/** Several characters face one task: the chance that enough succeed, and who should try and who should aid. */
export class GroupCheck extends WidgetElement {
  /** @internal */
  static override entryNames: readonly string[] = [...CHECK_NAMES, "members", "party", "atLeast", "sharedDie"];
  /** @internal */
  static override inputNames: readonly string[] = INPUT_NAMES;

  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(this, sceneWidget(groupScene));
}
