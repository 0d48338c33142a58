import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator } from "../../parts/calculator.ts";
import { repeatedTries } from "../../parts/repeated-tries.ts";

/** Whether a search finds something, and how long that takes. */
export class SearchCalculator extends SkillWidget {
  static override design: Design = { skill: "search", draw: (view) => calculator(view, repeatedTries("Finds it")) };
}
