import { type Ban, type Catalogue, catalogueOf, type Parameter } from "../../engine/influence.ts";
import { everyCheck, forEachAbility, INVISIBLE } from "./terms.ts";

const COUNT: Parameter = { kind: "count", least: 1, most: 100 };

const EVERYTHING: Ban = { what: "every check", checks: ["all"] };

const MOVEMENT: Ban = {
  what: "anything that needs movement",
  checks: [
    "str",
    "dex",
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

const SPEECH: Ban = {
  what: "speech and gesture",
  checks: [
    "animal-empathy",
    "bluff",
    "diplomacy",
    "handle-animal",
    "innuendo.send-message",
    "intimidate",
    "use-magic-device.activate-blindly",
    "use-magic-device.emulate-spell-ability",
    "use-magic-device.use-scroll",
    "use-magic-device.use-wand",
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

const ACTIONS: readonly Ban[] = [
  { what: "actions", checks: ["all"], except: [...NOTICING, "concentration.check"], overRounds: 0 },
  // Free actions, and parts of other actions, take no time of their own.
  {
    what: "actions",
    checks: [
      ...DELIBERATE,
      "bluff.send-message",
      "climb.catch-other",
      "concentration.defensive",
      "concentration.grappling",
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

const beyondMoving = (what: string): Ban[] => [
  { what, checks: ["all"], except: [...NOTICING, ...GETTING_AWAY, "ability"], overRounds: 0.5 },
  { what, checks: DELIBERATE },
];

const RUNNING: readonly Ban[] = [
  { what: "running", checks: ["hide", "move-silently"], inputs: { pace: "running" } },
  { what: "running", checks: ["balance.run-downhill"] },
];

const SIGHT: Ban = {
  what: "whatever relies on sight",
  checks: [
    "spot",
    "decipher-script",
    "forgery",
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

export const CONDITIONS: Catalogue = catalogueOf("condition", "3.5 SRD, Conditions", {
  blinded: {
    also: ["blind", "blindness"],
    skills: { search: -4, str: -4, dex: -4 },
    inputs: { eyesight: ["blinded"] },
    halfSpeed: "exact",
    forbids: [SIGHT],
  },
  cowering: { forbids: ACTIONS },
  dazed: { forbids: ACTIONS },
  dazzled: { skills: { search: -1, spot: -1 }, inputs: { eyesight: ["dazzled"] } },
  dead: { forbids: [{ ...EVERYTHING, atZero: ["con"] }] },
  deafened: { also: ["deaf", "deafness"], forbids: [{ what: "listening", checks: ["listen"] }] },
  disabled: { halfSpeed: "exact" },
  dying: { forbids: [{ ...EVERYTHING, except: ["autohypnosis.resist-dying"] }] },
  entangled: { scores: { dex: -4 }, halfSpeed: "exact", forbids: RUNNING },
  exhausted: { degree: ["fatigue", 2], scores: { str: -6, dex: -6 }, halfSpeed: "exact", forbids: RUNNING },
  fascinated: {
    skills: { listen: -4, spot: -4, "sense-motive.detect-lie": -4, "spellcraft.identify-casting": -4 },
    inputs: { fascinated: [true] },
    forbids: ACTIONS,
  },
  fatigued: { degree: ["fatigue", 1], scores: { str: -2, dex: -2 }, forbids: RUNNING },
  frightened: { degree: ["fear", 2], ...everyCheck(-2) },
  // One who is only bound may still try to get free.
  helpless: { setsScores: { dex: 0 }, forbids: [{ ...MOVEMENT, except: ["escape-artist", "ability.break"] }] },
  invisible: { also: ["invisibility", "greater-invisibility"], cite: "3.5 SRD, Hide", ...INVISIBLE },
  nauseated: {
    forbids: [
      ...beyondMoving("more than a move action"),
      { what: "more than a move action", checks: ["escape-artist", "ability.break"] },
      {
        what: "whatever needs attention",
        checks: ["concentration", "spellcraft.cast-fire-underwater", "use-magic-device", "use-psionic-device"],
      },
    ],
  },
  "negative-level": { also: ["energy-drained"], parameter: COUNT, ...everyCheck("-x"), effectiveLevel: "-x" },
  panicked: { degree: ["fear", 3], ...everyCheck(-2), forbids: beyondMoving("anything but fleeing") },
  paralyzed: { setsScores: { str: 0, dex: 0 }, forbids: [{ ...MOVEMENT, atZero: ["str", "dex"] }, SPEECH] },
  petrified: { forbids: [EVERYTHING] },
  pinned: { forbids: [{ ...MOVEMENT, except: ["escape-artist", "ability.check"] }] },
  shaken: { degree: ["fear", 1], ...everyCheck(-2) },
  sickened: everyCheck(-2),
  stunned: { forbids: ACTIONS },
  unconscious: { also: ["stable"], forbids: [{ ...EVERYTHING, atZero: ["int", "wis", "cha"] }] },
  ...forEachAbility((ability, name) => [
    `${ability}-damage`,
    { name: `${name} damage`, parameter: COUNT, scores: { [ability]: "-x" } },
  ]),
  ...forEachAbility((ability, name) => [
    `${ability}-drain`,
    { name: `${name} drain`, parameter: COUNT, scores: { [ability]: "-x" } },
  ]),
});

export const CLASS_FEATURES: Catalogue = catalogueOf("class-feature", "3.5 SRD, Barbarian", {
  rage: {
    also: ["raging"],
    byLevelOf: "barbarian",
    steps: { 1: 4, 11: 6, 20: 8 },
    scores: { str: "+x", con: "+x" },
    forbids: [RAGE_BAN],
  },
  "inspire-competence": {
    cite: "3.5 SRD, Bard",
    parameter: { kind: "skill" },
    type: "competence",
    skills: { chosen: 2 },
  },
});
