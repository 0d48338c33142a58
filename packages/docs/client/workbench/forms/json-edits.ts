// Changes one value in a file's text, and leaves the rest as it was typed. The editing in jsonc-parser would drop the
// comments beside a value that it removes, and knows none of the liberties that a house-rules file may take.
import { findName, parseFile } from "@skillwright/core/internal/editing";
import { createScanner, type Node } from "jsonc-parser";

/** A key that a file may write in ways other than by its spelling, as it may a task of a merged skill. */
export interface Key {
  readonly name: string;
  matches(written: string): boolean;
}

export type Path = readonly (string | Key)[];

const INDENT = "  ";

const nameOf = (step: string | Key): string => (typeof step === "string" ? step : step.name);
const endOf = ({ offset, length }: Node): number => offset + length;
const splice = (text: string, from: number, to: number, insert = ""): string =>
  text.slice(0, from) + insert + text.slice(to);

export const treeOf = (text: string): Node => parseFile(text).root;

/** An object's keys and values. Anything else has none. */
export function entriesOf(node: Node | undefined): [key: string, value: Node][] {
  const properties = node?.type === "object" ? (node.children ?? []) : [];
  return properties.flatMap(({ children: [key, value] = [] }) => (key && value ? [[key.value.trim(), value]] : []));
}

export function nodeAt(node: Node | undefined, [step, ...rest]: Path): Node | undefined {
  if (step === undefined) return node;
  const matches = (key: string): boolean => (typeof step === "string" ? !!findName([step], key) : step.matches(key));
  return nodeAt(entriesOf(node).find(([key]) => matches(key))?.[1], rest);
}

/** The tokens between two offsets, with no white space. */
function tokensOf(text: string, from: number, to: number): { offset: number; text: string }[] {
  const scanner = createScanner(text);
  const tokens = [];
  for (scanner.setPosition(from); scanner.getPosition() < to; ) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    tokens.push({ offset, text: text.slice(offset, scanner.getPosition()) });
  }
  return tokens.filter((token) => token.text.trim() !== "");
}

const commentsIn = (text: string, from: number, to: number): string[] =>
  tokensOf(text, from, to).flatMap((token) => (/^\/[/*]/.test(token.text) ? token.text : []));

const commaIn = (text: string, from: number, to: number): number | undefined =>
  tokensOf(text, from, to).find((token) => token.text === ",")?.offset;

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";

/** The offset at which the white space before `offset` starts. */
const spaceBefore = (text: string, offset: number): number => text.slice(0, offset).trimEnd().length;

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}: ${oneLine(each)}`);
  return `{ ${pairs.join(", ")} }`;
}

/** A property that leads through `path` to the value. With no indent, it keeps to one line. */
function property([step = "", ...rest]: Path, value: unknown, indent?: string): string {
  const key = JSON.stringify(nameOf(step));
  if (rest.length === 0) return `${key}: ${oneLine(value)}`;
  if (indent === undefined) return `${key}: { ${property(rest, value)} }`;
  return `${key}: {\n${indent + INDENT}${property(rest, value, indent + INDENT)}\n${indent}}`;
}

function insert(text: string, object: Node, path: Path, value: unknown): string {
  const close = endOf(object) - 1;
  const [, last] = entriesOf(object).at(-1) ?? [];
  const isOneLine = !text.slice(object.offset, close).includes("\n");
  const indent = last?.parent ? indentAt(text, last.parent.offset) : indentAt(text, object.offset) + INDENT;
  const added = isOneLine ? ` ${property(path, value)}` : `\n${indent}${property(path, value, indent)}`;
  const at = spaceBefore(text, close);
  if (!last) return splice(text, at, at, added);
  if (commaIn(text, endOf(last), close) !== undefined) return splice(text, at, at, `${added},`);
  return splice(splice(text, at, at, added), endOf(last), endOf(last), ",");
}

/** The comments in a stretch of text, each on a line of its own. */
const keptComments = (text: string, from: number, to: number): string =>
  commentsIn(text, from, to)
    .map((comment) => `${comment}\n${indentAt(text, from)}`)
    .join("");

export function withValue(text: string, path: Path, value: unknown): string {
  const root = treeOf(text);
  const old = nodeAt(root, path);
  if (old) return splice(text, old.offset, endOf(old), keptComments(text, old.offset, endOf(old)) + oneLine(value));
  const depth = path.findLastIndex((_, index) => nodeAt(root, path.slice(0, index)));
  return insert(text, nodeAt(root, path.slice(0, depth)) ?? root, path.slice(depth), value);
}

function remove(text: string, value: Node, entry: Node, object: Node): string {
  const siblings = entriesOf(object).map(([, each]) => each);
  const place = siblings.indexOf(value);
  const [previous, next] = [siblings[place - 1], siblings[place + 1]];
  const commaAfter = commaIn(text, endOf(value), next?.parent?.offset ?? endOf(object));
  const commaBefore = previous && commaIn(text, endOf(previous), entry.offset);
  const cutComma = (whole: string, at: number | undefined): string =>
    at === undefined ? whole : splice(whole, at, at + 1);

  // Each cut leaves the offsets before it as they were.
  const rest = cutComma(text, commaAfter);
  const comments = keptComments(text, entry.offset, endOf(value));
  const isAloneOnLine = /^[ \t]*\n/.test(rest.slice(endOf(value)));
  const space = text.slice(spaceBefore(text, entry.offset), entry.offset);
  // A line break stays if anything follows on the line, which might otherwise join a comment above.
  const takesSpace = !comments && (isAloneOnLine || !space.includes("\n"));
  const cut = splice(rest, entry.offset - (takesSpace ? space.length : 0), endOf(value), comments);
  return commaAfter === undefined ? cutComma(cut, commaBefore) : cut;
}

/** Also removes each group that this leaves with no value and no comment. */
export function without(text: string, path: Path): string {
  const value = nodeAt(treeOf(text), path);
  if (!value?.parent?.parent) return text;
  const cut = remove(text, value, value.parent, value.parent.parent);
  const group = nodeAt(treeOf(cut), path.slice(0, -1));
  const isEmpty = group && cut.slice(group.offset + 1, endOf(group) - 1).trim() === "";
  return isEmpty ? without(cut, path.slice(0, -1)) : cut;
}
