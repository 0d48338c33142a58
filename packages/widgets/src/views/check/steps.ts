// What the reader can do in a widget about one check, as steps from one state to the next.
import type { Input, Skill } from "@skillwright/core";
import { type HelpfulChange, own } from "@skillwright/core/internal";
import { type Member, memberWithId } from "../../party/member.ts";
import { isSame } from "../../storage/ids.ts";
import type { Stored } from "../../stores/stores.ts";
import type { Changes } from "../form/entries.ts";
import { actorFieldOf } from "../form/read-entries.ts";
import { entering, forgetting, forgettingRolls, forgettingWhere, inTurn, type Step, setting } from "../form/reader.ts";
import { type Asked, tryingChange } from "../help/trying.ts";
import { filledByOpponent, OPPONENT_ENTRY } from "../people/opponents.ts";
import { requireTask } from "./choose-task.ts";
import { NO_REROLL } from "./dice.ts";
import type { CheckView } from "./view.ts";

/**
 * The reader's state as it holds for this member. What they typed about one character is not true of the next, and a
 * roll was made by the character as they were, whom another widget or tab may since have changed.
 */
export const forWhoeverActs =
  ({ party }: Stored, chosen: Member | undefined, { tasks }: Skill): Step =>
  (reader) => {
    const actedAs = memberWithId(party.value.members, chosen?.id);
    if (isSame(reader.actedAs, actedAs)) return reader;
    const isOfCharacter = (name: string): boolean =>
      actorFieldOf(name) !== undefined || tasks.some(({ inputs }) => own(inputs, name)?.personal);
    const isOther = reader.actedAs?.id !== actedAs?.id;
    return inTurn(
      forgettingWhere((name) => isOther && isOfCharacter(name)),
      forgettingRolls,
      setting({ actedAs }),
    )(reader);
  };

/** Dice were thrown for the check as it was, and the log must keep them so. */
export const tryingInCheck = (asked: Asked, change?: HelpfulChange): Step =>
  inTurn(tryingChange(asked, change), forgettingRolls);

/** An opponent and figures for them are two answers to one question, so the later holds. */
export function enteringInCheck({ task, opponent, units }: CheckView, changes: Changes): Step {
  const replaced = OPPONENT_ENTRY in changes ? filledByOpponent(task) : [];
  const dropsOpponent = opponent && "opponentBonus" in changes;
  return inTurn(forgetting(replaced), entering({ ...changes, ...(dropsOpponent && { [OPPONENT_ENTRY]: "" }) }, units));
}

/** The reader sees the same field, so it keeps its value. */
const isSameField = (one: Input, other: Input | undefined): boolean =>
  one.kind === other?.kind && one.label === other.label;

/** Leaves the dice as they are. */
export function switchingTask({ skill, namedSkill, task }: CheckView, taskId: string): Step {
  const next = requireTask(skill, namedSkill, taskId);
  const meansOther = (name: string): boolean => {
    const input = own(task.inputs, name);
    return input !== undefined && !isSameField(input, own(next.inputs, name));
  };
  return inTurn(forgettingWhere(meansOther), entering({ task: taskId }));
}

export const choosingTask = (view: CheckView, taskId: string): Step =>
  inTurn(switchingTask(view, taskId), forgettingRolls);

/** Without an id, the dice are in no entry of the log. */
export const loggingAs =
  (rollId: string | undefined): Step =>
  (reader) => ({ ...reader, rolled: { ...reader.rolled, rollId } });

const countingRoll: Step = (reader) => ({ ...reader, rollCount: reader.rollCount + 1 });

export const rolling = (dice: Changes, rollId: string): Step => inTurn(entering(dice), loggingAs(rollId), countingRoll);

/** The actor's die begins another roll. The opponent's, and a reroll, finish the one on show. */
export function typingDie(name: string, text: string): Step {
  if (name === "die") return inTurn(entering({ taken: undefined, ...NO_REROLL, die: text }), loggingAs(undefined));
  return entering({ ...(name === "opponentDie" && NO_REROLL), [name]: text });
}
