import { toId } from "../engine/names.ts";
import { type Term, type TermSpec, termLabel } from "../engine/terms.ts";
import { hasCondition, readCondition } from "./conditions.ts";
import type { Context } from "./context.ts";
import type { TermEntry } from "./format.ts";
import { findInput } from "./inputs.ts";
import { squash } from "./names.ts";
import type { EditableTerms } from "./patches.ts";
import { asWritten } from "./phrases.ts";
import type { Path } from "./problem.ts";

export const BASE = "base";

/** Why an entry could mean two things in the old term's place, and what to write for each. */
function ambiguity(old: Term, entry: TermEntry, { inputs }: EditableTerms): string | undefined {
  const { value = 1 } = entry;
  const stated = Boolean(entry.when ?? entry.feat ?? entry.race ?? entry.class ?? entry.synergy);
  const flat = `For one number that always applies, write ${asWritten({ value, when: "always" })}.`;
  if (typeof old.value === "function") {
    return stated || entry.input ? undefined : `"${old.id}" is worked out by a rule, and is not one number. ${flat}`;
  }
  const kept = hasCondition(old) ? { when: "unchanged" } : {};
  if (old.input && !entry.input && (!stated || entry.when === "unchanged")) {
    const input = inputs[old.input];
    if (input?.kind === "choice") {
      const rows = asWritten({ [old.input]: { [input.default]: value } });
      return `"${old.id}" comes from a table. To change a row, write "rows": ${rows} in the task. ${flat}`;
    }
    const whole = asWritten({ input: old.input, value, per: old.per, ...kept });
    const howOften = input?.kind === "flag" ? "while it is on" : `for each ${old.per ?? 1} of it`;
    return `"${old.id}" counts the input "${old.input}", and a term is replaced whole. To count ${value} ${howOften}, write ${whole}. ${flat}`;
  }
  if (old.per && entry.input && !entry.per && squash(entry.input) === squash(old.input ?? "")) {
    return `"${old.id}" counts once for each ${old.per} of its input, and a term is replaced whole. Add "per": ${old.per}, or "per": 1.`;
  }
  if (!hasCondition(old) || stated) return undefined;
  const whole = asWritten({ ...entry, ...kept });
  return `"${old.id}" applies only sometimes, and a term is replaced whole. To keep its condition, write ${whole}. To drop it, write "when": "always".`;
}

/** The fields of a term that say how much it counts. */
function readAmount(
  entry: TermEntry,
  old: Term | undefined,
  list: EditableTerms,
  path: Path,
  { report }: Context,
): TermSpec {
  const { value, per } = entry;
  const name = entry.input && findInput(list.inputs, entry.input, [...path, "input"], report);
  const kind = list.inputs[name ?? ""]?.kind;
  if (!report.lacks(...path)) {
    if (value === undefined && (!kind || kind === "flag")) report.add(path, 'This term needs a "value".');
    if (per && kind !== "number") report.add([...path, "per"], '"per" needs an "input" that is a number.');
    const wasMultiplied = old?.input === name && old?.value !== 1;
    if (kind === "choice" && Math.abs(value ?? 1) > 1 && !wasMultiplied) {
      const message = `This would multiply each row of "${name}" by ${value}. Leave "value" out, and change the numbers under "rows".`;
      report.add([...path, "value"], message);
    }
  }
  return { value: value ?? 1, ...(name && { input: name }), ...(per && { per }) };
}

export function readTerm(
  key: string,
  entry: TermEntry,
  old: Term | undefined,
  list: EditableTerms,
  path: Path,
  context: Context,
): TermSpec {
  const { report, targets } = context;
  const doubt = old && !report.lacks(...path) && ambiguity(old, entry, list);
  if (doubt) report.add(path, doubt);
  const term = {
    ...readAmount(entry, old, list, path, context),
    ...readCondition(entry, old, list.inputs, path, context),
  };
  // The label and the kind of bonus describe a number without changing it, so they may stay.
  const isAlike = old && old.input === term.input;
  const oldLabel = isAlike && (term.input ? old.label : termLabel(old, list.inputs, targets.ruleset.rules));
  const keyLabel = squash(key) === BASE ? "Base DC" : key;
  const label = entry.label || oldLabel || (!term.input && keyLabel);
  const type = entry.type ? toId(entry.type) : isAlike && old.type;
  return { ...term, ...(label && { label }), ...(type && { type }) };
}
