// A form as data: its fields, and what it does to the file's text. None of it needs a browser.
import { describeRange, type Range } from "@skillwright/core/internal/editing";
import type { Node } from "jsonc-parser";
import type { Option } from "../../controls.ts";
import { type RulesFile, readText } from "../rules-file.ts";
import { nodeAt, type Path, treeOf, without, withValue } from "./json-edits.ts";

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly kind: "text" | "number" | "tick" | "choice";
  /** A tick is "on" or empty. */
  readonly value: string;
  readonly options?: readonly Option[];
}

/** What the reader gave, by the name of the field. */
export type Values = Readonly<Record<string, string>>;

export interface Form {
  readonly id: string;
  readonly fields: readonly Field[];
  /** The words on its button. A form with none has one field, and applies as that changes. */
  readonly action?: string;
  readonly note?: string | undefined;
  /** The new text of the file. */
  change(values: Values): string;
  /** The text without this form's change, where the file has one. */
  readonly takeOut?: (() => string) | undefined;
}

export interface FormGroup {
  readonly title: string;
  readonly forms: readonly Form[];
  /** It is shown only on request. */
  readonly isFolded?: boolean;
}

/** A loaded file, and the tree in which forms find its entries. */
export interface Source extends RulesFile {
  at(path: Path): Node | undefined;
}

export function sourceOf(file: RulesFile): Source {
  const root = treeOf(file.text);
  return { ...file, at: (path) => nodeAt(root, path) };
}

/** Why a form's values make no change. */
export class Refusal extends Error {}

export function wholeNumber(typed: string | undefined, range: Range): number {
  const number = Number(typed?.trim() || Number.NaN);
  if (Number.isInteger(number) && number >= range.min && number <= range.max) return number;
  throw new Refusal(`Type ${describeRange(range)}.`);
}

export function words(typed: string | undefined, what: string): string {
  if (!typed?.trim()) throw new Refusal(`Type ${what}.`);
  return typed.trim();
}

export const field = (kind: Field["kind"], name: string, label: string, value: string | number = ""): Field => ({
  kind,
  name,
  label,
  value: String(value),
});

export const choice = (name: string, label: string, options: readonly Option[], value = options[0]?.[0]): Field => ({
  ...field("choice", name, label, value),
  options,
});

const takeOutAt = (source: Source, path: Path): Form["takeOut"] =>
  source.at(path) && (() => without(source.text, path));

interface NumberSetting {
  readonly id: string;
  readonly label: string;
  readonly value: number;
  readonly range: Range;
  /** The base ruleset's number, where it has one. */
  readonly book?: number | undefined;
  /** Where the file keeps the number, bare or as the "value" of a group. */
  readonly path: Path;
  /** The text with a first entry for the number, where a bare one will not do. */
  readonly add?: (value: number) => string;
}

export function numberForm(source: Source, { id, label, value, range, book, path, add }: NumberSetting): Form {
  const entry = source.at(path);
  return {
    id,
    fields: [field("number", "value", label, value)],
    note: book === undefined || book === value ? undefined : `was ${book}`,
    change(values) {
      const number = wholeNumber(values.value, range);
      if (entry?.type === "object") return withValue(source.text, [...path, "value"], number);
      if (number === book) return without(source.text, path);
      return !entry && add ? add(number) : withValue(source.text, path, number);
    },
    takeOut: takeOutAt(source, path),
  };
}

export type Verdict = { readonly text: string } | { readonly refusal: string };

const MOST_REASONS = 3;

/** A form's change stands only if the file still loads. */
export function tryChange(change: () => string): Verdict {
  try {
    const text = change();
    const reasons = [...new Set(readText(text).problems.map(({ message }) => message))];
    if (reasons.length === 0) return { text };
    const more = reasons.length > MOST_REASONS ? [`And ${reasons.length - MOST_REASONS} more.`] : [];
    return { refusal: [...reasons.slice(0, MOST_REASONS), ...more].join(" ") };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
