import type { Actor } from "@skillwright/core";

const PROFICIENCIES = [
  "armor-proficiency:light",
  "armor-proficiency:medium",
  "armor-proficiency:heavy",
  "shield-proficiency",
  "tower-shield-proficiency",
];

/**
 * For an actor whose only feats are the form's tick boxes. The core takes any list of feats as whole, so one tick
 * would end its assumption that the character is proficient with what they wear.
 */
export function stillProficient(actor: Actor): Actor {
  const { feats, classes, armor, shield } = actor;
  return feats && classes && (armor || shield) ? { ...actor, feats: [...feats, ...PROFICIENCIES] } : actor;
}
