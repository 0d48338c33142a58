import type { ArmorCategory } from "../engine/actor.ts";
import { own } from "../engine/names.ts";

/** What one proficiency covers. */
export type ArmorKind = ArmorCategory | "shield" | "tower";

const ALL_BUT_TOWER: readonly ArmorKind[] = ["light", "medium", "heavy", "shield"];
const ALL: readonly ArmorKind[] = [...ALL_BUT_TOWER, "tower"];

/** The 3.0 text is not at hand, so both editions follow 3.5. */
const BY_CLASS: Readonly<Record<string, readonly ArmorKind[]>> = {
  barbarian: ["light", "medium", "shield"],
  bard: ["light", "shield"],
  cleric: ALL_BUT_TOWER,
  druid: ["light", "medium", "shield"],
  fighter: ALL,
  monk: [],
  paladin: ALL_BUT_TOWER,
  ranger: ["light", "shield"],
  rogue: ["light"],
  sorcerer: [],
  wizard: [],
  adept: [],
  aristocrat: ALL,
  commoner: [],
  expert: ["light"],
  warrior: ALL,
};

const armorFeats = (category: ArmorCategory): string[] => [
  `armor-proficiency:${category}`,
  `armor-proficiency-${category}`,
  `${category}-armor-proficiency`,
];

/** Each feat, as sheets spell it. */
const FEATS: Readonly<Record<ArmorKind, readonly string[]>> = {
  light: armorFeats("light"),
  medium: armorFeats("medium"),
  heavy: armorFeats("heavy"),
  shield: ["shield-proficiency"],
  tower: ["tower-shield-proficiency"],
};

export const PROFICIENCY_FEATS: readonly string[] = Object.values(FEATS).flat();

/** Proficiency is assumed, unless classes and feats are both given and every class is known. */
export function mayBeProficient(
  kind: ArmorKind,
  classIds: readonly string[],
  feats: ReadonlySet<string> | undefined,
): boolean {
  if (!feats || classIds.length === 0) return true;
  return classIds.some((id) => own(BY_CLASS, id)?.includes(kind) ?? true) || FEATS[kind].some((id) => feats.has(id));
}
