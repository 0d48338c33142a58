import type { Input } from "../engine/inputs.ts";
import { type Rules, skillName } from "../engine/rules.ts";
import type { Setup } from "../engine/situation.ts";
import { type Rule, settle, type Task, type Varying } from "../engine/task.ts";
import type { Term } from "../engine/terms.ts";

type Reword = (text: string) => string;

/**
 * Swaps old skill names for new, or is null where no name changes.
 * A name that opens a sentence may be a verb ("Hide a coin"), so it needs a noun after it.
 */
export function rewording(before: Rules, after: Rules): Reword | null {
  const pairs = before.skillIds.map((id) => [skillName(before, id), skillName(after, id)] as const);
  const names = new Map(pairs.filter(([old, name]) => old !== name));
  if (names.size === 0) return null;
  const olds = [...names.keys()].sort((a, b) => b.length - a.length).map((name) => name.replace(/[^\w ]/g, "\\$&"));
  const pattern = new RegExp(
    `([^.:] |\\()?\\b(${olds.join("|")})\\b( (?:check|bonus|total|rank|modifier|result|skill))?`,
    "g",
  );
  return (text) =>
    text.replace(pattern, (whole, lead = "", name: string, noun = "") =>
      lead || noun ? lead + names.get(name) + noun : whole,
    );
}

export const rewordTerms = (terms: readonly Term[], reword: Reword): Term[] =>
  terms.map((term) => (term.label ? { ...term, label: reword(term.label) } : term));

/** The task with each of its words passed through `reword`. Citations keep the book's names. */
export function rewordTask(task: Task, reword: Reword): Task {
  const varying = <T>(value: Varying<T>, change: (settled: T) => T): Varying<T> =>
    typeof value === "function" ? (setup: Setup) => change(settle(value, setup)) : change(value);
  const withText = <T extends { readonly text: string }>(item: T): T => ({ ...item, text: reword(item.text) });
  const withLabel = <T extends { readonly label: string }>(item: T): T => ({ ...item, label: reword(item.label) });
  const rules = <R extends Rule>(list: readonly R[]): R[] =>
    list.map((rule) => ({ ...rule, reason: varying(rule.reason, reword) }));
  const input = (given: Input): Input => ({
    ...withLabel(given),
    ...(given.hint && { hint: reword(given.hint) }),
    ...(given.kind !== "flag" && given.rows && { rows: given.rows.map(withLabel) }),
  });
  return {
    ...task,
    name: reword(task.name),
    inputs: Object.fromEntries(Object.entries(task.inputs).map(([name, given]) => [name, input(given)])),
    dc: rewordTerms(task.dc, reword),
    bonus: rewordTerms(task.bonus, reword),
    opposed: task.opposed && { ...task.opposed, terms: rewordTerms(task.opposed.terms, reword) },
    blocked: rules(task.blocked),
    needs: rules(task.needs),
    automatic: rules(task.automatic),
    noTake10: rules(task.noTake10),
    notes: rules(task.notes),
    time: varying(task.time, withText),
    retry: varying(task.retry, withText),
    outcome(roll) {
      const outcome = withText(task.outcome(roll));
      return outcome.steps ? { ...outcome, steps: outcome.steps.map(withLabel) } : outcome;
    },
  };
}
