import type { Input, InputDescription } from "@skillwright/core";
import { type Member, nameOf } from "../../party/member.ts";
import type { Step } from "./reader.ts";

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly value?: unknown;
}

/** Something amiss with a field's value, and perhaps the one tap that mends it. */
export interface Remark {
  readonly words: string;
  readonly fix?: { readonly words: string; readonly step: Step } | undefined;
}

/** An input of a task, or anything else that a form asks for, described like one. */
export interface Field {
  readonly name: string;
  readonly kind: Input["kind"] | "text";
  readonly label: string;
  readonly default?: unknown;
  readonly hint?: string | undefined;
  readonly unit?: string | undefined;
  readonly min?: number;
  readonly max?: number;
  readonly rows?: readonly Option[] | undefined;
  /** Where the steppers begin while the field is empty. */
  readonly start?: number;
  readonly step?: number;
  /** It takes half of a phone's width, however long its options are. */
  readonly isNarrow?: boolean;
  /** A list that may run to several lines. */
  readonly isLong?: boolean;
  /** Shown while the field is empty. */
  readonly placeholder?: string | undefined;
  /** Shown under the control. */
  readonly remarks?: readonly Remark[];
  /** In place of the form's value of that name. */
  readonly value?: unknown;
  /** Its value in an attribute's words, where those are not the value itself. */
  readonly attributeText?: string;
  /** In place of entering the value under that name. */
  readonly entering?: (value: unknown) => Step;
}

/** A main input goes without its hint, to keep the card short. A choice that takes any name is a box with a list. */
export function inputField(input: InputDescription): Field {
  const field = { ...input, hint: input.main ? undefined : input.hint };
  if (input.kind === "number" && input.mustAsk) return { ...field, default: undefined, placeholder: "?" };
  return input.kind === "choice" && input.open && !input.main ? { ...field, kind: "text" } : field;
}

export const namesOf = (fields: readonly Field[]): string[] => fields.map(({ name }) => name);

/** Members or opponents as the rows of a list. */
export const optionsByName = (people: readonly Member[]): Option[] =>
  people.map((person) => ({ id: person.id, label: nameOf(person) }));
