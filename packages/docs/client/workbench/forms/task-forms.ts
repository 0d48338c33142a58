// The forms that change one task. A task is offered only those that its rules would notice.
import type { Task } from "@skillwright/core";
import type { Row } from "@skillwright/core/internal";
import {
  AMOUNTS,
  BASE,
  COUNTS,
  canAddRow,
  canChangeRow,
  findName,
  hasMargin,
  isNeverRolled,
  numberTerms,
  type Range,
  readResultKey,
  skillIndex,
  type Term,
  taskIndex,
  termEntry,
  termLabel,
} from "@skillwright/core/internal/editing";
import { getNodeValue } from "jsonc-parser";
import type { Option } from "../../controls.ts";
import {
  choice,
  type Form,
  type FormGroup,
  field,
  numberForm,
  Refusal,
  type Source,
  wholeNumber,
  words,
} from "./form.ts";
import { entriesOf, type Path, without, withValue } from "./json-edits.ts";

/** A task, and where a file speaks of it. */
interface Subject {
  readonly source: Source;
  readonly task: Task;
  /** The same task in the base ruleset. One that the file adds has none. */
  readonly book: Task | undefined;
  readonly path: Path;
  readonly skillPath: Path;
}

function subjectOf(source: Source, task: Task): Subject {
  const { rules, base } = source.ruleset;
  const [findTask, findSkill] = [taskIndex(source.ruleset), skillIndex(rules)];
  const key = { name: task.id, matches: (written: string) => findTask(written)?.id === task.id };
  const skillKey = { name: task.skill.id, matches: (written: string) => findSkill(written) === task.skill.id };
  return {
    source,
    task,
    book: taskIndex(base)(task.id),
    path: [source.at(["newTasks", key]) ? "newTasks" : "tasks", key],
    skillPath: ["skills", skillKey],
  };
}

function termName(term: Term, { inputs, skill }: Task): string {
  const label = termLabel(term, inputs, skill.rules);
  const input = inputs[term.input ?? ""];
  if (input?.kind !== "number") return label;
  return `${label}, for each ${[term.per ?? 1, input.unit].join(" ").trim()}`;
}

/** A number that the reader types, and that the DC takes as it is, has no figure of its own. */
const passesOn = ({ input = "", value, per }: Term, { inputs }: Task): boolean =>
  inputs[input]?.kind === "number" && (value === 1 || value === -1) && !per;

function dcForms({ source, task, book, path: taskPath }: Subject): Form[] {
  const dcPath = [...taskPath, "dc"];
  const dc = source.at(dcPath);
  const isBare = dc !== undefined && dc.type !== "object";
  // A bare "dc" stands for the base, and must become a group before another term can join it.
  const asGroup = (): string => (isBare ? withValue(source.text, dcPath, { [BASE]: getNodeValue(dc) }) : source.text);

  return numberTerms(task).flatMap((term) => {
    const termPath = [...dcPath, term.id];
    if (passesOn(term, task) && !source.at(termPath)) return [];
    const canBeBare = term.id === BASE && dc?.type !== "object" && typeof termEntry(term, 0) === "number";
    const path = canBeBare ? dcPath : termPath;
    const form = numberForm(source, {
      id: `dc:${term.id}`,
      label: termName(term, task),
      value: term.value,
      range: AMOUNTS,
      book: book && numberTerms(book).find(({ id }) => id === term.id)?.value,
      path,
      add: (value) => withValue(asGroup(), path, termEntry(term, value)),
    });
    // A task that the file adds has no DC to go back to.
    return book ? form : { ...form, takeOut: undefined };
  });
}

function rowsOf(task: Task | undefined, name: string): readonly Row[] {
  const input = task?.inputs[name];
  return input && input.kind !== "flag" ? (input.rows ?? []) : [];
}

/** A named choice must be a number that its input takes. */
function rowRange({ inputs }: Task, name: string): Range {
  const input = inputs[name];
  return input?.kind === "number" ? { min: input.min, max: input.max } : COUNTS;
}

