// What conditions and spells rule out.
import type { Ban } from "../../engine/influence.ts";

export const EVERYTHING: Ban = { what: "every check", checks: ["all"] };

export const MOVEMENT: Ban = {
  what: "anything that needs movement",
  checks: [
    "str",
    "dex",
    "ability.forced-march",
    "ability.keep-running",
    "ability.long-chase",
    "alchemy.make",
    "bluff.feint",
    "craft",
    "disable-device",
    "disguise",
    "forgery.forge",
    "gather-information",
    "heal",
    "perform",
    "profession",
    "psicraft.draw-diagram",
    "search.frisk",
    "spellcraft.draw-diagram",
    "survival.follow-tracks",
    "survival.forage",
  ],
};

export const SPEECH: Ban = {
  what: "speech and gesture",
  checks: [
    "animal-empathy",
    "bluff",
    "diplomacy",
    "handle-animal",
    "innuendo.send-message",
    "intimidate",
    "use-magic-device.activate-blindly",
    "use-magic-device.caster-level-check",
    "use-magic-device.emulate-spell-ability",
    "use-magic-device.use-scroll",
    "use-magic-device.use-wand",
    "use-psionic-device.activate-blindly",
  ],
};

const NOTICING = ["listen", "spot", "sense-motive", "knowledge"];
const GETTING_AWAY = ["balance", "climb", "escape-artist", "hide", "jump", "move-silently", "ride", "swim", "tumble"];

/** Deliberate work, though its skill is one of noticing or getting away, or its task states no time of its own. */
const DELIBERATE = [
  "autohypnosis.memorize",
  "hide.snipe",
  "ride.fight-with-warhorse",
  "sense-motive.hunch",
  "sense-motive.sense-enchantment",
  "spellcraft.prepare-borrowed",
  "spot.read-lips",
  "tumble.entertain",
];

export const ACTIONS: readonly Ban[] = [
  { what: "actions", checks: ["all"], except: [...NOTICING, "concentration.check"], overRounds: 0 },
  // Free actions, and parts of other actions, take no time of their own.
  {
    what: "actions",
    checks: [
      ...DELIBERATE,
      "autohypnosis.act-disabled",
      "bluff.send-message",
      "climb.catch-other",
      "concentration.defensive",
      "concentration.grappling",
      "concentration.hide-display",
      "intimidate",
      "listen.locate",
      "ride.fast-mount",
      "ride.guide-with-knees",
      "sleight-of-hand",
      "spellcraft.cast-fire-underwater",
      "use-magic-device",
      "use-psionic-device",
    ],
  },
];

export const beyondMoving = (what: string): Ban[] => [
  { what, checks: ["all"], except: [...NOTICING, ...GETTING_AWAY, "ability"], overRounds: 0.5 },
  { what, checks: DELIBERATE },
];

export const RUNNING: Ban = { what: "running or charging", checks: ["running"] };

export const CASTING: Ban = { what: "casting spells", checks: ["casting"] };

export const SIGHT: Ban = {
  what: "whatever relies on sight",
  checks: [
    "spot",
    "animal-empathy.influence",
    "decipher-script",
    "diplomacy.wild-empathy",
    "forgery",
    "perform.fascinate",
    "psicraft.identify-aura",
    "read-lips",
    "spellcraft.decipher",
    "spellcraft.identify-aura",
    "spellcraft.identify-ward",
    "spellcraft.learn",
    "spellcraft.prepare-borrowed",
    "use-magic-device.decipher",
    "use-magic-device.use-scroll",
  ],
};

export const RAGE_BAN: Ban = {
  what: "Concentration, and skills of Charisma, Dexterity or Intelligence other than Balance, Escape Artist, Intimidate and Ride",
  checks: ["cha", "dex", "int", "concentration"],
  except: ["balance", "escape-artist", "intimidate", "ride", "ability"],
};
