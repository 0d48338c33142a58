// One character in one task. The actor and an opponent are both worked out by these.
import type { Character } from "../engine/actor.ts";
import { BEST_SPECIALTY } from "../engine/general-inputs.ts";
import { isRelevant, readInputs, type Values } from "../engine/inputs.ts";
import type { Line } from "../engine/lines.ts";
import type { Situation } from "../engine/situation.ts";
import type { Task } from "../engine/task.ts";
import { evaluateTerms } from "../engine/terms.ts";
import { taskBurdenLines } from "./built-lines.ts";
import { rolledIn } from "./influence-reach.ts";
import { impliedInputs } from "./influence-rulings.ts";
import { ownLines, standingIn } from "./standing.ts";

type Note = (text: string) => void;

/** Checks the inputs, and finds how the character stands in the task's skill. */
export function situationOf(task: Task, given: Values, character: Character, note: Note): Situation {
  const asGiven = readInputs(task.id, task.inputs, given);
  const implied = impliedInputs(task, given, character);
  const { values, rows } = Object.keys(implied).length
    ? readInputs(task.id, task.inputs, { ...given, ...implied })
    : asGiven;
  if (task.opposed) values.opponentNpc = given.opponentNpc ?? !character.actor.npc;
  for (const [name, value] of Object.entries(given)) {
    const isIgnored = value !== undefined && !isRelevant(task.inputs, name, values) && value !== values[name];
    if (isIgnored) note(`"${task.inputs[name]?.label}" does not apply here.`);
  }
  const named = values.specialty?.toString();
  const specialty = named === BEST_SPECIALTY ? task.specialty?.(values) || named : named;
  if (!task.classCheck) return { inputs: values, rows, ...standingIn(task.skill, character, specialty, note) };
  const standing = standingIn(task.skill, character, undefined, note);
  return { inputs: values, rows, ...standing, printed: character.totals.get(task.classCheck) };
}

/** What the character adds to the die: their own modifier, and then `terms`. */
export function bonusLines(task: Task, situation: Situation, note: Note, terms = task.bonus): Line[] {
  const { skill } = task;
  const lines = ownLines(rolledIn(task, situation), situation, note);
  if (task.armorPenalty && !skill.armorPenalty) {
    lines.push(...taskBurdenLines(situation, task.armorPenalty, skill.ability));
  }
  return evaluateTerms(terms, task.inputs, situation, note, lines);
}
