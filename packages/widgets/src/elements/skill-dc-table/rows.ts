import { type Actor, type Attempt, check, type InputValue, type Result, type Task } from "@skillwright/core";
import { numeral } from "../../base/format.ts";
import type { Reading } from "../../base/view.ts";

export interface Row {
  readonly label: string;
  readonly attempt: Attempt;
  readonly inputs: Readonly<Record<string, InputValue>>;
  /** The total needed. Undefined where no roll is needed, or none is enough. */
  readonly dc: number | undefined;
  /** For a better result than plain success: how far above the DC it begins. */
  readonly margin: number;
}

/** One task's part of a table. */
export interface Section {
  readonly task: Task;
  /** The input that the rows run through. */
  readonly varied: string | undefined;
  readonly rows: readonly Row[];
}

type Variant = readonly [label: string, value: InputValue];

const MOST_BANDS = 6;
const FEWEST_TIERS = 3;
const HIGHEST_TOTAL = 70;

/** The result of each total in turn. Only the middle faces are used, as a natural 1 or 20 may have effects of its own. */
function* climb({ task, actor }: Attempt, inputs: Row["inputs"]): Generator<Result> {
  for (let bonus = -10; bonus < HIGHEST_TOTAL; bonus += 18) {
    const probe = check(task, inputs, { ...actor, bonus });
    for (let die = 2; die < 20 && !probe.blocked; die++) yield probe.resolve({ die, opponentDie: 10 });
  }
}

/** The ranges of a number over which the DC holds still, if there are only a few. */
function bandsOf(dcAt: (value: number) => unknown, min: number, max: number, unit: string): Variant[] {
  const starts = [min];
  for (let low = min; dcAt(low) !== dcAt(max); starts.push(low)) {
    if (starts.length > MOST_BANDS) return [];
    const dc = dcAt(low);
    let high = max;
    while (high - low > 1e-4) {
      const middle = (low + high) / 2;
      if (dcAt(middle) === dc) low = middle;
      else high = middle;
    }
    low = high;
  }
  return starts.map((start, index) => {
    const next = starts[index + 1];
    const range =
      next === undefined
        ? `Over ${numeral(start)}`
        : index
          ? `${numeral(start)} to ${numeral(next)}`
          : `Under ${numeral(next)}`;
    return [`${range} ${unit}`, (start + (next ?? max)) / 2];
  });
}

export function sectionOf({ task, inputs }: Reading, actor: Actor, mayBeGraded: boolean): Section {
  const rowWith = (label: string, change: Row["inputs"]): Row => {
    const given = { ...inputs, ...change };
    const attempt = check(task, given, actor);
    // A 3.0 jump has no DC, but a gap still needs a certain total.
    const needed =
      task.succeeds && !attempt.dc
        ? [...climb(attempt, given)].find(({ success }) => success)?.total
        : attempt.dc?.total;
    return { label, attempt, inputs: given, dc: attempt.automatic ? undefined : needed, margin: 0 };
  };

  function variantsOf(name: string): Variant[] {
    const input = task.inputs[name];
    if (input?.kind === "choice") return input.rows.map(({ id, label }) => [label, id]);
    if (input?.kind !== "number" || !input.fractions || typeof task.dc[0]?.value !== "function") return [];
    return bandsOf((value) => rowWith("", { [name]: value }).dc, input.min, input.max, input.unit ?? "");
  }

  /** The row split into its grades of success, each at the total where it begins. */
  function tiersOf(row: Row, prefix: string): Row[] {
    const tiers = new Map<string, Row>();
    for (const { success, outcome, total } of row.dc === undefined ? [] : climb(row.attempt, row.inputs)) {
      // After a colon, an outcome's sentence gives detail, which a table keeps only if it is a figure.
      const label = prefix + outcome.text.replace(/(: \d\S+ \w+ a \w+).*|:.*/, "$1");
      const tier = { ...row, label, dc: total, margin: total - (row.dc as number) };
      if (success && !tiers.has(outcome.id)) tiers.set(outcome.id, tier);
    }
    return tiers.size > 0 ? [...tiers.values()] : [row];
  }

  const setsDc = (name: string): boolean =>
    Boolean(task.succeeds) ||
    task.dc.some(({ input, value }, index) => index < 2 && (input === name || typeof value === "function"));
  const table = task.main
    .filter(setsDc)
    .map((name) => ({ name, rows: variantsOf(name).map(([label, value]) => rowWith(label, { [name]: value })) }))
    .find(({ rows }) => new Set(rows.map(({ dc }) => dc)).size > 1);
  const rows = table?.rows ?? [rowWith(task.name, {})].filter(({ dc }) => dc !== undefined && !("dc" in task.inputs));
  const isGraded = mayBeGraded && rows[0] && tiersOf(rows[0], "").length >= FEWEST_TIERS;
  return {
    task,
    varied: table?.name,
    rows: isGraded ? rows.flatMap((row) => tiersOf(row, table ? `${row.label}. ` : "")) : rows,
  };
}

/** Drops the empty sections, and each that only runs through an earlier one's rows again, as catching a fall does with walls. */
export const withoutRepeats = (sections: readonly Section[]): Section[] =>
  sections.filter(({ task, varied, rows }, index) => {
    const isSameTable = (earlier: Section): boolean =>
      varied !== undefined &&
      earlier.varied === varied &&
      earlier.task.inputs[varied]?.label === task.inputs[varied]?.label;
    return rows.length > 0 && !sections.slice(0, index).some(isSameTable);
  });
