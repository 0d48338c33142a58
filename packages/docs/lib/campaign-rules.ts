export interface CampaignRule {
  readonly name: string;
  /** The skill that it changes, by its id in Known Lands. A general rule has none. */
  readonly skillId?: string;
  readonly text: string;
  /** What the surviving copy lacks. */
  readonly lost?: string;
  readonly widget: string;
}

/** The Known Lands house rules in words, for the campaign's page and for each skill's. */
export const CAMPAIGN_RULES: readonly CampaignRule[] = [
  {
    name: "Opposed checks",
    text: "The players roll all the dice. An NPC does not roll, and sets a DC of 10 + its own bonus + any situational modifiers.",
    widget: '<sense-motive-calculator bonus="5"></sense-motive-calculator>',
  },
  {
    name: "Balance",
    skillId: "balance",
    text: "The widths of narrow surfaces are for Medium creatures. They double with each size above Medium, and halve with each size below.",
    widget: '<balance-calculator task="narrow" size="large" bonus="5"></balance-calculator>',
  },
  {
    name: "Bluff",
    skillId: "bluff",
    text: "Use Bluff for what you believe is false. The DC is 10 + the target's Sense Motive bonus + an attitude modifier + situational modifiers.",
    lost: "the attitude modifiers and the situational modifiers",
    widget: '<bluff-calculator task="lie"></bluff-calculator>',
  },
  {
    name: "Concentration",
    skillId: "concentration",
    text: "To cast or act defensively, reach the foe's Reflex Save Score + the level of any spell or power. Failure wastes the action. Combat Casting adds 4 for spells and spell-like abilities, here and in a grapple.",
    lost: "how a save score is made, so 12 + the save bonus is assumed",
    widget: '<concentration-calculator task="defensive"></concentration-calculator>',
  },
  {
    name: "Diplomacy",
    skillId: "diplomacy",
    text: "Use Diplomacy for what you believe is true. The DC is 10 + the target's Diplomacy bonus + an attitude modifier + situational modifiers.",
    lost: "the attitude modifiers and the situational modifiers",
    widget: '<diplomacy-calculator task="convince"></diplomacy-calculator>',
  },
  {
    name: "Perception",
    skillId: "perception",
    text: "One skill does the work of Listen and Spot. It uses Wisdom and needs no training.",
    widget: "<perception-dc-table></perception-dc-table>",
  },
  {
    name: "Spellcraft",
    skillId: "spellcraft",
    text: "Spellcraft covers Psicraft too. A form of magic that you cannot perform, whether arcane, divine or psionic, adds 10 to the DC.",
    widget: '<spellcraft-calculator unfamiliar-magic bonus="12"></spellcraft-calculator>',
  },
  {
    name: "Stealth",
    skillId: "stealth",
    text: "One skill does the work of Hide and Move Silently. It uses Dexterity and needs no training.",
    widget: "<stealth-calculator></stealth-calculator>",
  },
  {
    name: "Survival",
    skillId: "survival",
    text: "A check against DC 15 + situational modifiers steers clear of wilderness encounters.",
    lost: "the situational modifiers and the table of results",
    widget: '<survival-calculator task="avoid-encounters"></survival-calculator>',
  },
  {
    name: "Tumble",
    skillId: "tumble",
    text: "Roll against each foe in turn. The DC to pass one is its Reflex Save Score, or 10 more to go through its space. Each foe after the first adds 2.",
    lost: "how a save score is made, so 12 + the save bonus is assumed",
    widget: '<tumble-calculator task="past"></tumble-calculator>',
  },
  {
    name: "Use Magic Device",
    skillId: "use-magic-device",
    text: "This skill covers Use Psionic Device too.",
    widget: "<use-magic-device-calculator></use-magic-device-calculator>",
  },
];
