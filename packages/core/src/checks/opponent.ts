// Which tasks take an opponent, and the task that an opponent acts in.
import { ABILITY_HEADER, plainAbilityCheck } from "../engine/ability-checks.ts";
import type { Actor } from "../engine/actor.ts";
import { defineSkill } from "../engine/define.ts";
import { InputError } from "../engine/input-error.ts";
import { splitSpecialty } from "../engine/names.ts";
import { remembered } from "../engine/remembered.ts";
import { canonicalSkill, type Rules } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { REACTION } from "../engine/time.ts";

/** Whoever resists a task, as an actor. Their figures fill in the inputs that the caller leaves out. */
export interface Opponent {
  readonly actor: Actor;
  /** Where to find the skill that they roll, since a task carries only its own. Needed only where they roll one. */
  readonly ruleset?: Pick<Ruleset, "skill">;
}

/** What a task takes from an opponent. */
export interface OpponentDescription {
  /** Their part, such as "Listener". */
  readonly who: string;
  /** The skills that the opponent's `ruleset` must have. None where they resist by a level, a grapple or a save. */
  readonly skillIds: readonly string[];
  /** The inputs that their figures replace. One that the caller gives still wins. */
  readonly inputs: readonly string[];
}

/** The id of the skill that resists a task. Undefined where nobody does, or where it is no skill, as a grapple is not. */
export function opposingSkillId({ opposed, skill: { rules } }: Task): string | undefined {
  const [id] = opposed ? splitSpecialty(canonicalSkill(rules, opposed.skill)) : [];
  return id && rules.skillIds.includes(id) ? id : undefined;
}

/** What a form needs to know to offer an opponent for a task. Undefined where the task takes none. */
export function describeOpponent(task: Task): OpponentDescription | undefined {
  if (typeof task?.outcome !== "function")
    throw new InputError("task", task, 'a task, such as srd30.task("hide.hide")');
  const { opposed, otherSide = {} } = task;
  const skillId = opposingSkillId(task);
  const inputs = [...new Set(["opponentBonus", ...Object.keys(otherSide.fills ?? {})])].filter(
    (name) => name in task.inputs,
  );
  if (!(skillId || otherSide.ability) || inputs.length === 0) return undefined;
  return { who: opposed?.who ?? otherSide.who ?? "Opponent", skillIds: skillId ? [skillId] : [], inputs };
}

/**
 * The task in which the other side acts: "spot.see-hider" for "hide.hide", and the reverse. Where the rules have none
 * of its own, it is their skill's plain check. Undefined where they use no skill.
 */
export function answeringTask(task: Task, ruleset: Opponent["ruleset"]): Task | undefined {
  const id = opposingSkillId(task);
  if (!id) return undefined;
  const { rules } = task.skill;
  const skill = typeof ruleset?.skill === "function" ? ruleset.skill(id) : undefined;
  if (skill?.rules.id !== rules.id)
    throw new InputError("opponent.ruleset", ruleset, `the task's own ruleset, ${rules.name}`);
  // A house rule may have removed the task that the book names.
  const named = skill.tasks.find((each) => each.id === task.otherSide?.answeredBy);
  return named ?? skill.tasks.find(({ general }) => general === "check");
}

const abilityChecksOf = remembered((rules: Rules) => defineSkill(rules, ABILITY_HEADER, { check: plainAbilityCheck }));

/** The answering task as it is in this contest: opposed, and a reaction where it is a mere plain check. */
export function resistingTask(task: Task, opponent: Opponent): Task {
  const { opposed, otherSide, skill } = task;
  const answering = answeringTask(task, opponent.ruleset);
  if (!answering) {
    // The actor has the task's notes already.
    if (otherSide?.actsAlike) return { ...task, notes: [] };
    const { check } = abilityChecksOf(skill.rules);
    return { ...check, opposed, ability: () => otherSide?.ability, time: REACTION, notes: [] };
  }
  if (!answering.general) return { ...answering, opposed };
  // The book's name for the skill tells sight from hearing where the two are merged.
  const named = answering.standsFor?.filter(({ id }) => id === opposed?.skill);
  const [, specialty] = splitSpecialty(opposed?.skill ?? "");
  return {
    ...answering,
    opposed,
    standsFor: named?.length ? named : answering.standsFor,
    specialty: () => specialty,
    involves: { reaction: true },
  };
}
