import { check, describeInputs } from "@skillwright/core";

export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
export const titleOf = (id) =>
  id
    .replace(/:(.*)/, " ($1)")
    .replaceAll("-", " ")
    .replace(/\b\w/g, (first) => first.toUpperCase());

function labelOf(term, input) {
  if (term.label) return term.label;
  if (term.synergy) return `Synergy from ${titleOf(term.synergy)}`;
  if (term.familiar) return `${titleOf(term.familiar)} familiar`;
  const source = term.race ?? term.feat ?? term.class;
  return source ? titleOf(source) : (input?.label ?? titleOf(term.id));
}

/** A term as table rows: one, or one for each row of the choice that it reads. */
export function termRows(term, inputs = {}) {
  const input = inputs[term.input];
  const label = labelOf(term, input);
  const row = (text, amount) => ({
    label: text,
    amount,
    sometimes: Boolean(term.when || term.specialty || input?.onlyIf),
  });
  if (typeof term.value === "function") return [row(label, "varies")];
  if (input?.kind === "choice") {
    return input.rows
      .filter(({ value }) => value)
      .map((each) => row(`${label}: ${each.label}`, signed(each.value * term.value)));
  }
  if (input?.kind !== "number") return [row(label, term.id === "base" ? `${term.value}` : signed(term.value))];
  if (term.value === 1 && !term.per) return [row(label, "as given")];
  const step = [term.per, input.unit].filter(Boolean).join(" ");
  return [row(label, `${signed(term.value)} ${step ? `per ${step}` : "each"}`)];
}

/** Every task takes these, so the manual tells of them once. */
const GENERAL_INPUTS = ["situationalModifier", "checkModifier", "conditions", "helpers", "opponentBonus"];

export function describeTask(task) {
  const { time, retry, secret } = check(task, {}, { bonus: 0 });
  const rowsOf = (terms = []) =>
    terms.filter(({ input }) => !GENERAL_INPUTS.includes(input)).flatMap((term) => termRows(term, task.inputs));
  const tables = [
    { caption: "The DC adds up from", rows: rowsOf(task.dc) },
    { caption: "Added to the check", rows: rowsOf(task.bonus) },
    { caption: "Added to the opponent's check", rows: rowsOf(task.opposed?.terms) },
  ];
  const choices = describeInputs(task).flatMap(({ main, rows = [] }) => (main ? rows.map(({ label }) => label) : []));
  return {
    id: task.id,
    name: task.name,
    cite: task.cite,
    words: [task.keywords, ...choices].filter(Boolean).join(", "),
    against: task.opposed && `${task.opposed.who}'s ${titleOf(task.opposed.skill)}`,
    time: time.text,
    retry: retry.text,
    varies: typeof task.time === "function" || typeof task.retry === "function",
    secret,
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}
