import { FACES, numeral, percent, signed, skillName, sumText } from "@skillwright/core/internal";
import { possessive } from "../../base/format.ts";
import type { Headline } from "../form/answer.ts";
import type { Happened } from "./dice.ts";
import type { Check } from "./read-check.ts";

/** A stored opponent's name, or else their part, as in "the listener". */
const opponentName = ({ task, against }: Check): string =>
  against ?? `the ${task.opposed?.who.toLowerCase() ?? "opponent"}`;

const dcText = (total: number, name: string | undefined): string => `DC ${numeral(total)}${name ? ` for ${name}` : ""}`;

/** Each DC, by name wherever a bare number would not say what it is. */
function dcTexts(attempt: Check): string[] {
  const { task, dc, otherDc, roller } = attempt;
  if (!dc) return [];
  const ownName = task.dcName ?? (otherDc && "the task itself");
  if (roller === "opponent") {
    const own = otherDc ? [`the character needs ${dcText(otherDc.total, ownName)}`] : [];
    return [dcText(dc.total, `the character's ${task.skill.name}`), ...own];
  }
  const opposing =
    task.opposed && `${possessive(opponentName(attempt))} ${skillName(task.skill.rules, task.opposed.skill)}`;
  if (otherDc) return [dcText(dc.total, ownName), dcText(otherDc.total, opposing)];
  // An opponent who does not roll has become the only DC.
  return [dcText(dc.total, task.dc.length === 0 ? opposing : ownName)];
}

const versus = (targets: readonly string[]): string => (targets.length > 0 ? ` against ${targets.join(", and ")}` : "");

const whoRolls = (attempt: Check): string =>
  attempt.roller === "actor" ? "" : `${attempt.against ?? "The opponent"} rolls. `;

const throwText = (attempt: Check, result: Happened): string =>
  `${whoRolls(attempt)}${"taken" in result ? "Took" : "Rolled"} ${sumText(result.die, result.total)}`;

/** What is known before the opponent has rolled: whether the DC was met, and what the opponent needs. */
function beforeOpponent(attempt: Check, result: Happened): Headline {
  const { tieGoesTo, dc } = attempt;
  const needed = result.total + (tieGoesTo === "opponent" ? 0 : 1);
  const needs = `${attempt.against ?? "The opponent"} needs ${numeral(needed)} or more.`;
  const tie = tieGoesTo ? "" : ` On ${numeral(result.total)}, both roll again.`;
  const detail = `${throwText(attempt, result)}.${tie}`;
  if (!dc) return { title: needs, detail };
  const { success } = attempt.resolve({ die: result.die, opponentDie: 1 });
  return { title: `${success ? "Succeeds" : "Fails"}${versus(dcTexts(attempt))}. ${needs}`, detail };
}

function afterRoll(attempt: Check, result: Happened): Headline {
  if (!result.outcome) return beforeOpponent(attempt, result);
  const { opponentTotal, rerolls } = result;
  const tieBreak = rerolls ? ", and a reroll broke the tie" : "";
  const other =
    opponentTotal === undefined
      ? ""
      : `; ${attempt.against ?? "the opponent"} got ${numeral(opponentTotal)}${tieBreak}`;
  const time = "taken" in result && result.taken === 20 ? ` Time: ${result.time.text}.` : "";
  return {
    title: result.outcome.text,
    detail: `${throwText(attempt, result)}${versus(dcTexts(attempt))}${other}.${time}`,
  };
}

/** Where the opponent's total is not the figure in their box, what it is made of. */
function opponentsParts({ task, opponent, dc, roller, against, inputs }: Check): string {
  // An opponent who does not roll has become the DC, whose first line stands for their die.
  const isDc = task.opposed && task.dc.length === 0 && roller === "actor";
  const lines = opponent?.lines ?? (isDc ? dc?.lines.slice(1) : undefined) ?? [];
  const counted = lines.filter(({ value, suppressedBy }) => value !== 0 && !suppressedBy);
  const total = counted.reduce((sum, { value }) => sum + value, 0);
  if (against || counted.length === 0 || total === inputs.opponentBonus) return "";
  return ` (${counted.map(({ label, value }) => `${label}: ${signed(value)}`).join("; ")})`;
}

/** The chance, or with nothing to beat, the usual outcome. */
export function beforeRoll(attempt: Check): Headline {
  const { opponent, roller } = attempt;
  const bonus = signed(attempt.bonus.total);
  const { success } = attempt.odds();
  if (success === undefined)
    return { title: attempt.resolve({ die: 10 }).outcome.text, detail: `On a roll of 10, at ${bonus}.` };
  const lowest = Math.round(FACES + 1 - success * FACES);
  const isPlain = !opponent && roller === "actor" && success % 1 !== 0 && attempt.resolve({ die: lowest }).success;
  const opposing = opponent ? [`${possessive(opponentName(attempt))} ${signed(opponent.total)}`] : [];
  const needs = isPlain ? `: needs ${lowest} or more on the die` : "";
  return {
    title: `${percent(success)} chance of success`,
    detail: `${whoRolls(attempt)}${bonus}${versus([...dcTexts(attempt), ...opposing])}${opponentsParts(attempt)}${needs}.`,
  };
}

function concealed(attempt: Check, result: Happened | undefined): Headline {
  if (!result) return { title: `Roll at ${signed(attempt.bonus.total)}`, detail: whoRolls(attempt) };
  return { title: `Total: ${numeral(result.total)}`, detail: `${throwText(attempt, result)}.` };
}

export const blockedHeadline = ({ reason, cite }: NonNullable<Check["blocked"]>): Headline => ({
  title: reason,
  detail: `Not allowed: ${cite}.`,
});

export function headline(attempt: Check, result: Happened | undefined, conceal: boolean): Headline {
  const { blocked, automatic } = attempt;
  if (blocked) return blockedHeadline(blocked);
  if (conceal) return concealed(attempt, result);
  if (automatic) return { title: automatic.reason, detail: `No roll needed: ${automatic.cite}.` };
  return result ? afterRoll(attempt, result) : beforeRoll(attempt);
}
