import type { ArmorCategory } from "../engine/actor.ts";
import type { ArmorKind, ClassTraits } from "../engine/classes.ts";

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
  classes: readonly (ClassTraits | undefined)[],
  feats: ReadonlySet<string> | undefined,
): boolean {
  if (!feats || classes.length === 0) return true;
  return classes.some((traits) => traits?.armor?.includes(kind) ?? true) || FEATS[kind].some((id) => feats.has(id));
}
