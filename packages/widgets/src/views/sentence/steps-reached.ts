// One roll, held against every step of a ladder.
import { check, type Skill } from "@skillwright/core";
import { atDc, canStateDc } from "@skillwright/core/internal";
import { splitChoice } from "../../base/choice.ts";
import { readSkillName } from "../check/choose-task.ts";
import type { SkillEventDetail } from "../check/view.ts";
import { baseChoiceOf } from "./page-dc.ts";

/** The ids of the skills that a `skill` attribute offers. */
export const offeredSkillIds = (attribute: string): string[] =>
  splitChoice(attribute).map((name) => readSkillName(name).id);

/**
 * Whether the die that was rolled would have met each DC. Each is worked out as a check of its own, so a limit holds:
 * whatever the total, the untrained recall nothing above DC 10.
 */
export function stepsReached(skills: readonly Skill[], rolled: SkillEventDetail, dcs: readonly number[]): boolean[] {
  const {
    inputs: { dc: _, ...inputs },
    actor,
    result,
  } = rolled;
  const task = skills.flatMap(({ tasks }) => tasks).find(({ id }) => id === rolled.task);
  return dcs.map((dc) => {
    if (!task || !result || !canStateDc(task)) return false;
    // As in the popover, the page's DC takes the place of the book's row.
    const held = Object.entries(inputs).filter(([name]) => name === baseChoiceOf(task));
    const attempt = check(atDc(task, dc, Object.fromEntries(held)), inputs, actor);
    if (attempt.blocked) return false;
    const opposing = "opponentDie" in result ? { opponentDie: result.opponentDie } : {};
    const atThisDc =
      "taken" in result ? attempt.take(result.taken, opposing) : attempt.resolve({ die: result.die, ...opposing });
    return "success" in atThisDc && atThisDc.success === true;
  });
}
