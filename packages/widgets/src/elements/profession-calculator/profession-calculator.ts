import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator } from "../../parts/calculator.ts";
import { wages } from "../../parts/wages.ts";

/** What a week at a profession earns. */
export class ProfessionCalculator extends SkillWidget {
  static override design: Design = {
    skill: "profession",
    draw: (view) => calculator(view, "gp" in view.task.fields ? wages : {}),
  };
}
