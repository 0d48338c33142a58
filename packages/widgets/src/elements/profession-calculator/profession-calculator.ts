import type { Attempt } from "@skillwright/core";
import type { CheckView } from "../../check/view.ts";
import type { Headline } from "../../parts/answer.ts";
import { wagesFigure, wagesHeadline } from "../../parts/wages.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";

/** What a week at a profession earns. */
export class ProfessionCalculator extends SkillCheck {
  protected override ownHeadline(_view: CheckView, attempt: Attempt): Headline | undefined {
    return wagesHeadline(attempt);
  }

  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    return wagesFigure(view, attempt);
  }
}
