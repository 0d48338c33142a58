export interface CampaignRule {
  readonly name: string;
  /** The skill that it changes, by its id in Known Lands. A general rule has none. */
  readonly skillId?: string;
  readonly text: string;
  /** Each DC that it sets, with the words that lead up to it. */
  readonly dcs?: readonly (readonly [purpose: string, formula: string])[];
  /** What the surviving copy lacks. */
  readonly lost?: string;
}

/** The Known Lands house rules in words, for the campaign's page and for each skill's. */
export const CAMPAIGN_RULES: readonly CampaignRule[] = [
  {
    name: "Opposed checks",
    text: "The players roll all the dice. An NPC does not roll, and sets a DC of 10 + its own bonus + any situational modifiers.",
    dcs: [["To get past a sentry, make a Stealth check", "10 + sentry's Perception bonus + situational modifier(s)"]],
  },
  {
    name: "Balance",
    skillId: "balance",
    text: "The widths of narrow surfaces are for Medium creatures. They double with each size above Medium, and halve with each size below.",
  },
  {
    name: "Bluff",
    skillId: "bluff",
    text: "Use Bluff for what you believe is false.",
    dcs: [["To be believed", "10 + target's Sense Motive bonus + attitude modifier + situational modifier(s)"]],
    lost: "the attitude modifiers and the situational modifiers",
  },
  {
    name: "Concentration",
    skillId: "concentration",
    text: "A foe's reflexes set how hard it is to act defensively, and failure wastes the action. Combat Casting adds 4 for spells and spell-like abilities, here and in a grapple.",
    dcs: [["To cast or act defensively", "Foe's Reflex Save Score + spell or power level (if any)"]],
    lost: "how a save score is made, so 12 + the save bonus is assumed",
  },
  {
    name: "Diplomacy",
    skillId: "diplomacy",
    text: "Use Diplomacy for what you believe is true.",
    dcs: [["To convince", "10 + target's Diplomacy bonus + attitude modifier + situational modifier(s)"]],
    lost: "the attitude modifiers and the situational modifiers",
  },
  {
    name: "Perception",
    skillId: "perception",
    text: "One skill does the work of Listen and Spot. It uses Wisdom and needs no training.",
  },
  {
    name: "Spellcraft",
    skillId: "spellcraft",
    text: "Spellcraft covers Psicraft too. A form of magic that you cannot perform, whether arcane, divine or psionic, adds 10 to the DC.",
  },
  {
    name: "Stealth",
    skillId: "stealth",
    text: "One skill does the work of Hide and Move Silently. It uses Dexterity and needs no training.",
  },
  {
    name: "Survival",
    skillId: "survival",
    text: "Survival also keeps a party out of the way of what lives in the wild.",
    dcs: [["To steer clear of encounters", "15 + situational modifier(s)"]],
    lost: "the situational modifiers and the table of results",
  },
  {
    name: "Tumble",
    skillId: "tumble",
    text: "Roll against each foe in turn. Each foe after the first adds 2 to the DC.",
    dcs: [
      ["To pass a foe", "Foe's Reflex Save Score"],
      ["To go through its space", "Foe's Reflex Save Score + 10"],
    ],
    lost: "how a save score is made, so 12 + the save bonus is assumed",
  },
  {
    name: "Use Magic Device",
    skillId: "use-magic-device",
    text: "This skill covers Use Psionic Device too.",
  },
];