/** An input that the file adds keeps its rows with it. */
function tablePath({ source, path }: Subject, name: string): Path {
  return source.at([...path, "inputs", name]) ? [...path, "inputs", name, "rows"] : [...path, "rows", name];
}

function rowForms(subject: Subject, name: string): Form[] {
  const { source, task, book, skillPath } = subject;
  const rows = rowsOf(task, name).filter((row) => canChangeRow(task, name, row));
  return rows.map(({ id, label, value }) => {
    const forWholeSkill = [...skillPath, "rows", name, id];
    return numberForm(source, {
      id: `row:${name}:${id}`,
      label,
      value,
      range: rowRange(task, name),
      book: rowsOf(book, name).find((row) => row.id === id)?.value,
      path: source.at(forWholeSkill) ? forWholeSkill : [...tablePath(subject, name), id],
    });
  });
}

function addRowForms(subject: Subject): Form[] {
  const { source, task } = subject;
  const tables = Object.entries(task.inputs)
    .filter(([name]) => canAddRow(task, name))
    .sort(([a], [b]) => rowsOf(task, b).length - rowsOf(task, a).length)
    .map(([name, { label }]): Option => [name, label]);
  if (tables.length === 0) return [];
  const form: Form = {
    id: "add-row",
    fields: [choice("table", "To", tables), field("text", "label", "Label"), field("number", "value", "Number")],
    action: "Add",
    change({ table = "", ...values }) {
      const label = words(values.label, "a label");
      const taken = rowsOf(task, table).find((row) => findName([row.id, row.label], label));
      if (taken) throw new Refusal(`“${taken.label}” is a row already. Change its number above.`);
      const row = { label, value: wholeNumber(values.value, rowRange(task, table)) };
      return withValue(source.text, [...tablePath(subject, table), label], row);
    },
  };
  return [form];
}

const MARGINS: Range = { min: 0, max: 999 };
const SIDES: readonly Option[] = [
  ["success", "Success"],
  ["failure", "Failure"],
];

function resultForms({ source: { text, at }, task, path }: Subject): Form[] {
  if (!hasMargin(task)) return [];
  const results = entriesOf(at([...path, "results"]));
  const written = results.map(
    ([key, { value }]): Form => ({
      id: `result:${readResultKey(key)?.id}`,
      fields: [field("text", "value", `On ${key}`, value)],
      change: (values) => withValue(text, [...path, "results", key], words(values.value, "what happens")),
      takeOut: () => without(text, [...path, "results", key]),
    }),
  );
  const add: Form = {
    id: "add-result",
    fields: [
      choice("side", "On", SIDES),
      field("number", "margin", "By at least", 0),
      field("text", "text", "What happens"),
    ],
    action: "Add",
    change({ side = "", ...values }) {
      const margin = wholeNumber(values.margin, MARGINS);
      const key = margin ? `${side} by ${margin}` : side;
      if (results.some(([other]) => readResultKey(other)?.id === readResultKey(key)?.id)) {
        throw new Refusal(`There is a result for ${key} already. Change its words above.`);
      }
      return withValue(text, [...path, "results", key], words(values.text, "what happens"));
    },
  };
  return [...written, add];
}

export function taskForms(source: Source, task: Task): FormGroup[] {
  if (isNeverRolled(task)) return [];
  const subject = subjectOf(source, task);
  const tables = Object.entries(task.inputs).map(([name, { label }]) => ({
    title: label,
    forms: rowForms(subject, name),
    isFolded: !task.main.includes(name),
  }));
  const groups: FormGroup[] = [
    { title: "The DC", forms: dcForms(subject) },
    ...tables,
    { title: "Add a row or a named choice", forms: addRowForms(subject), isFolded: true },
    { title: "Results by margin", forms: resultForms(subject), isFolded: true },
  ];
  return groups.filter(({ forms }) => forms.length > 0);
}
