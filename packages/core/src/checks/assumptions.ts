import { missingScore } from "../character/score-change.ts";
import { type Rule, settle } from "../engine/rule.ts";
import type { Setup } from "../engine/situation.ts";
import type { Task } from "../engine/task.ts";
import { evaluateTerms } from "../engine/terms.ts";
import { influenceGuesses } from "./influence-lines.ts";
import { rolledIn } from "./influence-reach.ts";

/** Each guess that could turn the answer, from the character, the terms, and the notes that hold. */
export function assumptionsOf(task: Task, setup: Setup, notes: readonly Rule[]): string[] {
  const { character } = setup;
  const guessedTerms = [...(task.statedDc ? [] : task.dc), ...task.bonus].filter(
    (term) => term.assumed && evaluateTerms([term], task.inputs, setup).length > 0,
  );
  const loadCounts = character.load.category !== "light" && (task.armorPenalty || task.skill.armorPenalty);
  const rolled = rolledIn(task, setup);
  const hasOwnTotal = task.classCheck && setup.printed !== undefined;
  const guesses = [
    ...(rolled.ability && !hasOwnTotal ? missingScore(character, rolled.ability) : []),
    ...influenceGuesses(rolled, character),
    ...(loadCounts ? missingScore(character, "str") : []),
    ...guessedTerms.map(({ assumes }) => assumes),
    ...notes.map(({ assumes }) => settle(assumes, setup)),
  ];
  return guesses.filter((guess) => guess !== undefined);
}
