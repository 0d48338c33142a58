import type { Input } from "../engine/inputs.ts";
import { type Rule, settle, type Varying } from "../engine/rule.ts";
import { type Rules, skillName } from "../engine/rules.ts";
import type { Setup } from "../engine/situation.ts";
import type { Task } from "../engine/task.ts";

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

export const rewordLabels = <Item extends { readonly label?: string }>(
  items: readonly Item[],
  reword: Reword,
): readonly Item[] => items.map((item) => (item.label ? { ...item, label: reword(item.label) } : item));

function mapValues<Value>(
  table: Readonly<Record<string, Value>>,
  change: (value: Value) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

function mapVarying<T>(value: Varying<T>, change: (settled: T) => T): Varying<T> {
  return typeof value === "function" ? (setup: Setup) => change(settle(value, setup)) : change(value);
}

function rewordInput(input: Input, reword: Reword): Input {
  const words = { label: reword(input.label), ...(input.hint && { hint: reword(input.hint) }) };
  if (input.kind === "flag" || !input.rows) return { ...input, ...words };
  return { ...input, ...words, rows: rewordLabels(input.rows, reword) };
}

/** The task with each of its words passed through `reword`. Citations keep the book's names. */
export function rewordTask(task: Task, reword: Reword): Task {
  const rewordText = <Item extends { readonly text: string }>(item: Item): Item => ({
    ...item,
    text: reword(item.text),
  });
  const rewordRules = <Item extends Rule>(rules: readonly Item[]): Item[] =>
    rules.map((rule) => ({
      ...rule,
      reason: mapVarying(rule.reason, reword),
      ...(typeof rule.inPrint === "string" && { inPrint: reword(rule.inPrint) }),
      ...(rule.assumes && { assumes: mapVarying(rule.assumes, (guess) => guess && reword(guess)) }),
    }));
  return {
    ...task,
    name: reword(task.name),
    summary: reword(task.summary),
    ...(task.dcName && { dcName: reword(task.dcName) }),
    inputs: mapValues(task.inputs, (input) => rewordInput(input, reword)),
    dc: rewordLabels(task.dc, reword),
    bonus: rewordLabels(task.bonus, reword),
    opposed: task.opposed && { ...task.opposed, terms: rewordLabels(task.opposed.terms, reword) },
    blocked: rewordRules(task.blocked),
    needs: rewordRules(task.needs),
    standsFor: task.standsFor?.map((old) => ({
      ...old,
      blocked: rewordRules(old.blocked),
      needs: rewordRules(old.needs),
      noTake10: rewordRules(old.noTake10),
    })),
    automatic: rewordRules(task.automatic),
    noTake10: rewordRules(task.noTake10),
    notes: rewordRules(task.notes),
    time: mapVarying(task.time, rewordText),
    retry: mapVarying(task.retry, rewordText),
    outcomes: mapValues(task.outcomes, reword),
    ...(task.tiers && { tiers: mapVarying(task.tiers, (tiers) => rewordLabels(tiers, reword)) }),
    outcome: (roll) => rewordText(task.outcome(roll)),
  };
}
