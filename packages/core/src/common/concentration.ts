import { choice, costlyRetry, flag, number, type Rule, type TermSpec } from "../engine/authoring.ts";
import type { Values } from "../engine/inputs.ts";

export const RETRY = costlyRetry("Yes, but a later success does not undo an earlier failure.");

export const distractionInputs = {
  distraction: choice("Distraction", {
    damage: ["Damaged", 10],
    "continuous-damage": ["Taking continuous damage", 10],
    "nondamaging-spell": "Magic that deals no damage",
    "vigorous-motion": ["Vigorous motion", 10, "mount, riding, ship, wagon"],
    "violent-motion": ["Violent motion", 15, "galloping"],
    earthquake: ["Earthquake", 20],
    entangled: ["Entangled", 15],
    rain: ["High wind with rain or sleet", 5],
    hail: ["Driving hail, dust or debris", 10],
    "magical-weather": "Weather caused by magic",
  }),
  damage: number("Damage", {
    max: 1000,
    default: 5,
    hint: "For continuous damage, the amount last dealt.",
    onlyIf: { distraction: ["damage", "continuous-damage"] },
  }),
  saveDc: number("Its save DC", {
    max: 100,
    default: 15,
    hint: "If it allows no save, the DC that it would have.",
    onlyIf: { distraction: ["nondamaging-spell", "magical-weather"] },
  }),
};

export const DISTRACTION_DC: readonly TermSpec<typeof distractionInputs>[] = [
  { input: "distraction" },
  { input: "damage", condition: "if hurt during the action", when: ({ inputs }) => inputs.distraction === "damage" },
  {
    id: "continuous-damage",
    label: "Half the damage",
    input: "damage",
    per: 2,
    condition: "if it is continuous",
    when: ({ inputs }) => inputs.distraction === "continuous-damage",
  },
  { input: "saveDc" },
];

export const somatic = flag("Has a somatic component");
export const componentsInHand = flag("Any components are in hand", { default: true, upToCharacter: true });

export const GRAPPLING_BANS: readonly Rule<{ somatic: typeof somatic; componentsInHand: typeof componentsInHand }>[] = [
  { when: ({ inputs }) => inputs.somatic, reason: "A spell with a somatic component cannot be cast in a grapple." },
  {
    when: ({ inputs }) => !inputs.componentsInHand,
    reason: "In a grapple, whatever the spell needs must already be in hand.",
  },
];

/** A task that does not ask what the action is, or how far along, is for casting a spell. */
export const WHILE_CASTING = {
  casting: ({ action = "spell", stage = "casting" }: Values): boolean => action === "spell" && stage === "casting",
};
