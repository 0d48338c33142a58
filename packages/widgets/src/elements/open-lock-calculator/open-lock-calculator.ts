import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator } from "../../parts/calculator.ts";
import { repeatedTries } from "../../parts/repeated-tries.ts";

/** Whether a lock opens, and how long that takes. */
export class OpenLockCalculator extends SkillWidget {
  static override design: Design = {
    skill: "open-lock",
    example: { bonus: 9 },
    draw: (view) => calculator(view, repeatedTries(view.task.id === "open-lock.open" ? "Opens" : "Succeeds")),
  };
}
