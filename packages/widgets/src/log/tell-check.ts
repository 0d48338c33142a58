import type { Attempt, Breakdown } from "@skillwright/core";
import { numeral, signed } from "@skillwright/core/internal";
import { taskTitle } from "../base/format.ts";
import { namedForAbility } from "../check/ability.ts";
import type { CheckView } from "../check/view.ts";
import { headline } from "../parts/headline.ts";
import type { Told } from "./log.ts";

function sumLine(title: string, sum: Breakdown | undefined, figure = signed): string[] {
  if (!sum) return [];
  const lines = sum.lines.filter(({ suppressedBy }) => !suppressedBy);
  return [
    `${title} ${figure(sum.total)} = ${lines.map(({ label, value }) => `${label} (${signed(value)})`).join(", ")}`,
  ];
}

/** The sums behind a check. Where it is `totalOnly`, only the roller's own. */
export function sumLines({ bonus, dc, otherDc, opponent, roller }: Attempt, totalOnly: boolean): string[] {
  const own = sumLine(roller === "actor" ? "Bonus" : "Opponent", bonus);
  if (totalOnly) return own;
  return [...own, ...[dc, otherDc].flatMap((each) => sumLine("DC", each, numeral)), ...sumLine("Opponent", opponent)];
}

/** `totalOnly` leaves out the task, the target and the outcome: the roll is concealed, or has nothing to beat. */
export function tellCheck(attempt: Attempt, result: CheckView["result"], totalOnly: boolean): Told {
  const { task, actor } = attempt;
  const skill = namedForAbility(task.skill, attempt.inputs);
  const { title, detail } = headline(attempt, { result, conceal: totalOnly });
  return {
    who: actor.name ?? "",
    what: totalOnly ? skill.name : taskTitle(task, skill.name),
    skill: skill.id,
    text: totalOnly ? detail : `${detail} ${title}`,
    breakdown: sumLines(attempt, totalOnly),
  };
}
