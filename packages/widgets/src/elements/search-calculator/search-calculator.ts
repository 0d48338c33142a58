import type { Attempt } from "@skillwright/core";
import type { CheckView } from "../../check/view.ts";
import type { Headline } from "../../parts/answer.ts";
import { triesChart, triesHeadline } from "../../parts/repeated-tries.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";

/** Whether a search finds something, and how long that takes. */
export class SearchCalculator extends SkillCheck {
  protected override ownHeadline(_view: CheckView, attempt: Attempt): Headline | undefined {
    return triesHeadline(attempt, "Finds it");
  }

  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    return triesChart(view, attempt);
  }
}
