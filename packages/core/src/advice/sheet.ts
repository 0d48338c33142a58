// Changes to what a sheet holds. A printed total has no parts for them to change, so it is moved by as much.
import { readCharacter } from "../character/character.ts";
import { landSpeed, type Mover } from "../character/speed.ts";
import { rolledIn } from "../checks/influence-reach.ts";
import type { Prepared } from "../checks/prepare.ts";
import { ownLines, standingIn } from "../checks/standing.ts";
import type { Actor, Character } from "../engine/actor.ts";
import { addUp } from "../engine/lines.ts";
import { isOfSkill, own, toId } from "../engine/names.ts";
import { remembered } from "../engine/remembered.ts";
import { canonicalSkill, type Rules } from "../engine/rules.ts";

/** The key under which an actor's ranks or totals hold a skill, by any of its names, and the figure there. */
export function entryFor(table: Actor["ranks"] = {}, skillId: string, rules: Rules): [key: string, value: number] {
  const entries = Object.entries(table)
    .filter(([, value]) => value !== undefined)
    .sort(([, a], [, b]) => b - a);
  const idOf = (key: string): string => canonicalSkill(rules, toId(key));
  return (
    entries.find(([key]) => idOf(key) === skillId) ??
    entries.find(([key]) => isOfSkill(idOf(key), skillId) || isOfSkill(skillId, idOf(key))) ?? [skillId, 0]
  );
}

/** Whether the check goes by a total that was copied from a sheet. A skill's total is no part of an ability check. */
export const isPrinted = ({ task, setup }: Prepared): boolean =>
  setup.printed !== undefined && !rolledIn(task, setup).ability;

export function withTotalRaised({ setup }: Prepared, actor: Actor, by: number): Actor {
  if (actor.bonus !== undefined) return { ...actor, bonus: actor.bonus + by };
  const [key, total] = entryFor(actor.totals, setup.skillId, setup.rules);
  return { ...actor, totals: { ...actor.totals, [key]: total + by } };
}

function builtTotal({ task: { skill }, setup }: Prepared, actor: Actor): number {
  const character = readCharacter(
    { ...actor, bonus: undefined, totals: undefined, affectedBy: undefined },
    skill.rules,
  );
  const situation = { inputs: {}, rows: {}, ...standingIn(skill, character, setup.specialty, () => {}) };
  return addUp(ownLines({ skill, skillId: situation.skillId }, situation, () => {})).total;
}

const builtAsGiven = remembered((check: Prepared): number => builtTotal(check, check.setup.character.actor));

/** A given speed holds armor, load and class, so it moves with them as a printed total does. */
function withSpeedFollowing({ setup: { character, rules } }: Prepared, actor: Actor): Actor {
  if (actor.speed === undefined) return actor;
  const moverOf = (each: Character): Mover => ({ ...(each.sheet ?? each), race: own(rules.races, each.race ?? "") });
  return { ...actor, speed: landSpeed(actor.speed, moverOf(readCharacter(actor, rules)), moverOf(character), rules) };
}

/** The actor with some fields of the sheet replaced. A field that is given as undefined is taken out. */
export function withSheet(check: Prepared, fields: Actor): Actor {
  const entries = Object.entries({ ...check.setup.character.actor, ...fields });
  const actor = withSpeedFollowing(check, Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
  return isPrinted(check) ? withTotalRaised(check, actor, builtTotal(check, actor) - builtAsGiven(check)) : actor;
}
