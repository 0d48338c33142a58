// A task as a page states it: at a DC of the author's own, which the reader may not be shown.

import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { fitted, type Input, isRelevant, MODIFIER_RANGE, readInputs, type Values } from "../engine/inputs.ts";
import { addUp, type Line } from "../engine/lines.ts";
import { requireNumber } from "../engine/require.ts";
import { type Rule, settle } from "../engine/rule.ts";
import type { Task } from "../engine/task.ts";
import { numeral } from "../engine/wording.ts";
import { unmetNeeds } from "./blocked.ts";
import { prepare, THE_DM } from "./prepare.ts";

/** Whether a task has a DC, or an opponent's result, for a stated DC to replace. A wage has neither. */
export const canStateDc = ({ dc, opposed, general }: Task): boolean =>
  general !== "aid" && (dc.length > 0 || opposed !== undefined);

function withDefaults(task: Task, values: Values): Task {
  const changed = Object.entries(values).flatMap(([name, value]) => {
    const input = task.inputs[name];
    return input ? [[name, { ...input, default: fitted(input, value) } as Input]] : [];
  });
  return { ...task, inputs: { ...task.inputs, ...Object.fromEntries(changed) } };
}

const isNotOpponents = (name: string): boolean => name !== "opponentBonus" && name !== "opponentNpc";

const withoutOpponent = <T>(table: Readonly<Record<string, T>>): Record<string, T> =>
  Object.fromEntries(Object.entries(table).filter(([name]) => isNotOpponents(name)));

/** The DC is the opponent's result, so whatever would add to their total now adds to it. */
function unopposed(task: Task): Task {
  const { inputs, main, dc, opposed, example = {} } = task;
  return {
    ...task,
    inputs: withoutOpponent(inputs),
    main: main.filter(isNotOpponents),
    example: withoutOpponent(example),
    dc: [...dc, ...(opposed?.terms ?? [])],
    opposed: undefined,
  };
}

/**
 * The task with `dc` as its own DC, for any check, table or scene. That DC is taken to hold `inputs`, so where a check
 * is given others, they move it as the rule says. A contest with no DC of its own becomes a check against this one.
 * A DC that is a sum may be given as its lines.
 */
export function atDc(task: Task, stated: number | readonly Line[], inputs: Values = {}): Task {
  const lines = typeof stated === "object" ? stated : [{ label: "Set by the DM", value: stated, cite: THE_DM }];
  const dc = typeof stated === "object" ? addUp(stated).total : stated;
  if (!canStateDc(task)) throw new InputError("dc", dc, `no value: ${task.id} has no DC to set`);
  requireNumber("dc", dc, MODIFIER_RANGE);
  const { values } = readInputs(task.id, task.inputs, inputs);
  const asked = task.inputs.dc;
  if (asked?.kind === "number" && isRelevant(task.inputs, "dc", values)) {
    // The author's DC stands, even outside the range that the book suggests.
    const input = { ...asked, default: dc, min: Math.min(asked.min, dc), max: Math.max(asked.max, dc) };
    return { ...task, inputs: { ...task.inputs, dc: input }, ...(lines === stated && { statedDc: { lines, inputs } }) };
  }

  const isOnlyContest = task.opposed && !prepare(task, inputs, {}).dc;
  const against = isOnlyContest ? unopposed(task) : task;
  return {
    ...withDefaults(against, task.inputsAtDc?.(dc, values) ?? {}),
    statedDc: { lines, inputs: against.opposed ? inputs : withoutOpponent(inputs) },
    otherSide: against.opposed && task.otherSide,
    notes: task.notes.filter(({ explainsTarget }) => !explainsTarget),
  };
}

/** The limit that this DC puts on who may try the task, where it bars the actor or may do so. */
export function limitAtDc(task: Task, dc: number, actor: Actor): string | undefined {
  if (!task.needs.some(({ goesByDc }) => goesByDc)) return undefined;
  const stated = atDc(task, dc);
  const { setup } = prepare(stated, {}, actor);
  const limit = unmetNeeds(stated, setup).find(({ goesByDc }) => goesByDc);
  return limit && settle(limit.reason, setup);
}

const atAnyDc = <R extends Rule>(rules: readonly R[]): R[] => rules.filter(({ goesByDc }) => !goesByDc);

/**
 * The task for someone who may not learn its DC. A limit that goes by the DC no longer blocks, and no note tells of it.
 * Its attempt has `outOfReach` instead, and rolls and takes as any other, but every result is a failure.
 */
export const concealed = (task: Task): Task => ({
  ...task,
  blocked: atAnyDc(task.blocked),
  needs: atAnyDc(task.needs),
  notes: atAnyDc(task.notes),
  standsFor: task.standsFor?.map((old) => ({ ...old, blocked: atAnyDc(old.blocked), needs: atAnyDc(old.needs) })),
  unconcealed: task,
});

/** The task with nothing to beat, because its DC is not known or there is none. A roll gives its total, and no more. */
export function withoutDc(task: Task): Task {
  const { unconcealed: _, ...atAny } = concealed(unopposed(task));
  const { dc: __, ...inputs } = atAny.inputs;
  return {
    ...atAny,
    inputs,
    main: atAny.main.filter((name) => name in inputs),
    dc: [],
    otherSide: undefined,
    automatic: [],
    succeeds: () => undefined,
    fields: {},
    outcomes: { rolled: "Rolled" },
    outcome: ({ total }) => ({ id: "rolled", text: `Total: ${numeral(total)}` }),
  };
}
