import type { Size } from "@skillwright/core";
import { SIZES, toName } from "@skillwright/core/internal";
import type { CheckView } from "../check/view.ts";
import { outcomeChart } from "../form/figure.ts";
import type { Calculator } from "./calculator.ts";

const NARROW = "balance.narrow";

const sizeOf = ({ actor, skill }: CheckView): Size =>
  actor.size ?? skill.rules.races[actor.race ?? ""]?.size ?? "medium";

/** Whether a creature keeps its feet, with the beam drawn against its size. */
export const calculator: Calculator = {
  // Where size counts, a Medium creature would show nothing of it.
  exampleTraits: ({ reads }) => (reads.includes("size") ? { size: "small" } : {}),

  figures(view, attempt) {
    if (view.task.id !== NARROW) return undefined;
    return [{ is: "beam", widthInches: Number(attempt.inputs.widthInches), size: sizeOf(view) }, outcomeChart(attempt)];
  },

  fields(view, usual) {
    if (view.task.id !== NARROW || !view.task.reads.includes("size")) return usual;
    const rows = SIZES.map((id) => ({ id, label: toName(id) }));
    return [...usual, { name: "size", kind: "choice", label: "Size", rows, default: sizeOf(view) }];
  },
};
