import type { Input, InputValue, Task } from "@skillwright/core";
import type { PartyMember } from "./format.ts";

/** The inputs that go with the character from one check to the next: tools, gear, forms of magic and mount. */
export const PERSONAL =
  /^(tools|kit|\w+Kit|magnifyingGlass|merchantsScale|masterworkInstrument|militarySaddle|silkRope|gearPounds|unfamiliarMagic|mount)$/;

export const skillOf = (taskId: string): string => taskId.split(".")[0] as string;

// What was kept under one ruleset may mean nothing in another.
const fits = (input: Input | undefined, value: InputValue): boolean =>
  input?.kind === "choice"
    ? input.rows.some(({ id }) => id === value)
    : input?.kind === "number"
      ? typeof value === "number" && value >= input.min && value <= input.max
      : input?.kind === "flag" && typeof value === "boolean";

export const inputsOf = ({ inputs }: PartyMember, task: Task): Record<string, InputValue> =>
  Object.fromEntries(
    Object.entries(inputs?.[skillOf(task.id)] ?? {}).filter(
      ([name, value]) => PERSONAL.test(name) && fits(task.inputs[name], value),
    ),
  );
