import { check } from "../index.ts";

/** The outcome when the actor's total is `lead` above the opponent's. */
export function outcomeByLead(task, inputs, lead, actor = {}) {
  const level = check(task, inputs, { ...actor, bonus: 0 });
  const bonus = level.opponent.total - level.bonus.total + lead;
  // At a lead of 0 the actor has the higher modifier, and so wins under the general rule for ties.
  const edge = lead === 0 ? 1 : 0;
  return check(task, inputs, { ...actor, bonus: bonus + edge }).resolve({ die: 10 - edge, opponentDie: 10 }).outcome;
}

export const opponentOf = (task, inputs) => check(task, inputs).opponent.total;

export const whyBlocked = (task, inputs, actor = { bonus: 5 }) => check(task, inputs, actor).blocked?.reason;
