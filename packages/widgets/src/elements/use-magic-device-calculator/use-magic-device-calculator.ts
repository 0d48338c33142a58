import type { Actor, Attempt } from "@skillwright/core";
import { percent } from "@skillwright/core/internal";
import { html } from "lit";
import type { CheckView } from "../../check/view.ts";
import { average } from "../../parts/figures.ts";
import { stackedBar } from "../../parts/odds-chart.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";

/** The chances of success, of a mishap and of being locked out of the item. */
export class UseMagicDeviceCalculator extends SkillCheck {
  protected override exampleActor(): Actor {
    return { bonus: 10 };
  }

  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    const { success } = attempt.odds();
    if (success === undefined || !("lockedOut" in view.task.fields)) return undefined;
    const mishap = average(attempt, (outcome) => outcome.mishap);
    const lockedOut = average(attempt, (outcome) => outcome.lockedOut);
    const chart = stackedBar(view, [
      { label: "Works", chance: success, isGood: true },
      { label: "Nothing happens", chance: 1 - success - mishap },
      { label: "Mishap", chance: mishap },
    ]);
    // A lock-out comes on top of a failure, so it is no share of the bar.
    return html`${chart}${lockedOut ? html`<small>On ${percent(lockedOut)} of tries, a failure also locks the user out of the item.</small>` : ""}`;
  }
}
