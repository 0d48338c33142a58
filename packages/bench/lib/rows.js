const { format } = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** A no-break space keeps the unit with its number in the manual's narrow columns. */
export const amount = (value, unit) => `${format(value)}\u00a0${unit}`;

export const duration = (ms) => (ms < 1 ? amount(ms * 1000, "µs") : amount(ms, "ms"));

export const against = (ms, otherMs) => `${duration(ms)} against ${duration(otherMs)}`;

/** One row of the table. A figure with neither `floor` nor `limit` is only reported. */
export function row(work, value, unit, { floor, limit, detail = "" } = {}) {
  const figure = amount(value, unit);
  if (floor) return { work, figure, bound: `at least ${amount(floor, unit)}`, met: value >= floor, detail };
  if (limit) return { work, figure, bound: `at most ${amount(limit, unit)}`, met: value <= limit, detail };
  return { work, figure, bound: "", detail };
}

/** For ten times the input. Linear work takes about 10 times as long, and quadratic work 100. */
export const LINEAR_LIMIT = 25;

const HEADINGS = ["Subject", "Work", "Figure", "Bound", "Met", "Detail"];

/** A Markdown table, padded so that it also reads well in a terminal. */
export function table(rows) {
  const cells = rows.map(({ subject, work, figure, bound, met, detail }) => {
    const verdict = met === undefined ? "" : met ? "yes" : "NO";
    return [subject, work, figure, bound, verdict, detail];
  });
  const widths = HEADINGS.map((_, column) => Math.max(...[HEADINGS, ...cells].map((line) => line[column].length)));
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...cells]
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}
