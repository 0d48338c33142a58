import type { Inputs } from "../engine/inputs.ts";
import { toName } from "../engine/names.ts";
import { type Rules, skillName } from "../engine/rules.ts";
import { type Term, termLabel } from "../engine/terms.ts";
import { numeral, signed } from "../engine/wording.ts";

/** A list of terms, with the inputs that they count. */
interface Terms {
  readonly terms: readonly Term[];
  readonly inputs: Inputs;
}

function amountOf({ id, value, input: name, per }: Term, inputs: Inputs): string {
  const input = inputs[name ?? ""];
  if (typeof value === "function") return "worked out by a rule";
  if (!input || input.kind === "flag") return id === "base" ? numeral(value) : signed(value);
  if (input.kind === "choice") return value === 1 ? "by its table" : `by its table, times ${numeral(value)}`;
  if (value === 1 && !per) return "as given";
  return [signed(value), "for each", per, input.unit].filter(Boolean).join(" ");
}

/** A term's label, and its amount with any condition that the label does not state. */
function describe(term: Term, inputs: Inputs, rules: Rules): { label: string; amount: string } {
  const label = termLabel(term, inputs, rules);
  const sources = [term.feat, term.race, term.class].map((id) => id && toName(id));
  const limits = [...sources, term.synergy && `5 ranks in ${skillName(rules, term.synergy)}`];
  const input = inputs[term.input ?? ""];
  const phrases = [
    amountOf(term, inputs),
    input && !input.label.toLowerCase().includes(label.toLowerCase()) && `from “${input.label}”`,
    ...limits.map((limit) => limit && limit.toLowerCase() !== label.toLowerCase() && `for ${limit}`),
    term.specialty && `for ${toName(term.specialty)}`,
    term.when && (term.condition ?? "at times"),
  ];
  return { label: `“${label}”`, amount: phrases.filter(Boolean).join(" ") };
}

/** A clause for each of `ids` that differs between two lists. `place` is as in "the DC". */
export function describeTermChanges(
  ids: readonly string[],
  place: string,
  before: Terms,
  after: Terms,
  rules: Rules,
): string[] {
  const byId = ({ terms }: Terms): Map<string, Term> => new Map(terms.map((term) => [term.id, term]));
  const [olds, news] = [byId(before), byId(after)];
  return ids.flatMap((id) => {
    const [old, now] = [olds.get(id), news.get(id)];
    const was = old && describe(old, before.inputs, rules);
    const is = now && describe(now, after.inputs, rules);
    if (!is) return was ? `${place} loses ${was.label} (${was.amount})` : [];
    if (!was) return `${place} gains ${is.label} (${is.amount})`;
    if (was.label !== is.label) return `in ${place}, ${is.label} (${is.amount}) replaces ${was.label} (${was.amount})`;
    if (was.amount !== is.amount) return `in ${place}, ${is.label} is ${is.amount} instead of ${was.amount}`;
    return old.value === now.value && old.when === now.when ? [] : `in ${place}, ${is.label} follows another rule`;
  });
}
