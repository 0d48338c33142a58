// A sheet prints its totals, and hides how they were made. The rules can still tell how far each moves.
import { ACTOR_FIELDS, type TableField } from "../character/actor-fields.ts";
import { characterIn } from "../character/character-in.ts";
import { rankRules } from "../character/rank-rules.ts";
import type { Actor, Character } from "../engine/actor.ts";
import { addUp } from "../engine/lines.ts";
import { splitSpecialty, toId } from "../engine/names.ts";
import { canonicalSkill } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Skill } from "../engine/skill.ts";
import { check } from "./check.ts";
import { ownLines, standingIn } from "./standing.ts";

type Table = Readonly<Record<string, number>>;

/** Each pass settles one more link in a chain of synergies, and no chain in the books is this long. */
const PASSES = 4;

const isSkill = ({ rules }: Ruleset, id: string): boolean => rules.skillIds.includes(splitSpecialty(id)[0]);

/** Gives the total of a skill or of a class feature's check, or 0 where the rules have neither. */
export type TotalOf = (name: string) => number;

/** An actor's totals with nothing switched on. The actor is read once, however many are asked for. */
export function sheetTotals(ruleset: Ruleset, { affectedBy: _, ...actor }: Actor): TotalOf {
  const character = characterIn(ruleset, actor);
  return (name) => {
    const id = canonicalSkill(ruleset.rules, toId(name));
    if (isSkill(ruleset, id)) return totalIn(ruleset.skill(id), character);
    const task = ruleset.tasks.find(({ classCheck }) => classCheck === id);
    return task ? check(task, {}, actor).bonus.total : 0;
  };
}

function totalIn(skill: Skill, character: Character): number {
  const standing = { inputs: {}, rows: {}, ...standingIn(skill, character, skill.specialty, () => {}) };
  return addUp(ownLines({ skill, skillId: standing.skillId }, standing, () => {})).total;
}

const builtTotals = (ruleset: Ruleset, { totals: _, ...actor }: Actor): TotalOf => sheetTotals(ruleset, actor);

/** `after`, with each printed total moved as far as the changes since `before` would move one built from its parts. */
export function withTotalsFollowing(ruleset: Ruleset, before: Actor, after: Actor): Actor {
  if (!after.totals) return after;
  const [was, now] = [builtTotals(ruleset, before), builtTotals(ruleset, after)];
  const moved = Object.entries(after.totals).map(([name, total]) => [name, total + now(name) - was(name)]);
  return { ...after, totals: Object.fromEntries(moved) };
}

/** Ranks earn synergies, which are in other totals, so each skill is worked out again in the light of the rest. */
function ranksInOrder(ruleset: Ruleset, actor: Actor, totals: readonly (readonly [string, number])[]): Table {
  const { max } = ACTOR_FIELDS.ranks as TableField;
  const ranks = Object.fromEntries(totals.map(([id]) => [id, 0]));
  let built = builtTotals(ruleset, actor);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [id, total] of totals) {
      const fitting = Math.min(max, Math.max(0, (ranks[id] ?? 0) + total - built(id)));
      if (fitting === ranks[id]) continue;
      ranks[id] = fitting;
      built = builtTotals(ruleset, { ...actor, ranks: { ...actor.ranks, ...ranks } });
    }
  }
  return Object.fromEntries(totals.flatMap(([id, total]) => (built(id) === total ? [[id, ranks[id] ?? 0]] : [])));
}

/**
 * The whole ranks that would give each printed total that has none. It is a guess, as a total may hold a bonus that the
 * actor does not list. A skill is left out where its ability is not given, or no one legal figure fits.
 */
export function ranksBehindTotals(ruleset: Ruleset, actor: Actor): Table {
  const { totals, ranks } = characterIn(ruleset, actor);
  const hidden = [...totals].filter(([id]) => {
    const ability = isSkill(ruleset, id) && !ranks.has(id) && ruleset.skill(id).ability;
    return ability && actor.abilities?.[ability] !== undefined;
  });
  // Of two skills that help each other, either may be the one that has the ranks.
  const backwards = ranksInOrder(ruleset, actor, hidden.toReversed());
  const fitting = Object.entries(ranksInOrder(ruleset, actor, hidden)).filter(
    ([id, found]) => found === backwards[id] && found <= (rankRules(ruleset, id, actor).maximum ?? Infinity),
  );
  return Object.fromEntries(fitting);
}
