// Reads a parsed file against the definitions in format.ts. Valibot judges each value, but its own walk would stop
// at the first unknown key, and keep neither places nor the sound parts, which later checks need.

import type { Node } from "jsonc-parser";
import { type GenericSchema, safeParse } from "valibot";
import { quote } from "../engine/input-error.ts";
import { toId } from "../engine/names.ts";
import { tidy } from "../text/tidy.ts";
import { emptyTable, finderOf, squash } from "./names.ts";
import { didYouMean } from "./phrases.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";

/** The fields of valibot's schemas that say how they nest. */
interface Schema extends GenericSchema {
  readonly message?: string | (() => string);
  readonly wrapped?: Schema;
  readonly options?: readonly (Schema | string)[];
  readonly entries?: Readonly<Record<string, Schema>>;
  readonly rest?: Schema;
  readonly value?: Schema;
  readonly item?: Schema;
}

const TRUTHS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

const optionsOf = (schema: Schema): Schema[] =>
  schema.type === "union" ? (schema.options as Schema[]).flatMap(optionsOf) : [schema];

const adviceOn = ({ message }: Schema): string => `Use ${typeof message === "function" ? message() : message}.`;

/** A value as typed, then what else it may stand for. */
function readingsOf(value: unknown): unknown[] {
  if (typeof value !== "string") return [value];
  const typed = tidy(value);
  return [value.trim(), typed, toId(typed), TRUTHS.get(typed.toLowerCase()), typed === "" ? undefined : Number(typed)];
}

function refuseValue(schema: Schema, node: Node, path: Path, report: Report): undefined {
  const key = path.findLast((step) => typeof step === "string");
  const subject =
    key === undefined ? "The file" : `${typeof path.at(-1) === "number" ? "An item of " : ""}${quote(key)}`;
  const shown = { object: "a group in { }", array: "a list", string: quote(String(node.value)) }[node.type as string];
  const words = optionsOf(schema).flatMap(({ options = [] }) => options as string[]);
  const suggestion = node.type === "string" ? report.suggest(node.value, () => words) : undefined;
  const removal = node.type === "null" && path.length === 2 && /^(tasks|skills)$/.test(String(path[0]));
  const advice = removal ? 'To take it out, list it under "remove".' : adviceOn(schema);
  return report.add(
    path,
    `${subject} cannot be ${shown ?? node.value}.${didYouMean(suggestion)} ${advice}`,
    suggestion,
  );
}

function readObject(schema: Schema, node: Node, path: Path, report: Report): unknown {
  const { entries = {}, rest = schema.value } = schema;
  const keys = Object.keys(entries);
  const findKey = finderOf(keys, String);
  const read = emptyTable<unknown>();
  const seen = new Set<string>();
  for (const property of node.children ?? []) {
    const [keyNode, valueNode] = property.children as [Node, Node];
    const fixed = findKey(keyNode.value);
    const key: string = fixed ?? keyNode.value.trim();
    const here = [...path, key];
    const span = valueNode.children ? keyNode : property;
    if (seen.has(squash(key))) {
      report.add(here, `${quote(key)} is given twice. Keep one, or join the two.`, undefined, keyNode);
      continue;
    }
    seen.add(squash(key));
    // A property's own span runs on to its comma.
    const end = span === keyNode ? keyNode : valueNode;
    report.locate(here, { offset: span.offset, length: end.offset + end.length - span.offset });
    const part = fixed ? entries[fixed] : rest;
    if (part) {
      const value = readShape(part, valueNode, here, report);
      if (value !== undefined) read[key] = value;
    } else {
      const meant = report.unknown(here, key, "a key that belongs here", () => keys);
      if (meant) report.drop([...path, meant]);
    }
  }
  const missing = keys.filter((key) => !entries[key]?.wrapped && !(key in read));
  for (const key of missing.filter((each) => !report.lacks(...path, each))) {
    report.add([...path, key], `"${key}" is missing. ${adviceOn(entries[key] as Schema)}`);
  }
  // The file as a whole is kept, since its other parts may hold mistakes too.
  return missing.length > 0 && path.length > 0 ? undefined : read;
}

/** A bad item leaves a hole, which `forEach` skips, so that the others keep their places. */
function readList(item: Schema, { children = [] }: Node, path: Path, report: Report): unknown[] {
  const items: unknown[] = new Array(children.length);
  for (const [index, child] of children.entries()) {
    report.locate([...path, index], child);
    const value = readShape(item, child, [...path, index], report);
    if (value !== undefined) items[index] = value;
  }
  return items;
}

/** What a node holds, without the parts that have mistakes. Undefined where nothing of it is usable. */
export function readShape(definition: GenericSchema, node: Node, path: Path, report: Report): unknown {
  const schema = (definition as Schema).wrapped ?? (definition as Schema);
  const options = optionsOf(schema);
  const item = options.find((option) => option.item)?.item;
  if (node.type === "object") {
    const object = options.find((option) => option.entries ?? option.value);
    if (object) return readObject(object, node, path, report);
  } else if (node.type === "array") {
    if (item) return readList(item, node, path, report);
  } else {
    for (const reading of readingsOf(node.value)) {
      const { success, output } = safeParse(schema, reading);
      if (success) return output;
    }
    // One name needs no brackets.
    if (schema.item && node.type === "string")
      return readShape(schema, { ...node, type: "array", children: [node] }, path, report);
  }
  return refuseValue(schema, node, path, report);
}
