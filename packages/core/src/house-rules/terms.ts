import { quote } from "../engine/input-error.ts";
import { toId } from "../engine/names.ts";
import { type Term, type TermSpec, termLabel } from "../engine/terms.ts";
import { SAVE_SCORE_BASE } from "../layers/layer.ts";
import { hasCondition, readCondition } from "./conditions.ts";
import type { Context } from "./context.ts";
import type { TermEntries, TermEntry } from "./format.ts";
import { findInput } from "./inputs.ts";
import { finderOf, newId, squash } from "./names.ts";
import { changeOnce, type EditableTerms } from "./patches.ts";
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
    return `"${old.id}" counts the input "${old.input}", and a term is replaced whole. To count ${value} ${input?.kind === "flag" ? "while it is on" : `for each ${old.per ?? 1} of it`}, write ${whole}. ${flat}`;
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
    if (kind === "choice" && Math.abs(value ?? 1) > 1 && !(old?.input === name && old?.value !== 1)) {
      const message = `This would multiply each row of "${name}" by ${value}. Leave "value" out, and change the numbers under "rows".`;
      report.add([...path, "value"], message);
    }
  }
  return { value: value ?? 1, ...(name && { input: name }), ...(per && { per }) };
}

function readTerm(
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
  const label = entry.label || oldLabel || (!term.input && (squash(key) === BASE ? "Base DC" : key));
  const type = entry.type ? toId(entry.type) : isAlike && old.type;
  return { ...term, ...(label && { label }), ...(type && { type }) };
}

/** The terms that stand in for a save score where the reader gives none. They share one condition. */
export function saveScoreTerms(terms: readonly Term[]): Term[] {
  const base = terms.find(({ id }) => id === SAVE_SCORE_BASE);
  return terms.filter((term) => term === base || (base?.when && term.when === base.when));
}

/** Changes, removes and adds the terms of one list. `isDc` lets "base" be added with no label. */
export function compileTerms(
  entries: TermEntries,
  list: EditableTerms,
  path: Path,
  context: Context,
  isDc = false,
): void {
  const { report, targets } = context;
  const findTerm = finderOf(list.terms, ({ id }) => id);
  const known = () =>
    list.terms.map((term) => ({ id: term.id, label: termLabel(term, list.inputs, targets.ruleset.rules) }));
  const changed = new Set(Object.keys(entries).map(findTerm));
  const unchanged = list.terms.filter((term) => !changed.has(term));
  const [first] = list.terms;
  const saveScore = saveScoreTerms(unchanged).map(({ id }) => [id, null]);

  // A new term is placed after the change before it, so a new base follows whatever it replaces.
  const rank = ([key]: [string, unknown]): number => {
    if (first && findTerm(key) === first) return 0;
    return squash(key) === BASE ? 1 : 2;
  };
  for (const [key, given] of Object.entries(entries).sort((a, b) => rank(a) - rank(b))) {
    const here = [...path, key];
    const old = findTerm(key);
    const entry = typeof given === "number" ? { value: given } : given;
    const id = old?.id ?? newId(key);
    const isNewBase = isDc && !old && id === BASE && entry !== null;
    if (isNewBase && first && !changed.has(first)) {
      const table = list.inputs[first.input ?? ""];
      const rows = table?.kind === "choice" && asWritten({ [first.input as string]: { [table.default]: entry.value } });
      const cause = rows
        ? `This DC comes from a table. To change a row, write "rows": ${rows}.`
        : `This DC starts from "${first.id}", not from one number.`;
      report.add(here, `${cause} For one fixed DC, write "dc": ${asWritten({ [first.id]: null, base: entry.value })}.`);
    } else if (!old && !isNewBase && !(id && (entry?.label ?? entry?.input))) {
      const input = finderOf(Object.keys(list.inputs), String)(key);
      const whole = input
        ? { input, value: list.inputs[input]?.kind === "choice" ? undefined : entry?.value }
        : { label: key, ...entry };
      const advice = entry ? `To add a term, write ${asWritten(whole)}.` : "";
      if (!report.lacks(...here)) report.unknown(here, key, `a term in ${list.name}`, known, advice);
    } else if (id === BASE && entry && !entry.input && saveScore.length > 0) {
      const fixed = { base: { value: entry.value, when: "always" }, ...Object.fromEntries(saveScore) };
      report.add(
        here,
        `This DC is a save score, which has several terms. For one fixed DC, write "dc": ${asWritten(fixed)}.`,
      );
    } else if (id === SAVE_SCORE_BASE && entry) {
      report.add(here, 'Set this for every task at once, with "saveScoreBase" at the top of the file.');
    } else {
      const term = entry && readTerm(key, entry, old, list, here, context);
      const duplicate =
        !old && term?.input && !hasCondition(term) && unchanged.find(({ input }) => input === term.input);
      if (duplicate) {
        const message = `"${duplicate.id}" already counts "${duplicate.input}", so ${quote(key)} would count it twice. Did you mean "${duplicate.id}"?`;
        report.add(here, message, duplicate.id);
      } else changeOnce(list.changes(), id, term, here, report);
    }
  }
}
