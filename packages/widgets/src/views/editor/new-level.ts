// A character who gains a level: what the reader chose, and the actor that comes of it.
import type { Actor, Ruleset } from "@skillwright/core";
import {
  ABILITY_NAMES,
  keyOfClass,
  own,
  readActorField,
  toId,
  toName,
  withTotalsFollowing,
} from "@skillwright/core/internal";
import { withKey } from "../../party/values.ts";
import { type Entries, type Errors, noteError, textOf } from "../form/entries.ts";
import { readActor } from "../form/read-entries.ts";
import { rowIdOf, withRanks } from "./skill-rows.ts";

/** Printed figures that a level may change, by tables that these rules do not hold. The reader types the new ones. */
export const FIGURES = ["baseAttack", "grapple", "reflexSave", "speed"] as const;

/** The character after one more thing that the level brings. `cause` names it where it moves a total. */
export interface Stage {
  readonly cause: string;
  readonly actor: Actor;
}

export interface Gains {
  /** As they stand, with any fact that the reader supplied for this level. That moves no printed total. */
  readonly before: Actor;
  readonly classId: string;
  /** All but the ranks, in turn. */
  readonly stages: readonly Stage[];
  /** The last of those stages. */
  readonly levelled: Actor;
}

export interface Purchase {
  readonly id: string;
  readonly ranks: number;
  /** What they had. Undefined where a printed total hides that. */
  readonly held: number | undefined;
}

export const levelsIn = (actor: Actor, classId: string): number =>
  own(actor.classes ?? {}, keyOfClass(actor, classId)) ?? 0;

/** A new class goes last, so the first stays first. */
const withLevel = (actor: Actor, classId: string): Actor => ({
  ...actor,
  classes: { ...actor.classes, [keyOfClass(actor, classId)]: levelsIn(actor, classId) + 1 },
  ...(actor.hitDice !== undefined && { hitDice: Math.floor(actor.hitDice) + 1 }),
});

function withRaised(actor: Actor, ability: string): Actor {
  const score = own(actor.abilities ?? {}, ability);
  return score === undefined ? actor : { ...actor, abilities: { ...actor.abilities, [ability]: score + 1 } };
}

/** A list of names that the reader typed under an entry of the level's own. */
export function namesTyped(
  ruleset: Ruleset,
  entries: Entries,
  errors: Errors,
  name: string,
  as: "feats" | "classSkills",
): readonly string[] {
  const read = () => readActorField(as, textOf(entries.get(name)), undefined, ruleset.rules) as readonly string[];
  return noteError(entries, errors, name, read) ?? [];
}

/** The class is "" until the character has one. Most take another level in the class that they took up last. */
export function gainsOf(ruleset: Ruleset, opened: Actor, entries: Entries, errors: Errors): Gains {
  const isFigure = ([name]: readonly [string, unknown]): boolean => FIGURES.some((figure) => figure === name);
  const before = readActor(ruleset.rules, new Map([...entries].filter((entry) => !isFigure(entry))), errors, opened);
  const classId = textOf(entries.get("levelClass")) || toId(Object.keys(before.classes ?? {}).at(-1) ?? "");
  const ability = textOf(entries.get("raisedScore"));
  const feats = namesTyped(ruleset, entries, errors, "newFeats", "feats");

  const withClass = withLevel(before, classId);
  const withScore = withRaised(withClass, ability);
  const withFeats = withKey(withScore, "feats", [...new Set([...(before.feats ?? []), ...feats])]);
  const levelled = readActor(ruleset.rules, new Map([...entries].filter(isFigure)), errors, withFeats);
  const stages = [
    { cause: toName(classId), actor: withClass },
    { cause: own(ABILITY_NAMES, ability) ?? "", actor: withScore },
    { cause: feats.length === 1 ? toName(feats[0] ?? "") : "new feats", actor: withFeats },
    { cause: "speed", actor: levelled },
  ];
  return { before, classId, stages, levelled };
}

/** Hidden ranks stay hidden: what is bought goes straight onto the printed total. */
export function withPurchases(ruleset: Ruleset, { before, levelled }: Gains, purchases: readonly Purchase[]): Actor {
  const ranked = purchases.reduce(
    (actor, { id, ranks, held }) => (held === undefined ? actor : withRanks(ruleset, actor, id, held + ranks)),
    levelled,
  );
  const followed = withTotalsFollowing(ruleset, before, ranked);
  const boughtBlind = (name: string): number =>
    purchases.find(({ id, held }) => held === undefined && id === rowIdOf(ruleset, name))?.ranks ?? 0;
  const totals = Object.entries(followed.totals ?? {}).map(([name, total]) => [name, total + boughtBlind(name)]);
  return withKey(followed, "totals", Object.fromEntries(totals));
}
