import { PageError } from "../../base/choose.ts";
import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator } from "../../parts/calculator.ts";

/** A calculator for the skill that its `skill` attribute names, a house rule's own included. */
export class SkillCheck extends SkillWidget {
  static override design: Design = {
    draw(view) {
      if (view.skill.tasks.length === 0) throw new PageError(`${view.skill.name} has no check.`);
      return calculator(view);
    },
  };
}
