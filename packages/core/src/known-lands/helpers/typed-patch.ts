import type { Inputs } from "../../engine/inputs.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Roll } from "../../engine/situation.ts";
import type { Fields, OutcomeSpec } from "../../engine/task.ts";
import type { TermSpec } from "../../engine/terms.ts";
import type { Changes, TaskPatch } from "../../layers/layer.ts";

interface TypedParts<I extends Inputs> {
  readonly dc?: Changes<TermSpec<I>>;
  readonly bonus?: Changes<TermSpec<I>>;
  readonly automatic?: readonly Rule<I>[];
  readonly notes?: readonly Rule<I>[];
  readonly outcome?: (roll: Roll<I>) => OutcomeSpec<Fields>;
}

/** A patch whose functions know the inputs of the task that it is meant for. */
export const typedPatch = <I extends Inputs>(patch: Omit<TaskPatch, keyof TypedParts<I>> & TypedParts<I>): TaskPatch =>
  patch as unknown as TaskPatch;
