// Whoever is intimidated: their size, and the level check that they resist with.
import { isAffectedBy } from "../../character/influences.ts";
import { effectiveLevelOf, fearModifierOf, isMindless, wisdomOf } from "../../character/resisting.ts";
import { SHARED_TABLES } from "../../common/edition.ts";
import type { Character } from "../../engine/actor.ts";
import {
  choice,
  flag,
  modifier,
  number,
  type OtherSide,
  type Rule,
  SIZES,
  type TermSpec,
} from "../../engine/authoring.ts";
import { toName } from "../../engine/names.ts";

const CITE = "3.5 SRD, Intimidate";

export const named = <Id extends string>(ids: readonly Id[]): Record<Id, string> =>
  Object.fromEntries(ids.map((id) => [id, toName(id)])) as Record<Id, string>;

export const target = {
  opponentSize: choice(
    "Target's size",
    { same: "Same size", ...named(SIZES) },
    { hint: "The same size is the character's own, before any spell." },
  ),
  fearless: flag("Mindless or immune to fear"),
};

export const SIZE_DIFFERENCE: TermSpec<typeof target> = {
  id: "size",
  label: "Size difference",
  formula: "+4 for each size larger than the target, −4 for each smaller",
  value({ character: { size, sheet }, inputs: { opponentSize } }) {
    // The target does not grow or shrink with a spell on the actor.
    const targetSize = opponentSize === "same" ? (sheet?.size ?? size) : opponentSize;
    return 4 * (SIZES.indexOf(size) - SIZES.indexOf(targetSize));
  },
  cite: CITE,
};

export const FEARLESS: Rule<typeof target> = {
  when: ({ inputs }) => inputs.fearless,
  reason: "Nothing intimidates a creature that is mindless or immune to fear.",
  cite: CITE,
};

export const resolve = {
  opponentBonus: modifier("Target's level or Hit Dice", { default: 1 }),
  opponentWisdom: number("Target's Wisdom score", { min: 1, max: 100, default: 10 }),
  opponentFearModifier: modifier("Target's modifier against fear", {
    hint: "Only what is special to saves against fear.",
  }),
};

const RESOLVE_TERMS: TermSpec<typeof resolve>[] = [
  {
    id: "opponent-wisdom",
    label: "Target's Wisdom bonus",
    formula: "added, but never a penalty",
    value: ({ inputs }) => Math.max(0, Math.floor((inputs.opponentWisdom - 10) / 2)),
  },
  { input: "opponentFearModifier" },
];
export const LEVEL_CHECK = { who: "Target", skill: "level check", terms: RESOLVE_TERMS };

export const NO_WISDOM_PENALTY: Rule<typeof resolve> = {
  when: ({ inputs }) => inputs.opponentWisdom < 10,
  reason: "The target adds a Wisdom bonus, but takes no Wisdom penalty.",
};

const COURAGE_LEVEL = 3;

const knowsNoFear = (target: Character): boolean =>
  isMindless(target) ||
  target.level("paladin") >= COURAGE_LEVEL ||
  target.influences.some(({ entry }) => entry.immuneToFear);

export const TARGETS_OWN: OtherSide = {
  ability: "wis",
  fills: {
    opponentBonus: effectiveLevelOf,
    opponentWisdom: wisdomOf,
    opponentFearModifier: fearModifierOf,
    opponentSize: ({ actor, size, race = "" }) => ({
      value: size,
      assumes: actor.size || Object.hasOwn(SHARED_TABLES.races, race) ? [] : [`${toName(size)} size`],
    }),
  },
  implies: {
    fearless: (target) => ({ value: knowsNoFear(target) }),
    unseen: (target) => (isAffectedBy(target, "blinded") ? { value: true } : undefined),
  },
};
