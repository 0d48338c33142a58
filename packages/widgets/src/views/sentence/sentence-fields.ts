// What a check in a sentence still asks of its reader.
import type { InputDescription } from "@skillwright/core";
import { bonusField, mainFields, visibleInputs, withOpponentField } from "../check/fields.ts";
import { isGiven } from "../check/kind.ts";
import type { CheckFields } from "../check/options.ts";
import type { Check } from "../check/read-check.ts";
import type { CheckView } from "../check/view.ts";
import type { Field } from "../form/field.ts";
import { baseChoiceOf } from "./page-dc.ts";
import { hasPageDc } from "./uses.ts";

/** The task's inputs, but for those that the sentence has fixed. */
function openInputs(view: CheckView): InputDescription[] {
  const isFixed = (name: string): boolean =>
    isGiven(view.context, name) || name === "specialty" || name in view.namedSkill;
  return visibleInputs(view).filter(({ name }) => !isFixed(name) || view.errors.has(name));
}

/** As what is to be broken does for a halfling, who is at a loss only against a door. */
const changesBonus = (input: InputDescription, attempt: Check): boolean =>
  input.kind === "choice" &&
  input.rows.some(({ id }) => attempt.withInputs({ [input.name]: id }).bonus.total !== attempt.bonus.total);

/** What only adds up to the book's DC is left to Options, since the page has said how hard it is. */
function isSettledByDc(view: CheckView, input: InputDescription, attempts: readonly Check[]): boolean {
  const inBook = view.skill.tasks.find(({ id }) => id === view.task.id);
  if (!inBook || !hasPageDc(view) || view.errors.has(input.name)) return false;
  if (input.name === baseChoiceOf(inBook)) return !attempts.some((attempt) => changesBonus(input, attempt));
  const terms = [...inBook.dc, ...((!view.task.opposed && inBook.opposed?.terms) || [])];
  return terms.some((term) => term.input === input.name);
}

/** `ofLoneReader` come before the bonus, where there is no party. */
export function sentenceFields(
  view: CheckView,
  attempts: readonly Check[],
  ofLoneReader: readonly Field[],
): CheckFields {
  const isAlone = view.party.members.length === 0;
  const inputs = openInputs(view);
  const onCard = inputs.filter((input) => input.main && !isSettledByDc(view, input, attempts));
  return {
    onCard: withOpponentField(view, mainFields(onCard, isAlone ? [...ofLoneReader, bonusField(view)] : [])),
    inputs,
    hasCharacter: isAlone,
  };
}
