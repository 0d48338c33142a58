import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { requireEntries } from "../engine/require.ts";
import { canonicalSkill } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";

/** Whoever resists an opposed task, as an actor. Their total takes the place of the input `opponentBonus`. */
export interface Opponent {
  readonly actor: Actor;
  /** Where to find the skill that they roll, since a task carries only its own. */
  readonly ruleset: Pick<Ruleset, "skill">;
}

/** The id of the skill that resists a task. Undefined where nobody does, or where it is no skill, as a grapple is not. */
export function opposingSkillId({ opposed, skill: { rules } }: Task): string | undefined {
  const id = opposed && canonicalSkill(rules, opposed.skill);
  return id && rules.skillIds.includes(id) ? id : undefined;
}

/** The plain check that an opponent makes against a task. */
export function opposingTask(task: Task, opponent: Opponent): Task {
  requireEntries("opponent", opponent, ["actor", "ruleset"]);
  requireEntries("opponent.actor", opponent.actor);
  const { opposed } = task;
  if (!opposed) throw new InputError("opponent", opponent, `no opponent: nobody resists ${task.id}`);
  const id = opposingSkillId(task);
  const skill = id && typeof opponent.ruleset?.skill === "function" ? opponent.ruleset.skill(id) : undefined;
  if (id && skill?.rules.id !== task.skill.rules.id)
    throw new InputError("opponent.ruleset", opponent.ruleset, `the task's own ruleset, ${task.skill.rules.name}`);
  const plain = skill?.tasks.find(({ general }) => general === "check");
  if (!plain) throw new InputError("opponent", opponent, `opponentBonus: "${opposed.skill}" is no skill of an actor`);
  // The book's name for the skill tells sight from hearing where the two are merged.
  return { ...plain, id: `${opposed.skill}.check`, opposed };
}
