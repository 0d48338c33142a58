import { slowFallFeet } from "../../common/helpers/landing.ts";
import { flag, type Rule } from "../../engine/authoring.ts";
import type { Draft } from "../../engine/define.ts";
import type { FlagInput, Inputs } from "../../engine/inputs.ts";
import type { Fields } from "../../engine/task.ts";

const nearWall = flag("A wall within arm's reach", { hint: "A monk of level 4 or more slows the fall." });

const NO_MONK: Rule = {
  when: ({ inputs, character }) => inputs.nearWall === true && slowFallFeet(character) === 0,
  reason: "The wall helps only a monk of level 4 or more, so it changes nothing here.",
  inPrint: "From 4th level, a monk within arm's reach of a wall takes 20 ft off the fall, and more at higher levels.",
};

/** Offers a monk's slow fall in a task that ends in a `landing`. */
export const withSlowFall = <I extends Inputs, F extends Fields>(
  draft: Draft<I, F>,
): NoInfer<Draft<I & { readonly nearWall: FlagInput }, F>> => ({
  ...draft,
  inputs: { ...(draft.inputs as I), nearWall },
  main: draft.main ?? Object.keys(draft.inputs ?? {}),
  reads: [...(draft.reads ?? []), "classes"],
  notes: [...(draft.notes ?? []), NO_MONK],
});
