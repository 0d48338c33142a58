import type { Character } from "./actor.ts";
import { InputError } from "./input-error.ts";
import { toId } from "./names.ts";
import { nearestName } from "./nearest-name.ts";
import { describeRange, type Range, requireEntries, requireNumber, requireType } from "./require.ts";
import type { Task } from "./task.ts";
import { unknownName } from "./unknown-name.ts";
import { listOf } from "./wording.ts";

/** An input matters only while each named input has one of the listed values. */
export type OnlyIf = Readonly<Record<string, readonly (string | boolean)[]>>;

interface Described {
  readonly label: string;
  readonly hint?: string;
  readonly onlyIf?: OnlyIf | undefined;
  /** @internal What players say for it, where the label does not: phrases, with commas between them. */
  readonly keywords?: string;
  /** @internal It goes with the character from one check to the next, as tools and a mount do. */
  readonly personal?: boolean;
  /**
   * @internal The character can change it, as they can their tools or their pace, so advice may.
   * Where it helps to have a flag off or a number at its least, give the words for that, as in "At half speed".
   */
  readonly upToCharacter?: boolean | string;
}

/** One line of a table in the book. */
export interface Row<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  /** What a term that reads this input counts: a DC, a modifier, or 0. */
  readonly value: number;
  readonly cite?: string;
  /** @internal What players say for it, where the label does not: phrases, with commas between them. */
  readonly keywords?: string;
}

/** An input that is on or off. */
export interface FlagInput extends Described {
  readonly kind: "flag";
  readonly default: boolean;
  /** @internal Who has it on, in place of the default, unless the caller says otherwise. */
  readonly onFor?: (character: Character, task: Task) => boolean;
  /** @internal What turns it on where a player says it after "as", as in "disguised as an elf". */
  readonly guises?: (rules: { readonly races: object }) => readonly string[];
}

/** An input that is a number from `min` to `max`, and a whole one unless `fractions` is set. */
export interface NumberInput<Value extends number | undefined = number | undefined> extends Described, Range {
  readonly kind: "number";
  readonly default: Value;
  readonly unit?: "ft" | "in" | "lb" | "gp" | "miles" | "rounds" | "hours" | "days";
  /** @internal Its default is only a placeholder, as an item's price is, so a form should ask for it. */
  readonly mustAsk?: boolean;
  /** @internal It takes a player's "3 goblins": all three, or the two that come before the last. */
  readonly counts?: "creatures" | "earlier-creatures";
  /** @internal Words that players say in place of a figure, as "cantrip" is level 0. */
  readonly named?: Readonly<Record<string, number>>;
  /** Named values that a house rule offers. A row's id may be given in place of a number. */
  readonly rows?: readonly Row[] | undefined;
}

/** An input that is the id of one of its `rows`. */
export interface ChoiceInput<Id extends string = string> extends Described {
  readonly kind: "choice";
  readonly default: Id;
  readonly rows: readonly Row<Id>[];
  /** The rows are only examples, and any other id is accepted. */
  readonly open?: boolean;
  /** @internal It is what the actor hopes to bring about, so players name its rows after "to". */
  readonly isGoal?: boolean;
}

/** One fact about the situation that a task asks for. Its `kind` tells the three sorts apart. */
export type Input = FlagInput | NumberInput | ChoiceInput;
/** A task's inputs, by name. */
export type Inputs = Readonly<Record<string, Input>>;
/** What an input can hold: a flag's boolean, a number, or the id of a choice's row. */
export type InputValue = Input["default"];
/** The values of a task's inputs, by name. */
export type Values<I extends Inputs = Inputs> = { readonly [Name in keyof I]: I[Name]["default"] };

type Extras = Omit<Described, "label">;
type FlagOptions = Extras & Partial<Pick<FlagInput, "default" | "onFor" | "guises">>;
type NumberOptions = Extras &
  Partial<Range> &
  Pick<NumberInput, "unit" | "mustAsk" | "counts" | "named"> & { readonly max: number };

export const flag = (label: string, options?: FlagOptions): FlagInput => ({
  kind: "flag",
  label,
  default: false,
  ...options,
});

/** A number that may be left out. Lengths, weights and prices may have fractions. */
export const optionalNumber = (label: string, options: NumberOptions): NumberInput => ({
  kind: "number",
  label,
  min: 0,
  default: undefined,
  fractions: /^(ft|in|lb|gp|miles)$/.test(options.unit ?? ""),
  ...options,
});

