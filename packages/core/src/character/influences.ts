import type { Actor, Character } from "../engine/actor.ts";
import type { ActiveInfluence } from "../engine/influence.ts";
import { toId } from "../engine/names.ts";
import type { Rules } from "../engine/rules.ts";
import { type Found, findInfluence, influenceLabel, influenceName, isWorn, xAt } from "./find-influence.ts";
import { didYouMean } from "./unknown-names.ts";

type Field = "magicItems" | "affectedBy";

/** An entry that is listed twice counts once, at its highest. Counts add up. */
function merged(earlier: Found | undefined, found: Found): Found {
  if (earlier?.amount === undefined || found.amount === undefined) return found;
  const adds = found.entry.parameter?.kind === "count";
  return { entry: found.entry, amount: adds ? earlier.amount + found.amount : Math.max(earlier.amount, found.amount) };
}

function readField(actor: Actor, field: Field, rules: Rules, notes: string[]): Found[] {
  const byId = new Map<string, Found>();
  for (const text of actor[field] ?? []) {
    const found = findInfluence(rules, field, text);
    if (!found) {
      const kind = field === "magicItems" ? "magic item" : "condition, spell or item";
      const guess = didYouMean(toId(text), Object.keys(rules.influences));
      notes.push(`The ${kind} "${toId(text)}" adds nothing here.${guess}`);
    } else if (field === "magicItems" && !isWorn(found.entry)) {
      notes.push(`${influenceName(found.entry)} is not always at work, so it adds nothing among the magic items.`);
    } else {
      if (found.note) notes.push(found.note);
      const key = `${found.entry.id}:${found.chosen}`;
      byId.set(key, merged(byId.get(key), found));
    }
  }
  return [...byId.values()];
}

/** Marks all but the highest degree of each series. Of equal degrees, the first stands. */
function withDegrees(influences: readonly ActiveInfluence[]): ActiveInfluence[] {
  const highest = new Map<string, ActiveInfluence>();
  for (const influence of influences) {
    const [series, degree = 0] = influence.entry.degree ?? [];
    if (series && degree > (highest.get(series)?.entry.degree?.[1] ?? 0)) highest.set(series, influence);
  }
  return influences.map((influence) => {
    const winner = highest.get(influence.entry.degree?.[0] ?? "");
    return winner && winner !== influence ? { ...influence, outdoneBy: winner.label } : influence;
  });
}

/** The actor's `magicItems`, then its `affectedBy`. `notes` gains whatever was assumed or not understood. */
export function activeInfluences(
  actor: Actor,
  rules: Rules,
  level: Character["level"],
  notes: string[],
): ActiveInfluence[] {
  const activeIn = (field: Field): ActiveInfluence[] =>
    readField(actor, field, rules, notes).map((found) => {
      const { entry, amount = 0, chosen } = found;
      const label = influenceLabel(found, rules);
      const x = xAt(entry, entry.byLevelOf ? level(entry.byLevelOf) : amount);
      const influence = { entry, label, x, chosen, onSheet: field === "magicItems" };
      if (found.isGuess) return { ...influence, assumes: label };
      if (!entry.byLevelOf || level(entry.byLevelOf)) return influence;
      notes.push(`No ${entry.byLevelOf} level was given, so this assumes the least: ${label} +${x}.`);
      return { ...influence, assumes: `${label} +${x}` };
    });
  return withDegrees([...activeIn("magicItems"), ...activeIn("affectedBy")]);
}

export const inForce = (influences: readonly ActiveInfluence[]): ActiveInfluence[] =>
  influences.filter(({ outdoneBy }) => !outdoneBy);

export const isAffectedBy = ({ influences }: Character, id: string): boolean =>
  influences.some(({ entry }) => entry.id === id);

export const isInvisible = ({ influences }: Character): boolean =>
  influences.some(({ entry }) => entry.degree?.[0] === "invisibility");
