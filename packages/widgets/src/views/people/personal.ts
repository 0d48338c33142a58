// Some inputs go with the character from one check to the next: tools, gear, forms of magic and mount.
import type { Input, InputValue, Task } from "@skillwright/core";
import { own } from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import type { InputValues } from "../form/read-entries.ts";

/** A merged skill keeps its tasks' ids, so a party reads the same under every ruleset. */
const skillOf = ({ id }: Task): string => id.slice(0, id.indexOf("."));

/** What was kept under one ruleset may mean nothing in another. */
function fits(input: Input | undefined, value: InputValue): boolean {
  if (!input?.personal) return false;
  if (input.kind === "choice") return input.rows.some(({ id }) => id === value);
  if (input.kind === "flag") return typeof value === "boolean";
  return typeof value === "number" && value >= input.min && value <= input.max;
}

export function personalInputs({ inputs = {} }: Member, task: Task): InputValues {
  const kept = Object.entries(own(inputs, skillOf(task)) ?? {});
  return Object.fromEntries(kept.filter(([name, value]) => fits(own(task.inputs, name), value)));
}

export function withPersonalInputs(member: Member, task: Task, inputs: InputValues): Member {
  const skill = skillOf(task);
  return { ...member, inputs: { ...member.inputs, [skill]: { ...member.inputs?.[skill], ...inputs } } };
}
