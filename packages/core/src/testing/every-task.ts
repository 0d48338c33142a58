import { RULESETS as ENTRIES } from "../rulesets.ts";

export const RULESETS = await Promise.all(
  ENTRIES.map(async ({ module, exportName }) => (await import(/* @vite-ignore */ `../${module}.ts`))[exportName]),
);

export const TRAINED = { bonus: 8 };

function valuesOf(input) {
  if (input.kind === "flag") return [false, true];
  const named = input.rows?.map((row) => row.id) ?? [];
  return input.kind === "number" ? [input.min, input.max, ...named] : named;
}

/** The values that make an input matter. */
function switchesFor(task, name) {
  const conditions = Object.entries(task.inputs[name].onlyIf ?? {});
  return Object.assign({}, ...conditions.map(([other, [value]]) => ({ ...switchesFor(task, other), [other]: value })));
}

/** The defaults, then each input alone at each end of its range, or on each of its rows. */
export const situationsOf = (task) => [
  {},
  ...Object.entries(task.inputs).flatMap(([name, input]) =>
    valuesOf(input).map((value) => ({ ...switchesFor(task, name), [name]: value })),
  ),
];
