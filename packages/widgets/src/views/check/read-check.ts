import { type Actor, type Attempt, check, type Input, type InputValue, type Odds, type Task } from "@skillwright/core";
import { type HelpfulChange, own } from "@skillwright/core/internal";
import { type Entries, type Errors, noteError } from "../form/entries.ts";
import { type InputValues, inputValue } from "../form/read-entries.ts";
import type { Reader } from "../form/reader.ts";
import { type Asked, changeTried } from "../help/trying.ts";
import { type Facing, forTheCore } from "../people/opponents.ts";

/** Lays the entries that a task uses over some inputs. What cannot be read is left out, and noted in `errors`. */
export function readInputs(task: Task, entries: Entries, errors: Errors, base: InputValues = {}): InputValues {
  const inputs = new Map(Object.entries(base));
  for (const [name, entry] of entries) {
    const input = own(task.inputs, name);
    if (!input) continue;
    const value = noteError(entries, errors, name, () => inputValue(name, input, entry));
    if (value === undefined) inputs.delete(name);
    else inputs.set(name, value as InputValue);
  }
  return Object.fromEntries(inputs);
}

/** The inputs that no one gave, and that the core did not leave at their defaults. */
export function impliedInputs({ task, inputs }: Attempt, given: InputValues): InputValues {
  const isImplied = ([name, value]: [string, unknown]): boolean =>
    given[name] === undefined && value !== undefined && value !== own(task.inputs, name)?.default;
  return Object.fromEntries(Object.entries(inputs).filter(isImplied)) as InputValues;
}

export const mustAsk = (input: Input | undefined): boolean => input?.kind === "number" && input.mustAsk === true;

export interface Check extends Attempt {
  /** The name of the stored opponent whom it is against. */
  readonly against?: string | undefined;
  /** The advice that it was worked out with. */
  readonly tried?: HelpfulChange;
}

/** Several parts of a card ask for the odds, and they are counted once. */
export function checkWithOdds(task: Task, inputs: InputValues, actor: Actor, opponent?: Facing): Check {
  const attempt = check(task, inputs, actor, forTheCore(opponent));
  let odds: Odds | undefined;
  return {
    ...attempt,
    against: opponent?.actor.name,
    odds() {
      odds ??= attempt.odds();
      return odds;
    },
  };
}

/** The check with the advice that the reader is trying, if there is any. */
export function triedCheck(asked: Asked, trying: Reader["trying"]): Check | undefined {
  const { task, inputs, actor, opponent } = asked;
  const tried = changeTried(asked, trying);
  return tried && { ...checkWithOdds(task, { ...inputs, ...tried.inputs }, tried.actor ?? actor, opponent), tried };
}

export interface LabelledCheck {
  readonly label: string;
  readonly attempt: Check;
}
