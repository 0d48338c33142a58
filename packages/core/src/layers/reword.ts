import type { ChoiceInput, Input } from "../engine/inputs.ts";
import { merge } from "../engine/merge.ts";
import { type Rules, skillName } from "../engine/rules.ts";
import type { Setup } from "../engine/situation.ts";
import { type Rule, settle, type Task, type Varying } from "../engine/task.ts";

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

/** Most words stay as they are, and a copy of everything would take more memory than the edition does. */
function withChanged<Item, Key extends keyof Item>(
  item: Item,
  key: Key,
  change: (old: Item[Key] & {}) => unknown,
): Item {
  const old = item[key];
  const changed = old && change(old);
  return changed === old ? item : merge(item, { [key]: changed });
}

/** `change` gives an empty list for an item to drop.  */
export function eachChanged<Item>(items: readonly Item[], change: (item: Item) => Item | []): readonly Item[] {
  const changed = items.flatMap(change);
  return items.every((item, index) => item === changed[index]) ? items : changed;
}

export const rewordLabels = <Item extends { readonly label?: string }>(
  items: readonly Item[],
  reword: Reword,
): readonly Item[] => eachChanged(items, (item) => withChanged(item, "label", reword));

const rewordText = <Item extends { readonly text: string }>(item: Item, reword: Reword): Item =>
  withChanged(item, "text", reword);

const varying = <T>(value: Varying<T>, change: (settled: T, reword: Reword) => T, reword: Reword): Varying<T> =>
  typeof value === "function" ? (setup: Setup) => change(settle(value, setup), reword) : change(value, reword);

const rewordRules = <Item extends Rule>(rules: readonly Item[], reword: Reword): readonly Item[] =>
  eachChanged(rules, (rule) => withChanged(rule, "reason", (reason) => varying(reason, reword, reword)));

function rewordInput(input: Input, reword: Reword): Input {
  const described = withChanged(withChanged(input as ChoiceInput, "label", reword), "hint", reword);
  return withChanged(described, "rows", (rows) => rewordLabels(rows, reword));
}

/** The task with each of its words passed through `reword`. Citations keep the book's names. */
export const rewordTask = (task: Task, reword: Reword): Task => ({
  ...task,
  name: reword(task.name),
  inputs: Object.keys(task.inputs).reduce(
    (inputs, name) => withChanged(inputs, name, (input) => rewordInput(input, reword)),
    task.inputs,
  ),
  dc: rewordLabels(task.dc, reword),
  bonus: rewordLabels(task.bonus, reword),
  opposed: task.opposed && withChanged(task.opposed, "terms", (terms) => rewordLabels(terms, reword)),
  blocked: rewordRules(task.blocked, reword),
  needs: rewordRules(task.needs, reword),
  automatic: rewordRules(task.automatic, reword),
  noTake10: rewordRules(task.noTake10, reword),
  notes: rewordRules(task.notes, reword),
  time: varying(task.time, rewordText, reword),
  retry: varying(task.retry, rewordText, reword),
  outcome: (roll) => rewordText(task.outcome(roll), reword),
});
