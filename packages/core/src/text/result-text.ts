import type { Attempt, Taken } from "../checks/check.ts";
import type { Result } from "../checks/result.ts";
import type { Ruling } from "../engine/lines.ts";
import { numeral, sumText } from "../engine/wording.ts";

/** Whatever an attempt's `resolve`, `roll` or `take` gave. */
type Happened = Result | Taken | { readonly blocked: Ruling };

function oddsText(attempt: Attempt): string {
  const { success, outcomes } = attempt.odds();
  const texts = [outcomes[0], outcomes.at(-1)].map((entry) => entry?.outcome.text);
  if (success === undefined)
    return texts[0] === texts[1] ? `${texts[0]}` : `At worst: ${texts[0]} At best: ${texts[1]}`;
  return `${numeral(success * 100)}% chance${attempt.dc ? ` against DC ${numeral(attempt.dc.total)}` : ""}.`;
}

function rollText(attempt: Attempt, result: Result | Taken): string {
  const taken = "taken" in result;
  const roller = attempt.roller === "opponent" ? "the opponent " : "";
  const thrown = `${roller}${taken ? "takes" : "rolls"} ${sumText(result.die, result.total)}`;
  if (!result.outcome) return `${thrown}, the total to beat.`;
  const { opponentDie, opponentTotal = 0, rerolls } = result;
  const targets = [attempt.dc && `DC ${numeral(attempt.dc.total)}`, opponentDie && sumText(opponentDie, opponentTotal)];
  const against = targets.filter(Boolean).join(" and ");
  const tieBreak = rerolls ? `, then ${rerolls.map((pair) => pair.join(" to ")).join(", ")} for the tie` : "";
  return `${thrown}${against && ` against ${against}`}${tieBreak}. ${result.outcome.text}`;
}

/** A result as one line of plain text, for a chat or a forum. With no result, the odds. */
export function resultText(attempt: Attempt, result?: Happened): string {
  const { task, actor, automatic } = attempt;
  const blocked = attempt.blocked ?? (result && "blocked" in result ? result.blocked : undefined);
  const ruling = blocked ?? automatic;
  const who = actor.name?.trim() ? `${actor.name.trim()}, ` : "";
  const what = task.name.includes(task.skill.name) ? task.name : `${task.name} (${task.skill.name})`;
  const body = ruling?.reason ?? (result ? rollText(attempt, result as Result) : oddsText(attempt));
  return `${who}${what}: ${body} [${ruling?.cite ?? task.skill.rules.name}]`.replace(/\s+/g, " ");
}
