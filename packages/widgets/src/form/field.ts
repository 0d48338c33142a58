import type { Input, InputDescription } from "@skillwright/core";

export interface Option {
  readonly id: string;
  readonly label: string;
  readonly value?: unknown;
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
  /** Shown while the field is empty. */
  readonly placeholder?: string | undefined;
  /** Drawn under the control. */
  readonly below?: unknown;
  /** In place of the form's value of that name. */
  readonly value?: unknown;
  /** Its value in an attribute's words, where those are not the value itself. */
  readonly attributeText?: string;
  /** In place of entering the value under that name. */
  readonly set?: (value: unknown) => void;
}

/** A main input goes without its hint, to keep the card short. A choice that takes any name is a box with a list. */
export function inputField(input: InputDescription): Field {
  const field = { ...input, hint: input.main ? undefined : input.hint };
  if (input.kind === "number" && input.mustAsk) return { ...field, default: undefined, placeholder: "?" };
  return input.kind === "choice" && input.open && !input.main ? { ...field, kind: "text" } : field;
}

export const namesOf = (fields: readonly Field[]): string[] => fields.map(({ name }) => name);
