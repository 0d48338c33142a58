import { type Attempt, check } from "../checks/check.ts";
import { prepare } from "../checks/prepare.ts";
import { ABILITY_SKILL } from "../engine/actor.ts";
import { defineTask } from "../engine/define.ts";
import { aidAnother } from "../engine/general-tasks.ts";
import type { NumberInput } from "../engine/inputs.ts";
import type { Ruling } from "../engine/lines.ts";
import type { Skill } from "../engine/skill.ts";
import { sum } from "../engine/sum.ts";
import type { Task } from "../engine/task.ts";
import { capped, countChances } from "./chances.ts";

/** These describe the check being aided, not the helper's own. */
const LEADS_INPUTS = ["helpers", "situationalModifier"];

function aidTaskOf(skill: Skill): Task | undefined {
  // Ability checks list no task for aid, but are aided in the same way.
  if (skill.id === ABILITY_SKILL) return defineTask(skill, "aid", aidAnother(skill));
  return skill.tasks.find(({ general }) => general === "aid");
}

/** The aid check of someone who would otherwise make `attempt`, or why they cannot make one. */
export function aidFrom({ task, inputs, actor, blocked }: Attempt): { attempt?: Attempt; blocked?: Ruling } {
  const aid = aidTaskOf(task.skill);
  if (!aid || !task.inputs.helpers) return { blocked: { reason: "This check has no rule for aid.", cite: task.cite } };
  if (blocked)
    return { blocked: { ...blocked, reason: `A helper must be able to attempt the task. ${blocked.reason}` } };
  const carried = Object.entries(inputs).filter(([name]) => name in aid.inputs && !LEADS_INPUTS.includes(name));
  // Whoever may try the task may aid it, with the same kind of check, even where its skill is otherwise closed to them.
  const ability = task.ability?.(prepare(task, inputs, actor).setup);
  const sameKind = {
    ...aid,
    untrained: true,
    needs: [],
    standsFor: aid.standsFor?.map((old) => ({ ...old, needs: [] })),
    ability: () => ability,
  };
  const attempt = check(sameKind, Object.fromEntries(carried), actor);
  return attempt.blocked ? { blocked: attempt.blocked } : { attempt };
}

/** The same attempt, after more helpers have succeeded. */
export function withHelpers(attempt: Attempt, more: number): Attempt {
  if (more === 0) return attempt;
  const { task, inputs } = attempt;
  const helpers = Math.min(Number(inputs.helpers) + more, (task.inputs.helpers as NumberInput).max);
  return attempt.withInputs({ helpers });
}

/** Chances already counted, for attempts at one task. */
export type KnownChances = Map<string, number>;

/** Counting odds is the slow part of a plan, and attempts with the same gaps between their figures share them. */
function chanceOf(attempt: Attempt, known: KnownChances): number {
  const { task, roller, bonus, dc, otherDc, opponent, blocked, automatic } = attempt;
  if (blocked || automatic || task.succeeds || task.fixedDie) return attempt.odds().success ?? 0;
  const key = String([roller, ...[dc, otherDc, opponent].map((other) => other && bonus.total - other.total)]);
  const chance = known.get(key) ?? attempt.odds().success ?? 0;
  known.set(key, chance);
  return chance;
}

/** The lead's chance, where each helper's aid works with the given chance. */
export function aidedChance(lead: Attempt, aidChances: readonly number[], known: KnownChances): number {
  const byHelpers = countChances(aidChances);
  return capped(
    sum(byHelpers.map((chance, helpers) => chance && chance * chanceOf(withHelpers(lead, helpers), known))),
  );
}
