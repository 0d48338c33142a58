// Picking a stored opponent.
import { describeOpponent, type Opponent, type Skill, type Task } from "@skillwright/core";
import { type Member, memberWithId } from "../../party/member.ts";
import type { Stored } from "../../stores/stores.ts";
import { type Entries, textOf } from "../form/entries.ts";
import { asTheyStand } from "./member-actor.ts";

/** The entry that holds the opponent's id. Opponents are the reader's own, so no attribute can have this name. */
export const OPPONENT_ENTRY = "opponent-id";

/** A stored opponent as they stand, and as the core takes them. */
export type Facing = Member & { readonly ruleset: NonNullable<Opponent["ruleset"]> };

export function pickedOpponent({ opponents }: Stored, entries: Entries): Member | undefined {
  const picked = memberWithId(opponents.value.items, textOf(entries.get(OPPONENT_ENTRY)));
  return picked && asTheyStand(picked);
}

/** Undefined where the task takes no opponent, or `skills` lacks the one that resists it. */
export function facing(task: Task, opponent: Member | undefined, skills: readonly Skill[]): Facing | undefined {
  const skillOf = (id: string): Skill => skills.find((skill) => skill.id === id) as Skill;
  const hasSkills = opponent && describeOpponent(task)?.skillIds.every(skillOf);
  return hasSkills ? { ...opponent, ruleset: { skill: skillOf } } : undefined;
}

export const forTheCore = (opponent: Facing | undefined): Opponent | undefined =>
  opponent && { actor: opponent.actor, ruleset: opponent.ruleset };

/** The inputs that an opponent's own figures replace. */
export const filledByOpponent = (task: Task): readonly string[] => describeOpponent(task)?.inputs ?? [];
