const { format } = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** A no-break space keeps the unit with its number in the manual's narrow columns. */
export const amount = (value, unit) => `${format(value)}\u00a0${unit}`;

export const duration = (ms) => (ms < 1 ? amount(ms * 1000, "µs") : amount(ms, "ms"));

export const against = (ms, otherMs) => `${duration(ms)} against ${duration(otherMs)}`;

function targetOf({ atLeast, atMost }, value, unit) {
  if (atLeast !== undefined) return { text: `at least ${amount(atLeast, unit)}`, isMet: value >= atLeast };
  return { text: `at most ${amount(atMost, unit)}`, isMet: value <= atMost };
}

/** One row of the table. `alarm` and `aim` are each `{ atLeast }` or `{ atMost }`. Only an alarm fails the run. */
export const row = (work, value, unit, { alarm, aim, detail = "" } = {}) => ({
  work,
  figure: amount(value, unit),
  alarm: alarm && targetOf(alarm, value, unit),
  aim: aim && targetOf(aim, value, unit),
  detail,
});

/** For ten times the input. Linear work takes about 10 times as long, and quadratic work 100. */
export const LINEAR = { atMost: 25 };

const HEADINGS = ["Subject", "Work", "Figure", "Alarm", "Aim", "Detail"];

function verdict(target, wordForMiss) {
  if (!target) return "";
  return `${target.text}: ${target.isMet ? "met" : wordForMiss}`;
}

/** A Markdown table, padded so that it also reads well in a terminal. */
export function table(rows) {
  const cells = rows.map(({ subject, work, figure, alarm, aim, detail }) => {
    return [subject, work, figure, verdict(alarm, "ALARM"), verdict(aim, "not met"), detail];
  });
  const widths = HEADINGS.map((_, column) => Math.max(...[HEADINGS, ...cells].map((line) => line[column].length)));
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...cells]
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}
