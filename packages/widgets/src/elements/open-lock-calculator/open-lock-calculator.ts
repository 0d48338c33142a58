import type { Actor, Attempt } from "@skillwright/core";
import type { CheckView } from "../../check/view.ts";
import type { Headline } from "../../parts/answer.ts";
import { triesChart, triesHeadline } from "../../parts/repeated-tries.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";

/** Whether a lock opens, and how long that takes. */
export class OpenLockCalculator extends SkillCheck {
  protected override exampleActor(): Actor {
    return { bonus: 9 };
  }

  protected override ownHeadline({ task }: CheckView, attempt: Attempt): Headline | undefined {
    return triesHeadline(attempt, task.general ? "Succeeds" : "Opens");
  }

  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    return triesChart(view, attempt);
  }
}
