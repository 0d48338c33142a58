// The changes to one list of terms.
import { quote } from "../engine/input-error.ts";
import { type Term, termLabel } from "../engine/terms.ts";
import { SAVE_SCORE_BASE } from "../layers/layer.ts";
import { hasCondition } from "./conditions.ts";
import type { Context } from "./context.ts";
import type { TermEntries, TermEntry } from "./format.ts";
import { finderOf, findName, newId, squash } from "./names.ts";
import { changeOnce, type EditableTerms } from "./patches.ts";
import { asWritten } from "./phrases.ts";
import type { Path } from "./problem.ts";
import { BASE, readTerm } from "./read-term.ts";

/** The terms that stand in for a save score where the reader gives none. They share one condition. */
export function saveScoreTerms(terms: readonly Term[]): Term[] {
  const base = terms.find(({ id }) => id === SAVE_SCORE_BASE);
  return terms.filter((term) => term === base || (base?.when && term.when === base.when));
}

/** For a "base" that is given to a DC which starts from some other term. */
function whyNoBase({ id, input: name = "" }: Term, { value }: TermEntry, { inputs }: EditableTerms): string {
  const fixed = `For one fixed DC, write "dc": ${asWritten({ [id]: null, base: value })}.`;
  const input = inputs[name];
  if (input?.kind !== "choice") return `This DC starts from "${id}", not from one number. ${fixed}`;
  const rows = asWritten({ [name]: { [input.default]: value } });
  return `This DC comes from a table. To change a row, write "rows": ${rows}. ${fixed}`;
}

/** A new term needs an input or a label. Its key may have been meant as either. */
function howToAdd(key: string, entry: TermEntry, { inputs }: EditableTerms): string {
  const input = findName(Object.keys(inputs), key);
  if (!input) return `To add a term, write ${asWritten({ label: key, ...entry })}.`;
  const value = inputs[input]?.kind === "choice" ? undefined : entry.value;
  return `To add a term, write ${asWritten({ input, value })}.`;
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
    const isNewTerm = isNewBase || Boolean(id && (entry?.label ?? entry?.input));
    if (isNewBase && first && !changed.has(first)) {
      report.add(here, whyNoBase(first, entry, list));
    } else if (!old && !isNewTerm) {
      const advice = entry ? howToAdd(key, entry, list) : "";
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
