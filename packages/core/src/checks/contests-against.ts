// A contest as the other side plays it: all that is known of a creature is one skill, and the players act.
import { opposedInputs } from "../engine/general-inputs.ts";
import type { Opposed } from "../engine/other-side.ts";
import type { Skill } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";
import { opposingSkillId } from "./opponent.ts";

const OTHER_WINNER = { actor: "opponent", opponent: "actor" } as const;

/** A reaction that the book sets against a DC, as it does noticing, set against whoever does `task`. */
function setAgainst(reaction: Task, task: Task): Task {
  const ties = task.opposed?.ties;
  const opposed: Opposed = {
    who: "Opponent",
    skill: task.skill.id,
    terms: [],
    ...(ties && { ties: OTHER_WINNER[ties] }),
  };
  const { dc: _, ...inputs } = reaction.inputs;
  return {
    ...reaction,
    name: `Notice a try to ${task.name.toLowerCase()}`,
    summary: task.summary,
    inputs: { ...inputs, ...opposedInputs(opposed) },
    main: reaction.main.filter((name) => name in inputs),
    dc: [],
    opposed,
    otherSide: { answeredBy: task.id },
  };
}

const isAlwaysOpposed = ({ opposed }: Task): boolean => opposed !== undefined && !opposed.onlyIf;

/**
 * The tasks of `opposingSkills` that are set against `skill`, those that answer its own tasks first. Where skills were
 * merged, `bookId` picks out one of the old ones, so that a printed Hide is met by sight and not by hearing.
 */
export function contestsAgainst(skill: Skill, bookId: string, opposingSkills: readonly Skill[]): Task[] {
  const theirs = opposingSkills.flatMap(({ tasks }) => tasks);
  const answers = skill.tasks.filter(isAlwaysOpposed).flatMap((task) => {
    const answer = theirs.find(({ id }) => id === task.otherSide?.answeredBy);
    if (answer?.opposed) return answer;
    return answer?.involves?.reaction ? setAgainst(answer, task) : [];
  });
  const contests = [...answers, ...theirs]
    .filter((task) => isAlwaysOpposed(task) && opposingSkillId(task) === skill.id)
    .filter((task, index, all) => all.findIndex(({ id }) => id === task.id) === index);
  const ofOldSkill = contests.filter(({ opposed }) => opposed?.skill === bookId);
  return ofOldSkill.length > 0 ? ofOldSkill : contests;
}
