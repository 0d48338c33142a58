import { CHECK_NAMES } from "../../base/names.ts";
import { INPUT_NAMES } from "../../generated/skills.ts";
import { tumbleScene } from "../../views/scenes/tumble-path.ts";
import { sceneWidget } from "../kinds/scene.ts";
import type { Loop } from "../widget/widget.ts";
import { WidgetElement } from "../widget/widget-element.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

/** One move past or through a row of foes: the chance of a clean run, of being stopped, and of each number of attacks. */
export class TumblePath extends WidgetElement {
  /** @internal */
  static override entryNames: readonly string[] = [...CHECK_NAMES, "foes"];
  /** @internal */
  static override inputNames: readonly string[] = INPUT_NAMES;
  /** @internal */
  static override skillId: string | undefined = "tumble";

  /** @internal */
  protected readonly loop: Loop = new WidgetLoop(this, sceneWidget(tumbleScene));
}
