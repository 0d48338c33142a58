import { type Catalogue, catalogueOf, type InfluenceSpec, type Parameter } from "../../engine/influence.ts";
import { CASTING, RAGE_BAN } from "./bans.ts";
import {
  attacksSavesAndSkills,
  enhances,
  everyCheck,
  everyRoll,
  forEachAbility,
  MAGIC_DISGUISE,
  oneOf,
} from "./terms.ts";

const casterLevel = (least: number): Parameter => ({ kind: "caster-level", least, most: 100 });

const REDUCED: InfluenceSpec = {
  degree: ["shrinking", 1],
  size: -1,
  type: "size",
  scores: { str: -2, dex: 2 },
  leavesOne: true,
};

export const FREEDOM_OF_MOVEMENT: InfluenceSpec = { spares: ["escape-artist.escape-grapple"] };
/** No one is hasted twice. */
export const HASTE: InfluenceSpec = {
  degree: ["haste", 1],
  everySpeed: 30,
  attackRolls: 1,
  saves: { reflex: 1 },
  saveType: "dodge",
};
export const SPIDER_CLIMB: InfluenceSpec = { climbSpeed: 20, spares: ["climb.climb"] };

export const SPELLS: Catalogue = catalogueOf("spell", "3.5 SRD, Spells", {
  "animal-growth": {
    degree: ["growth", 2],
    size: 1,
    type: "size",
    scores: { str: 8, dex: -2, con: 4 },
    saves: { all: 4 },
    saveType: "resistance",
  },
  "animate-rope": { skills: { "use-rope": 2 }, inputs: { animatedRope: [true] } },
  antipathy: { scores: { dex: -4 } },
  "bears-endurance": { name: "Bear's endurance", ...enhances("con", 4) },
  "bestow-curse": everyRoll(-4),
  ...forEachAbility((ability, name) => [
    `bestow-curse-${ability}`,
    { name: `Bestow curse (${name})`, scores: { [ability]: -6 }, leavesOne: true },
  ]),
  blasphemy: {
    name: "Blasphemy (weakened)",
    parameter: { kind: "penalty", least: 2, most: 12 },
    scores: { str: "-x" },
  },
  "bulls-strength": { name: "Bull's strength", ...enhances("str", 4) },
  "cats-grace": { name: "Cat's grace", ...enhances("dex", 4) },
  "crushing-despair": everyRoll(-2),
  "death-knell": { scores: { str: 2 } },
  "disguise-self": MAGIC_DISGUISE,
  "divine-power": { ...enhances("str", 6), fullBaseAttack: true },
  "eagles-splendor": { name: "Eagle's splendor", ...enhances("cha", 4) },
  "enlarge-person": {
    also: ["enlarged"],
    degree: ["growth", 1],
    size: 1,
    type: "size",
    scores: { str: 2, dex: -2 },
    leavesOne: true,
  },
  "expeditious-retreat": { landSpeed: 30 },
  feeblemind: {
    setsScores: { int: 1, cha: 1 },
    forbids: [
      { what: "skills of Intelligence or Charisma", checks: ["int", "cha"], except: ["ability"] },
      CASTING,
      { what: "language", checks: ["innuendo", "sense-motive.intercept-message", "spot.read-lips"] },
    ],
  },
  "find-traps": {
    parameter: casterLevel(3),
    rate: { levels: 2, most: 10 },
    type: "insight",
    skills: { "search.trap": "+x", "search.magic-trap": "+x" },
    actsAs: "rogue",
    inputs: { findTraps: [true] },
  },
  "foxs-cunning": { name: "Fox's cunning", ...enhances("int", 4) },
  "freedom-of-movement": FREEDOM_OF_MOVEMENT,
  glibness: { skills: { "bluff.lie": 30 } },
  glitterdust: { skills: { hide: -40 } },
  "good-hope": { type: "morale", ...everyRoll(2) },
  grease: { type: "circumstance", skills: { "escape-artist": 10 } },
  "greater-heroism": { type: "morale", ...attacksSavesAndSkills(4), immuneToFear: true },
  guidance: { type: "competence", ...attacksSavesAndSkills(1) },
  "gust-of-wind": { skills: { listen: -4 } },
  haste: { also: ["hasted"], ...HASTE },
  heroism: { type: "morale", ...attacksSavesAndSkills(2) },
  "ice-storm": { skills: { listen: -4 }, halfSpeed: "land" },
  "iron-body": {
    type: "enhancement",
    scores: { str: 6, dex: -6 },
    leavesOne: true,
    halfSpeed: "exact",
    checkPenalty: -8,
    forbids: [
      { what: "swimming", checks: ["swim"], except: ["swim.hold-breath"] },
      { what: "wind instruments", checks: ["perform:wind-instruments"] },
    ],
    spares: ["swim.hold-breath"],
  },
  jump: { parameter: casterLevel(1), steps: { 1: 10, 5: 20, 9: 30 }, type: "enhancement", skills: { jump: "+x" } },
  "lesser-geas": {
    parameter: oneOf("penalty", 2, 4, 6, 8),
    scores: { str: "-x", dex: "-x", con: "-x", int: "-x", wis: "-x", cha: "-x" },
    leavesOne: true,
  },
  longstrider: { landSpeed: 10 },
  lullaby: { skills: { listen: -5, spot: -5 } },
  "mind-fog": { type: "competence", skills: { wis: -10 }, abilityChecks: { wis: -10 }, saves: { will: -10 } },
  "moment-of-prescience": {
    parameter: casterLevel(15),
    rate: { levels: 1, most: 25 },
    type: "insight",
    skills: { opposed: "+x" },
    abilityChecks: { opposed: "+x" },
    attackRolls: "+x",
    saves: { all: "+x" },
  },
  "owls-wisdom": { name: "Owl's wisdom", ...enhances("wis", 4) },
  prayer: { type: "luck", ...attacksSavesAndSkills(1) },
  "prayer-foe": { name: "Prayer (foe)", ...attacksSavesAndSkills(-1) },
  pyrotechnics: { scores: { str: -4, dex: -4 } },
  "rage-spell": {
    name: "Rage (spell)",
    type: "morale",
    scores: { str: 2, con: 2 },
    saves: { will: 1 },
    forbids: [RAGE_BAN],
  },
  "ray-of-enfeeblement": { parameter: { kind: "penalty", least: 1, most: 11 }, scores: { str: "-x" }, leavesOne: true },
  "reduce-animal": REDUCED,
  "reduce-person": { also: ["reduced"], ...REDUCED },
  "righteous-might": { degree: ["growth", 2], size: 1, type: "size", scores: { str: 8, con: 4 } },
  seeming: MAGIC_DISGUISE,
  slow: { also: ["slowed"], halfSpeed: "rounded-down", attackRolls: -1, saves: { reflex: -1 } },
  "spider-climb": SPIDER_CLIMB,
  "spike-growth": { degree: ["wounded-feet", 1], halfSpeed: "land" },
  "spike-stones": { degree: ["wounded-feet", 1], halfSpeed: "exact" },
  "symbol-of-pain": { ...everyCheck(-4), attackRolls: -4 },
  "touch-of-idiocy": {
    parameter: { kind: "penalty", least: 1, most: 6 },
    scores: { int: "-x", wis: "-x", cha: "-x" },
    leavesOne: true,
  },
  transformation: {
    type: "enhancement",
    scores: { str: 4, dex: 4, con: 4 },
    fullBaseAttack: true,
    forbids: [
      CASTING,
      {
        what: "spells from wands and scrolls",
        checks: ["use-magic-device.use-wand", "use-magic-device.use-scroll", "use-magic-device.emulate-spell-ability"],
      },
    ],
  },
  veil: MAGIC_DISGUISE,
});