/** A number that starts at 0 and defaults to 0, unless the options say otherwise. */
export const number = (label: string, options: NumberOptions & { default?: number }): NumberInput<number> => ({
  ...optionalNumber(label, options),
  default: options.default ?? 0,
});

export const MODIFIER_RANGE: Range = { min: -100, max: 200 };

export const modifier = (label: string, options?: Extras & { default?: number }): NumberInput<number> =>
  number(label, { ...MODIFIER_RANGE, ...options });

/** A table, as `id: [label, value, keywords?]` or `id: label`. The first row is the default. */
export function choice<Id extends string>(
  label: string,
  table: Readonly<Record<Id, string | readonly [label: string, value: number, keywords?: string]>>,
  options?: Extras & { default?: NoInfer<Id>; isGoal?: boolean },
): ChoiceInput<Id> {
  const rows = (Object.keys(table) as Id[]).map((id): Row<Id> => {
    const row = table[id];
    if (typeof row === "string") return { id, label: row, value: 0 };
    return { id, label: row[0], value: row[1], ...(row[2] && { keywords: row[2] }) };
  });
  return { kind: "choice", label, rows, default: (rows[0] as Row<Id>).id, ...options };
}

/** What an input accepts, in words. */
export function describeAllowed(input: Input): string {
  if (input.kind === "flag") return "true or false";
  const ids = input.rows?.map((row) => row.id) ?? [];
  return listOf(input.kind === "number" ? [describeRange(input), ...ids] : ids, "disjunction");
}

export function requireValue(name: string, input: Input, value: unknown): InputValue {
  if (input.kind === "flag") return requireType<boolean>(name, value, true);
  if (input.kind === "number" && !(input.rows && typeof value === "string")) {
    return requireNumber(name, value, input);
  }
  const ids = input.rows?.map((row) => row.id) ?? [];
  if (typeof value === "string") {
    if (ids.includes(value)) return value;
    if (input.kind === "choice" && input.open && toId(value)) return toId(value);
    if (input.kind === "number") throw new InputError(name, value, describeAllowed(input), nearestName(value, ids));
  }
  throw unknownName(name, value, ids);
}

/** The nearest that an input can come to a value that was not meant for it. Undefined where it has no such row. */
export function fitted(input: Input | undefined, value: InputValue): InputValue {
  if (input?.kind === "flag") return typeof value === "boolean" ? value : undefined;
  if (input?.kind === "choice") return input.rows.find(({ id }) => id === value)?.id;
  if (!input || typeof value !== "number") return undefined;
  return Math.min(input.max, Math.max(input.min, input.fractions ? value : Math.floor(value)));
}

export function isRelevant(inputs: Inputs, name: string, values: Values): boolean {
  const onlyIf = inputs[name]?.onlyIf;
  for (const other in onlyIf) {
    if (!onlyIf[other]?.includes(values[other] as string | boolean) || !isRelevant(inputs, other, values)) return false;
  }
  return true;
}

/** The row that each choice, or named number, stands on. */
export type Rows = Readonly<Record<string, Row | undefined>>;

interface FilledInputs {
  readonly values: Record<string, InputValue>;
  readonly rows: Record<string, Row | undefined>;
}

/** Checks what the caller gave and fills in the defaults. An input that does not matter keeps its default. */
export function readInputs(taskId: string, inputs: Inputs, given: unknown): FilledInputs {
  const chosen = new Map(requireEntries(`the inputs of ${taskId}`, given, Object.keys(inputs)));
  const { values, rows }: FilledInputs = { values: {}, rows: {} };

  function fill(name: string, input: Input, value: InputValue): void {
    const row = input.kind === "flag" ? undefined : input.rows?.find(({ id }) => id === value);
    if (input.kind !== "flag" && input.rows) rows[name] = row;
    values[name] = row && input.kind === "number" ? row.value : value;
  }

  const declared = Object.entries(inputs);
  for (const [name, input] of declared) {
    fill(name, input, chosen.has(name) ? requireValue(name, input, chosen.get(name)) : input.default);
  }
  for (const [name, input] of declared) {
    if (chosen.has(name) && !isRelevant(inputs, name, values)) fill(name, input, input.default);
  }
  return { values, rows };
}
