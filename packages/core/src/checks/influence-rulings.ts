import { inForce } from "../character/influences.ts";
import { ABILITY_NAMES, type Ability, type Character } from "../engine/actor.ts";
import type { Ban, Checks } from "../engine/influence.ts";
import type { InputValue, Values } from "../engine/inputs.ts";
import type { Ruling } from "../engine/lines.ts";
import { settle } from "../engine/rule.ts";
import type { Setup } from "../engine/situation.ts";
import type { Task } from "../engine/task.ts";
import { figureOn } from "./influence-lines.ts";
import { isAmong, isOtherSkills, type Rolled, type RolledTask } from "./influence-reach.ts";

/** What is said of one of several merged skills is no ban on the others, and no exception for them. */
const names = (checks: readonly Checks[], rolled: RolledTask): boolean =>
  checks.some((each) => isAmong(each, rolled) && !isOtherSkills(each, rolled));

function roundsTaken({ task, kinds }: RolledTask, setup: Setup): number {
  return kinds?.includes("reaction") ? 0 : (settle(task.time, setup).rounds ?? Infinity);
}

function holds({ checks, except = [], overRounds }: Ban, rolled: RolledTask, setup: Setup): boolean {
  return (
    names(checks, rolled) &&
    !names(except, rolled) &&
    (overRounds === undefined || roundsTaken(rolled, setup) > overRounds)
  );
}

/** A sheet may write 0 for the Constitution or the mind that a creature never had, so only their loss counts. */
function isAtZero({ actor, score, influences }: Character, ability: Ability): boolean {
  const given = actor.abilities?.[ability];
  if (given === undefined || score(ability) > 0) return false;
  // An entry that only treats a score as 0 has its own bans.
  if (influences.some(({ entry }) => entry.setsScores?.[ability] === 0)) return given === 0;
  return given > 0 || ability === "str" || ability === "dex";
}

/** Why a condition, a spell or a score of 0 forbids the task, if one does. */
export function whyForbidden(rolled: RolledTask, setup: Setup): Ruling | undefined {
  const { character, rules } = setup;
  const causes = character.influences.map(({ entry: { forbids, cite }, label, x }) => ({
    bans: forbids?.filter(({ atHitDice }) => !atHitDice || x >= (character.hitDice ?? Infinity)),
    cite,
    label,
  }));
  for (const [ability, name] of Object.entries(ABILITY_NAMES) as [Ability, string][]) {
    if (!isAtZero(character, ability)) continue;
    for (const { forbids, cite } of Object.values(rules.influences)) {
      causes.push({ bans: forbids?.filter(({ atZero }) => atZero?.includes(ability)), cite, label: `${name} 0` });
    }
  }
  for (const { bans, cite, label } of causes) {
    const ban = bans?.find((each) => holds(each, rolled, setup));
    if (ban) return { reason: `${label}: this rules out ${ban.what}.`, cite };
  }
  return undefined;
}

/** Why a spell or an item makes the check needless, if one does. */
export function whySpared(rolled: Rolled, { influences }: Character): Ruling | undefined {
  const cause = inForce(influences).find(({ entry }) => entry.spares?.some((checks) => isAmong(checks, rolled)));
  return cause && { reason: `${cause.label}: no check is needed.`, cite: cause.entry.cite };
}

export const actsAs = (classId: string, rolled: Rolled, { influences }: Character): boolean =>
  influences.some((influence) => influence.entry.actsAs === classId && figureOn(influence, rolled) !== 0);

/** The inputs that follow from the character, in place of their defaults. */
export function impliedInputs(task: Task, given: Values, character: Character): Values {
  const implied: Record<string, InputValue> = {};
  for (const [name, input] of Object.entries(task.inputs)) {
    if (input.kind === "flag" && input.onFor?.(character, task) && given[name] === undefined) implied[name] = true;
  }
  const rolled = { skill: task.skill, skillId: task.skill.id, task };
  for (const influence of character.influences) {
    for (const [name, [value]] of Object.entries(influence.entry.inputs ?? {})) {
      const input = task.inputs[name];
      const isUnset = (given[name] ?? input?.default) === input?.default;
      // A house rule may have removed the input, or its row.
      const isOffered = input?.kind === "flag" || input?.rows?.some(({ id }) => id === value);
      if (isUnset && isOffered && figureOn(influence, rolled) !== 0) implied[name] ??= value;
    }
  }
  return implied;
}
