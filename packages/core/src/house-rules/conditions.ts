import type { Inputs } from "../engine/inputs.ts";
import type { TermSpec } from "../engine/terms.ts";
import { listOf } from "../engine/wording.ts";
import type { Context } from "./context.ts";
import type { Table, TermEntry } from "./format.ts";
import { findInput } from "./inputs.ts";
import { finderOf, findName } from "./names.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";

/** What ties a term to some characters and not others. */
export const SOURCE_KEYS = ["feat", "race", "class", "familiar", "synergy", "specialty"] as const;

export const hasCondition = (term: TermSpec): boolean => Boolean(term.when) || SOURCE_KEYS.some((key) => term[key]);

function conditionOf(term: TermSpec): TermSpec {
  const keys = [...SOURCE_KEYS, "when", "condition"] as const;
  return Object.fromEntries(keys.filter((key) => term[key]).map((key) => [key, term[key]]));
}

function readWhen(wanted: Table<boolean | string | string[]>, inputs: Inputs, path: Path, report: Report): TermSpec {
  const tests: [name: string, values: (string | boolean)[]][] = [];
  const phrases: string[] = [];
  for (const [key, value] of Object.entries(wanted)) {
    const here = [...path, key];
    const name = findInput(inputs, key, here, report);
    const input = inputs[name ?? ""];
    if (!name || !input) continue;
    const rows = input.kind === "flag" ? [] : (input.rows ?? []);
    if (input.kind === "flag") {
      if (typeof value !== "boolean") report.add(here, `"${name}" is on or off. Use true or false.`);
      tests.push([name, [value === true]]);
      phrases.push(`“${input.label}” is ${value ? "on" : "off"}`);
    } else if (rows.length === 0) {
      report.add(here, `"${name}" is a number, and "when" takes only a flag or a choice. Count it with "input".`);
    } else {
      const findRow = finderOf(rows, ({ id }) => id);
      const chosen = [value].flat().flatMap((each) => {
        const row = findRow(String(each));
        if (!row) report.unknown(here, String(each), `a row of "${name}"`, () => rows);
        return row ?? [];
      });
      if (chosen.length === 0 && !report.lacks(...here)) report.add(here, `List at least one row of "${name}".`);
      tests.push([name, chosen.map(({ id }) => id)]);
      const labels = chosen.map(({ label }) => `“${label}”`);
      phrases.push(`“${input.label}” is ${listOf(labels, "disjunction")}`);
    }
  }
  if (tests.length === 0 && !report.lacks(...path)) report.add(path, 'Name an input here, or write "when": "always".');
  return {
    when: ({ inputs: given, rows }) =>
      tests.every(([name, values]) => values.includes(rows[name]?.id ?? (given[name] as string | boolean))),
    condition: `when ${listOf(phrases)}`,
  };
}

/** The fields of a term that say when it applies. */
export function readCondition(
  entry: TermEntry,
  old: TermSpec | undefined,
  inputs: Inputs,
  path: Path,
  { report, targets }: Context,
): TermSpec {
  const { rules } = targets.ruleset;
  const known = { feat: rules.feats, race: Object.keys(rules.races), class: rules.classes };
  const sources: Record<string, string | undefined> = {};
  for (const key of ["feat", "race", "class"] as const) {
    const name = entry[key];
    if (!name) continue;
    sources[key] = findName(known[key], name);
    const section = { feat: "newFeats", race: "newRaces", class: "newClasses" }[key];
    // One that the file adds with a mistake has been reported already.
    if (sources[key] || report.lacks(section, name)) continue;
    report.unknown([...path, key], name, `a ${key} in these rules`, () => known[key], `To add it, use "${section}".`);
  }
  if (entry.synergy) sources.synergy = targets.specialty(entry.synergy, [...path, "synergy"]);

  const here = [...path, "when"];
  if (typeof entry.when === "object") return { ...readWhen(entry.when, inputs, here, report), ...sources };
  if (entry.when !== "unchanged") return sources;
  if (!old) report.add(here, 'This term is new, so it has no condition to keep. Leave "when" out.');
  else if (typeof old.value === "function") {
    report.add(
      here,
      'The old term is worked out by a rule, so it has no condition to keep. Use "always", or name inputs.',
    );
  }
  return { ...conditionOf(old ?? {}), ...sources };
}
