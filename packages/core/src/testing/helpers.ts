import { check } from "../index.ts";

/** The outcome when the actor's total comes to `total`, on a die of 10. */
export function outcomeAt(task, inputs, total, actor = {}) {
  const extra = check(task, inputs, { ...actor, bonus: 0 }).bonus.total;
  return check(task, inputs, { ...actor, bonus: total - 10 - extra }).resolve({ die: 10 }).outcome;
}

export const dcOf = (task, inputs = {}, actor = { bonus: 0 }) => check(task, inputs, actor).dc?.total;

export const bonusOf = (task, inputs, actor) => check(task, inputs, actor).bonus.total;

/** Dice that roll the given faces in turn. */
export function loadedDice(...faces) {
  return { roll: () => faces.shift() };
}
