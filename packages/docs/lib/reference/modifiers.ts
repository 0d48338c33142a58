// A declared term, in the words of a printed table.
import type { Input, Task } from "@skillwright/core";
import { numeral, type Rules, signed, type Term, termLabel, toName } from "@skillwright/core/internal";
import { lowerFirst, type Row, upperFirst } from "./table.ts";

type Inputs = Task["inputs"];

/** When an input matters, as far as a few words can say: a list of several choices is left to the calculator. */
export function relevanceOf({ onlyIf = {} }: Input, inputs: Inputs): string[] {
  return Object.entries(onlyIf).flatMap(([name, [value, ...more]]) => {
    const other = inputs[name];
    if (!other || more.length > 0) return [];
    if (other.kind === "flag") return value ? other.label : `Unless ${lowerFirst(other.label)}`;
    return `${other.label}: ${other.rows?.find(({ id }) => id === value)?.label}`;
  });
}

/** What limits a term, beyond what its label says. */
function limitsOf(term: Term, inputs: Inputs): string {
  const input = inputs[term.input ?? ""];
  const isNamedForItsSource = term.synergy || term.race || term.feat || term.class;
  const limits = [
    term.class && term.label && toName(term.class),
    term.specialty && `For ${toName(term.specialty).toLowerCase()}`,
    isNamedForItsSource && input?.kind === "flag" && input.label,
    term.when && upperFirst(term.condition ?? "at times"),
    ...(input ? relevanceOf(input, inputs) : []),
    term.assumed && "Assumed",
  ];
  return limits.filter(Boolean).join(". ");
}

function amountOf({ id, per }: Term, value: number, input: Input | undefined): string {
  if (input?.kind !== "number") return id === "base" ? numeral(value) : signed(value);
  if (value === 1 && !per && !input.unit) return "added";
  const step = per ? [per, input.unit] : [input.unit?.replace(/s$/, "")];
  return [signed(value), "for each", ...step].filter(Boolean).join(" ");
}

/** One row, or one for each choice that changes the figure. */
export function modifierRows(term: Term, inputs: Inputs, rules: Rules): Row[] {
  const input = inputs[term.input ?? ""];
  const row = (heading: string, amount: string): Row => ({ heading, note: limitsOf(term, inputs), cells: [amount] });
  const label = termLabel(term, inputs, rules);
  const { value } = term;
  if (typeof value === "function") return term.formula === "" ? [] : [row(label, term.formula ?? "varies")];
  if (input?.kind !== "choice") return [row(label, amountOf(term, value, input))];
  // Rows such as "Severely slippery: ice" name their own subject.
  const prefix = input.rows.some((choice) => choice.label.includes(":")) ? "" : `${label}: `;
  return input.rows
    .filter((choice) => choice.value !== 0)
    .map((choice) => row(prefix + choice.label, signed(choice.value * value)));
}
