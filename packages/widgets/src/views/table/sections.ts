import { describeInputs, type InputDescription, type Task } from "@skillwright/core";
import { type DcEntry, type DcRow, type DcSection, dcTable, own } from "@skillwright/core/internal";
import { PageError } from "../../base/errors.ts";
import { mayFit } from "../check/check-view.ts";
import { resultOf } from "../check/dice.ts";
import { fitChoices } from "../check/fit-choices.ts";
import { checkWithOdds, readInputs } from "../check/read-check.ts";
import type { CheckView } from "../check/view.ts";
import { noteError } from "../form/entries.ts";
import type { InputValues } from "../form/read-entries.ts";

/** A table's view is that of its first task, with the rows of them all. */
export interface SectionsView extends CheckView {
  readonly sections: readonly DcSection[];
  readonly rows: readonly DcRow[];
  /** The inputs that a reader can turn, each once. */
  readonly sharedInputs: readonly InputDescription[];
  /** Someone's skill is known, so each row has a chance. */
  readonly hasChances: boolean;
}

const MOST_MAIN_FIELDS = 3;

/** Two tasks may use one name for different lists. No one field can serve both. */
const isSameList = (one: InputDescription, other: InputDescription): boolean =>
  one.name !== other.name || one.kind !== "choice" || one.label === other.label;

/** The numbers that move the most DCs are the main ones. */
function sharedInputsOf(sections: readonly DcSection[], values: InputValues): InputDescription[] {
  const all = sections.flatMap(({ task }) => describeInputs(task, values));
  const inputs = all.filter(
    (input, index) =>
      sections.every(({ varied }) => varied !== input.name) &&
      all.findIndex(({ name }) => name === input.name) === index &&
      all.every((other) => isSameList(input, other)),
  );
  const movesDc = ({ dc, main }: Task, name: string): boolean =>
    dc.some(({ input }) => input === name) || (main.includes(name) && dc.every(({ input }) => !input));
  const reach = ({ name }: InputDescription): number => sections.filter(({ task }) => movesDc(task, name)).length;
  const main = inputs
    .filter((input) => input.main && input.kind === "number" && reach(input) > 0)
    .sort((a, b) => reach(b) - reach(a))
    .slice(0, MOST_MAIN_FIELDS);
  return inputs.map((input) => ({ ...input, main: main.includes(input) }));
}

/** `usualInputs` hold wherever the form gives nothing else. */
export function withSections(view: CheckView, tasks: readonly Task[], usualInputs: InputValues): SectionsView {
  const { skill, context, actor } = view;
  const errors = new Map(view.errors);
  const usualFor = (task: Task): InputValues =>
    Object.fromEntries(Object.entries(usualInputs).filter(([name]) => own(task.inputs, name)));
  const entryFor = (task: Task): DcEntry => {
    const { entries } = fitChoices(task, view.entries, mayFit(context));
    return { task, inputs: { ...usualFor(task), ...readInputs(task, entries, errors) } };
  };
  const entries = tasks.map(entryFor);
  const hasChances = [actor.bonus, actor.totals, actor.ranks, actor.abilities].some((given) => given !== undefined);
  // With no one's skill known, a bonus stands in, so that no task is closed to the untrained.
  const roller = hasChances ? actor : { ...actor, bonus: 0 };
  const sound =
    errors.size === 0 ? noteError(view.entries, errors, undefined, () => dcTable(entries, roller)) : undefined;
  // While a field is wrong, the defaults still tell which fields the table has.
  const sections =
    sound ??
    dcTable(
      tasks.map((task) => ({ task, inputs: usualFor(task) })),
      { bonus: 0 },
    );
  const first = entries.find(({ task }) => task === sections[0]?.task);
  if (!first) throw new PageError(`${skill.name} has no table of DCs in ${skill.rules.name}. Try its calculator.`);

  const attempt = sound && checkWithOdds(first.task, first.inputs, roller);
  const result = attempt && noteError(view.entries, errors, undefined, () => resultOf(attempt, view.entries));
  const inputs: InputValues = Object.assign({}, ...entries.map((entry) => entry.inputs));
  return {
    ...view,
    errors,
    values: { ...view.values, ...inputs },
    task: first.task,
    inputs: first.inputs,
    attempt: errors.size === 0 ? attempt : undefined,
    result,
    ignored: view.ignored.filter((name) => !tasks.some((task) => own(task.inputs, name))),
    sections,
    rows: sections.flatMap(({ rows }) => rows),
    sharedInputs: view.conceal ? [] : sharedInputsOf(sections, inputs),
    hasChances,
  };
}
