// The spells, items and class features that a character could have, or could end. The check itself stacks them.
import { findInfluence, influenceLabel, isWorn } from "../character/find-influence.ts";
import { figureOn } from "../checks/influence-lines.ts";
import { isAmong, rolledIn } from "../checks/influence-reach.ts";
import type { Prepared } from "../checks/prepare.ts";
import { BOON_SOURCE, BOONS, type Boon, itemsThatFit } from "../common/influences/boons.ts";
import type { Character } from "../engine/actor.ts";
import type { Influence } from "../engine/influence.ts";
import { settle } from "../engine/rule.ts";
import type { Change } from "./change.ts";
import { ownLevel } from "./own-magic.ts";

/** What only one class can give is ranked with the spells of this level, behind those that several can cast. */
const RANK_OF_A_FAVOR = 3;

function hasRoomFor({ id }: Influence, { place }: Boon, { influences }: Character): boolean {
  const rivals = influences.filter(({ entry }) => entry.id !== id && BOONS[entry.id]?.place === place);
  return !place || rivals.length < itemsThatFit(place);
}

/** Most entries have nothing to do with any one check, and running it with each would take too long. */
function mayBearOn(entry: Influence, { task, setup }: Prepared): boolean {
  const { scores = {}, size, landSpeed, everySpeed, climbSpeed, swimSpeed, spares, feat } = entry;
  const rolled = rolledIn(task, setup);
  // Strength also sets the load.
  const isRead = (ability: string): boolean =>
    [rolled.ability, task.skill.ability, "str"].includes(ability) || task.reads.includes("abilities");
  return (
    figureOn({ entry, label: entry.id, x: 1, chosen: setup.skillId, onSheet: false }, rolled) !== 0 ||
    Object.keys(scores).some(isRead) ||
    [size, landSpeed, everySpeed, climbSpeed, swimSpeed, spares, feat].some(Boolean)
  );
}

function isWithinReach(entry: Influence, boon: Boon, { task, setup }: Prepared): boolean {
  const { character } = setup;
  const { rounds, atLeast } = settle(task.time, setup);
  return (
    (boon.rounds ?? Infinity) >= (rounds ?? atLeast ?? 0) &&
    (!boon.ownFrom || boon.bestowed || ownLevel(boon, character) > 0) &&
    (boon.needs !== "armor" || character.armor !== undefined) &&
    (boon.needs !== "humanoid" || !character.actor.quadruped) &&
    !boon.notFor?.some((checks) => isAmong(checks, rolledIn(task, setup))) &&
    !character.influences.some((each) => boon.notWhile?.includes(each.entry.id)) &&
    hasRoomFor(entry, boon, character)
  );
}

/** Each strength of an item. A spell is at its weakest, unless the character casts it. */
function amountsOf({ parameter }: Influence, boon: Boon, character: Character): readonly (number | undefined)[] {
  if (!parameter || parameter.kind === "skill") return [undefined];
  return parameter.values ?? [Math.max(parameter.least, ownLevel(boon, character))];
}

function gaining(entry: Influence, boon: Boon, amount: number | undefined, { setup }: Prepared): Change {
  const { character, rules, skillId } = setup;
  const { name, spellLevel, priceGp, from, needs, proviso } = boon;
  const chosen = entry.parameter?.kind === "skill" ? skillId : undefined;
  const id = [entry.id, amount ?? chosen ?? []].flat().join(":");
  const price = priceGp && priceGp * (amount ?? 1) ** 2;
  const figure = price ? `${price.toLocaleString("en")} gp` : spellLevel !== undefined && `level ${spellLevel} spell`;
  const note = [
    figure && rules.source !== BOON_SOURCE ? `${figure} in 3.5` : figure,
    from && `from ${from}`,
    needs && (needs === "armor" ? "on the armor" : "for a humanoid"),
    proviso,
  ];
  return {
    id,
    group: figure || from ? "magic" : "now",
    label: name ?? influenceLabel({ entry, amount, chosen }, rules),
    note: note.filter(Boolean).join(", ") || undefined,
    // A printed total is taken to hold `magicItems` already, so even a worn item goes here.
    actor: { ...character.actor, affectedBy: [...(character.actor.affectedBy ?? []), id] },
    cost: price ? { of: "item", amount: price } : { of: "spell", amount: spellLevel ?? RANK_OF_A_FAVOR },
  };
}

/** What was sought out can be given up, as a rage can for a delicate job. */
function endings({ setup: { character, rules } }: Prepared): Change[] {
  const { actor } = character;
  const { affectedBy = [] } = actor;
  return character.influences
    .filter(({ entry }) => BOONS[entry.id] && !isWorn(entry))
    .map(({ entry, label }) => {
      const others = affectedBy.filter((text) => findInfluence(rules, "affectedBy", text)?.entry !== entry);
      const condition = BOONS[entry.id]?.leaves?.(character);
      return {
        id: `end ${entry.id}`,
        group: "now",
        label: `Ending ${label.toLowerCase()}`,
        note: condition && `which leaves them ${condition}`,
        actor: { ...actor, affectedBy: condition ? [...others, condition] : others },
      };
    });
}

export function changesByMagic(check: Prepared): Change[] {
  const { character, rules } = check.setup;
  const gains = Object.entries(BOONS).flatMap(([id, boon]) => {
    const entry = rules.influences[id];
    if (!entry || !mayBearOn(entry, check) || !isWithinReach(entry, boon, check)) return [];
    return amountsOf(entry, boon, character).map((amount) => gaining(entry, boon, amount, check));
  });
  return [...gains, ...endings(check)];
}
