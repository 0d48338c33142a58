import { USUAL_SCORE } from "../character/scores.ts";
import { ABILITY_NAMES, type Ability } from "../engine/actor.ts";
import { toName } from "../engine/names.ts";
import type { Setup } from "../engine/situation.ts";
import { type Need, type Rule, settle, type Task } from "../engine/task.ts";
import { evaluateTerms } from "../engine/terms.ts";
import { listOf } from "../engine/wording.ts";
import { influenceGuesses } from "./influence-lines.ts";
import { rolledIn } from "./influence-reach.ts";

function needAssumed({ assumes, classes, feat = "" }: Need, setup: Setup): string | undefined {
  if (assumes) return settle(assumes, setup);
  return classes ? `a ${listOf(classes, "disjunction")}` : `the ${toName(feat)} feat`;
}

function scoreAssumed(ability: Ability | undefined, { character }: Setup): string | undefined {
  if (!ability || character.actor.abilities?.[ability] !== undefined) return undefined;
  return `${ABILITY_NAMES[ability]} ${USUAL_SCORE}`;
}

/** Each guess that could turn the answer, from the needs that were waived, the terms, and the notes that hold. */
export function assumptionsOf(task: Task, setup: Setup, waived: readonly Need[], notes: readonly Rule[]): string[] {
  const guessedTerms = [...task.dc, ...task.bonus].filter(
    (term) => term.assumed && evaluateTerms([term], task.inputs, setup).length > 0,
  );
  const loadCounts = setup.character.load.category !== "light" && (task.armorPenalty || task.skill.armorPenalty);
  const rolled = rolledIn(task, setup);
  const hasOwnTotal = task.classCheck && setup.printed !== undefined;
  const guesses = [
    ...waived.map((need) => needAssumed(need, setup)),
    scoreAssumed(hasOwnTotal ? undefined : rolled.ability, setup),
    ...influenceGuesses(rolled, setup.character),
    scoreAssumed(loadCounts ? "str" : undefined, setup),
    ...guessedTerms.map(({ assumes }) => assumes),
    ...notes.map(({ assumes }) => settle(assumes, setup)),
  ];
  return [...new Set(guesses.filter((guess) => guess !== undefined))];
}
